"""What can be told from a run, beyond its steps."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.judge.report import Trial
from wordladder_tui.problems.problem import Problem
from wordladder_tui.tracing.recording import Step

History = list[tuple[int, Any]]
"""A variable's value from each step on."""


class Observation(NamedTuple):
    step: int
    text: Phrase
    about: Hashable = None


class Insight:
    """This one knows no method. A problem's kind may bring one that does."""

    def __init__(self, problem: Problem, trial: Trial, steps: Sequence[Step]) -> None:
        self.problem, self.trial, self.steps = problem, trial, steps
        self.histories = histories_of(steps)

    def observation(self, *, is_cut: bool) -> Observation | None:
        """Where the run first does what a right one would not."""
        return None

    @property
    def order(self) -> list[tuple[int, Hashable]] | None:
        """What the run took up in turn, each with its step."""
        return None

    def name(self, taken: Hashable) -> str:
        return str(taken)

    @cached_property
    def key_variables(self) -> list[str]:
        """Those that tell the story: here, the containers that change one item at a time."""
        return [
            name
            for name, history in self.histories.items()
            if len(history) > 1
            and all(isinstance(value, tuple) for _, value in history)
            and all(abs(len(old) - len(new)) == 1 for (_, old), (_, new) in pairwise(history))
        ]


def histories_of(steps: Sequence[Step]) -> dict[str, History]:
    histories: defaultdict[str, History] = defaultdict(list)
    for index, step in enumerate(steps):
        for name, value in step.variables.items():
            history = histories[name]
            if not history or history[-1][1] is not value:
                history.append((index, value))
    return dict(histories)
