"""What every command is given. It needs no click, so that a plain launch can do without it."""

import sys

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.lesson.soundness import sound
from wordladder_tui.problems.catalogue import FIRST_PROBLEM, problem_named
from wordladder_tui.problems.problem import Problem


class Shared:
    """Options that may stand before or after the command's name."""

    chosen_language: Language | None = None
    chosen_problem: str | None = None
    seed: int | None = None

    @property
    def language(self) -> Language:
        return self.chosen_language or Language.BOTH

    @property
    def problem(self) -> Problem:
        return sound(problem_named(self.chosen_problem or FIRST_PROBLEM))

    def print(self, phrase: Phrase) -> None:
        print(phrase.inline(self.language, "\n"), flush=True)

    def warn(self, phrase: Phrase) -> None:
        complain(phrase.inline(self.language))


def complain(text: str) -> None:
    if sys.stderr:
        print(f"wordladder-tui: {text}", file=sys.stderr, flush=True)
