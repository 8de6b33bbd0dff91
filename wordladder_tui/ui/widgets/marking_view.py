"""What the learner said for a line, and what the check made of it."""

from difflib import SequenceMatcher

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.grammar.repair import GrammarNote, Repair
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.marking import Marking
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE, cell, hanging, heading, lines, stacked

LABEL_WIDTH, MOST_NOTES = 11, 3
LOOKS = {Outcome.RIGHT: ("✓", GOOD), Outcome.WRONG: ("✗", BAD), Outcome.UNSURE: ("?", NOTICE)}


def labelled(
    label: Phrase, body: Content, language: Language, width: int, style: str = MUTED
) -> Content:
    return hanging(cell(Content.styled(label.short(language), style), LABEL_WIDTH), body, width)


def draw_marking(
    marking: Marking, language: Language, width: int, *, tight: bool = False
) -> Content:
    """If `tight`, each grammar note is run on after its fix, in the learner's first language."""
    sign, style = LOOKS[marking.outcome]
    outcome = Phrase.joined([Phrase.same(sign), say(f"meaning.{marking.outcome}")], " ", " ")
    rows = [
        labelled(
            say("voice.heard" if marking.heard else "meaning.you_said"),
            Content(marking.said),
            language,
            width,
        ),
        labelled(outcome, stacked(marking.reason, language), language, width, style),
    ]
    grammar = draw_repair(marking.repair, language, width, tight=tight) if marking.repair else None
    fluent = Content.styled(marking.fluent, "bold") if marking.fluent else None
    return lines(*rows, grammar, fluent and labelled(say("coach.name"), fluent, language, width))


def draw_repair(repair: Repair, language: Language, width: int, *, tight: bool = False) -> Content:
    if not repair.notes:
        caveat = heading(say("meaning.grammar_partial"), language, MUTED)
        return labelled(say("meaning.grammar"), caveat, language, width)
    tight = tight and len(repair.notes) > 1
    notes = (draw_note(note, language, tight=tight) for note in repair.notes[:MOST_NOTES])
    better = lines(changes(repair.said, repair.repaired), *notes)
    return labelled(say("report.better"), better, language, width)


def draw_note(note: GrammarNote, language: Language, *, tight: bool) -> Content:
    fix = Content(f"{note.said} → {note.better}")
    if tight:
        return Content.assemble(fix, "  ", (note.why.versions(language)[-1], MUTED))
    return lines(fix, stacked(note.why, language, MUTED))


def changes(said: str, better: str) -> Content:
    """The better sentence, with its new words underlined."""
    words = better.split()
    blocks = SequenceMatcher(None, said.split(), words, autojunk=False).get_matching_blocks()
    kept = {at for _, start, size in blocks for at in range(start, start + size)}
    styled = (
        Content.styled(w, "" if at in kept else f"{GOOD} underline") for at, w in enumerate(words)
    )
    return Content(" ").join(styled)
