"""A recorded run, with what can be told from it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.families.problems import family_of, problem_of
from wordladder_tui.families.space import Node
from wordladder_tui.judge.report import Trial
from wordladder_tui.tracing.comparison import Ending, Place, first_difference, places_of
from wordladder_tui.tracing.recording import Step
from wordladder_tui.tracing.their_order import their_order
from wordladder_tui.tracing.their_search import History, histories_of, their_search
from wordladder_tui.tracing.values import as_json


class Observation(NamedTuple):
    step: int
    text: Phrase
    node: Node | None = None


class Trace:
    def __init__(self, trial: Trial, steps: list[Step], *, is_cut: bool) -> None:
        self.trial, self.steps = trial, steps
        """The trial is of the code as it was written, with no probes."""
        self.is_cut = is_cut
        self.space = family_of(trial.case.puzzle).judging.space(trial.case.puzzle)
        self._histories = histories_of(steps)
        read = their_order if self.space.has_plain_nodes else their_search
        self.search = read(steps, self._histories, self.space)
        self.places: dict[Node, Place] = places_of(self.search, self.space) if self.search else {}

    @cached_property
    def observation(self) -> Observation | None:
        """Never on an input that the code gets right."""
        trial, last = self.trial, len(self.steps) - 1
        if trial.passed or not self.search:
            return None
        problem, is_seen = problem_of(trial.case.puzzle), not (self.is_cut or trial.stopped)
        ending = Ending(last, is_seen, self.space.claims_a_path(trial.got))
        if found := first_difference(self.search, self.places, self.space, ending):
            names = {"node": self.space.name(found.node), "other": self.space.name(found.other)}
            return Observation(
                found.step,
                problem.say(f"own_code.{self.space.wording}_{found.kind}", **names),
                found.node,
            )
        return Observation(last, problem.say("own_code.only_the_answer")) if is_seen else None

    @cached_property
    def key_variables(self) -> list[str]:
        """The queues, the containers that outlast an expansion, and what counts the levels."""
        began = self.search.taken[0].step if self.search else 0
        queues = self.search.queues if self.search else frozenset()
        most = len(self.search.taken) + 1 if self.search else 0

        def is_key(name: str, history: History) -> bool:
            is_container = all(isinstance(it, tuple) for _, it in history)
            if not self.search:
                return is_container and len(history) > 1 and _changes_gradually(history)
            lasts = name != "_" and history[0][0] < began < history[-1][0]
            return name in queues or (lasts and (is_container or _counts_up(history, most)))

        return [name for name, history in self._histories.items() if is_key(name, history)]

    @cached_property
    def stops(self) -> list[int]:
        """Where a key variable changes. With none, every line."""
        changes = {at for name in self.key_variables for at, _ in self._histories[name]}
        if not changes:
            return list(range(len(self.steps)))
        changes |= {it.step for it in self.search.taken} if self.search else set()
        changes |= {self.observation.step} if self.observation else set()
        return sorted(changes | {0, len(self.steps) - 1})

    @cached_property
    def right_levels(self) -> Sequence[Sequence[Node]]:
        return self.space.levels()

    def printed_by(self, index: int) -> str:
        return "".join(it.printed for it in self.steps[: index + 1])

    def as_json(self) -> dict[str, object]:
        steps = [
            it._asdict() | {"variables": {name: as_json(v) for name, v in it.variables.items()}}
            for it in self.steps
        ]
        order = self.search and [as_json(it.node) for it in self.search.taken]
        return {"steps": steps, "order": order, "cut_short": self.is_cut}


def _counts_up(history: History, most: int) -> bool:
    values = [it for _, it in history]
    is_whole = all(type(it) is int for it in values)
    return is_whole and len(values) <= most + 1 and all(b == a + 1 for a, b in pairwise(values))


def _changes_gradually(history: History) -> bool:
    """As a visited set does, and a word's letters do not."""
    return all(abs(len(a) - len(b)) == 1 for (_, a), (_, b) in pairwise(history))
