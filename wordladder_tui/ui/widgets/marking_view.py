"""What the learner said for a line, and what the check made of it."""

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.marking import Marking
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE, cell, hanging, lines, stacked

LABEL_WIDTH = 11
_LOOKS = {Outcome.RIGHT: ("✓", GOOD), Outcome.WRONG: ("✗", BAD), Outcome.UNSURE: ("?", NOTICE)}


def labelled(
    label: Phrase, body: Content, language: Language, width: int, style: str = MUTED
) -> Content:
    return hanging(cell(Content.styled(label.short(language), style), LABEL_WIDTH), body, width)


def draw_marking(marking: Marking, language: Language, width: int) -> Content:
    sign, style = _LOOKS[marking.outcome]
    outcome = Phrase.joined([Phrase.same(sign), say(f"meaning.{marking.outcome}")], " ", " ")
    rows = [
        labelled(say("meaning.you_said"), Content(marking.said), language, width),
        labelled(outcome, stacked(marking.reason, language), language, width, style),
    ]
    for note in marking.grammar:
        fix = Content.assemble(f"{note.said} → ", (note.better, "bold"))
        body = lines(fix, stacked(note.why, language, MUTED))
        rows.append(labelled(say("meaning.grammar"), body, language, width))
    return lines(*rows)
