"""The lines to learn, as cards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordladder_tui.lesson.script import DRY_RUN, Line, Stage, Wording, script_of
from wordladder_tui.lesson.wordings import in_own_words
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import Problem


class Card(NamedTuple):
    id: str
    problem: Problem
    stage: Stage
    line: Line | None
    """None for a dry run, which is one card with a fresh puzzle each time."""

    @property
    def core(self) -> bool:
        return self.line is None or self.line.core


def card_id(line_id: str) -> str:
    problem_and_stage = line_id.rpartition(".")[0]
    return problem_and_stage if problem_and_stage.endswith(DRY_RUN) else line_id


def deck_of(
    problems: Iterable[Problem], written_in: CodeLanguage, wordings: Sequence[Wording] = ()
) -> list[Card]:
    """In the order of the scripts. A line that problems share comes once."""
    cards: dict[str, Card] = {}
    for problem in problems:
        for stage in in_own_words(script_of(problem, written_in), problem, wordings).values():
            for line in stage.lines if stage.drilled else ():
                card = Card(card_id(line.id), problem, stage, None if stage.id == DRY_RUN else line)
                cards.setdefault(card.id, card)
    return list(cards.values())
