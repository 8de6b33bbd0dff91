"""What was said in a mock, drawn the same way while it is sat and in its report."""

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.mock.mock import Mock
from wordladder_tui.mock.record import Speaker, Turn
from wordladder_tui.problems.problem import Problem
from wordladder_tui.ui.problem.statement import arguments, draw_statement
from wordladder_tui.ui.text import HEADING, MUTED, cell, hanging, lines, stacked

NAME_WIDTH = {Language.CHINESE: 8, Language.ENGLISH: 13, Language.BOTH: 13}


def draw_turn(
    problem: Problem, turn: Turn, names: Language, language: Language, width: int
) -> Content:
    """`names` is the interface's language, and `language` that of the words."""
    indent = NAME_WIDTH[names]
    if turn.speaker is Speaker.APP:
        return hanging(" " * indent, Content.styled(turn.text.inline(names), MUTED), width)
    style = HEADING if turn.speaker is Speaker.INTERVIEWER else "bold"
    name = Content.styled(
        say("voice.you_heard" if turn.was_heard else f"interview.{turn.speaker}").short(names),
        style,
    )
    written = {name: problem.inputs.written(value) for name, value in (turn.shows or {}).items()}
    shown = arguments(written, width - indent) if written else None
    return hanging(cell(name, indent), lines(stacked(turn.text, language), shown), width)


def draw_turns(mock: Mock, turns: list[Turn], language: Language, width: int) -> Content:
    def draw(turn: Turn) -> Content:
        if mock.subtitles.is_hidden(turn):
            notice = Phrase.same(say("voice.hidden").short(language))
            turn = Turn(turn.speaker, notice, turn.shows)
        return draw_turn(
            mock.problem, turn, language, mock.subtitles.language_of(turn, language), width
        )

    can_correct = mock.can_correct and any(turn.was_heard for turn in turns)
    tip = Content.styled(say("voice.how_to_correct").inline(language), MUTED)
    return lines(*map(draw, turns), tip if can_correct else None)


def draw_problem(mock: Mock, language: Language, width: int) -> Content:
    """Nothing, until it has been handed over."""
    if not (handing_over := mock.record.handing_over):
        return Content()
    given_in = mock.subtitles.language_of(handing_over, language)
    return draw_statement(mock.problem, given_in, width, in_interview=True)
