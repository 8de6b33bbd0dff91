"""What the learner said for a line, and what the check made of it."""

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.meaning.grammar import GrammarNote
from wordladder_tui.practice.marking import Marking
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE, cell, hanging, heading, lines, stacked

LABEL_WIDTH = 11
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
    if marking.grammar is None:
        return lines(*rows)
    notes = [_draw_note(it, language, tight) for it in marking.grammar]
    caveat = heading(say("meaning.grammar_partial"), language, MUTED)
    return lines(*rows, labelled(say("meaning.grammar"), lines(*notes, caveat), language, width))


def _draw_note(note: GrammarNote, language: Language, tight: bool) -> Content:
    fix = Content.assemble(f"{note.said} → ", (note.better, "bold"))
    if tight:
        return Content.assemble(fix, "  ", (note.why.versions(language)[-1], MUTED))
    return lines(fix, stacked(note.why, language, MUTED))
