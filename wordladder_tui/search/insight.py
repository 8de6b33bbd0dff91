"""A learner's run, read as a search and held against the right one."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from wordladder_tui.judge.report import Trial
from wordladder_tui.problems.problem import Problem
from wordladder_tui.search.comparison import Ending, Place, first_difference, places_of
from wordladder_tui.search.space import Node, Space
from wordladder_tui.search.their_order import their_order
from wordladder_tui.search.their_search import their_search
from wordladder_tui.tracing.insight import History, Insight, Observation
from wordladder_tui.tracing.recording import Step


class SearchSoFar(NamedTuple):
    levels: dict[int, list[Node]]
    """By depth. The far side of a search from both ends counts down from -1."""
    taken: set[Node]
    current: Node | None


class SearchInsight(Insight):
    def __init__(self, problem: Problem, trial: Trial, steps: Sequence[Step], space: Space) -> None:
        super().__init__(problem, trial, steps)
        self.space = space
        read = their_order if space.has_plain_nodes else their_search
        self.search = read(steps, self.histories, space)
        self.places: dict[Node, Place] = places_of(self.search, space) if self.search else {}

    def observation(self, *, is_cut: bool) -> Observation | None:
        """Never on an input that the code gets right."""
        trial, space, last = self.trial, self.space, len(self.steps) - 1
        if trial.passed or not self.search:
            return None
        is_seen = not (is_cut or trial.stopped)
        ending = Ending(last, is_seen, space.claims_a_path(trial.got))
        if found := first_difference(self.search, self.places, space, ending):
            names = {"node": space.name(found.node), "other": space.name(found.other)}
            text = self.problem.say(f"own_code.{space.wording}_{found.kind}", **names)
            return Observation(found.step, text, found.node)
        return Observation(last, self.problem.say("own_code.only_the_answer")) if is_seen else None

    @property
    def order(self) -> list[tuple[int, Hashable]] | None:
        return [*self.search.taken] if self.search else None

    def name(self, taken: Hashable) -> str:
        return self.space.name(taken)

    @cached_property
    def key_variables(self) -> list[str]:
        """The queues, the containers that outlast an expansion, and what counts the levels."""
        if not (search := self.search):
            return super().key_variables

        def is_key(name: str, history: History) -> bool:
            is_container = all(isinstance(value, tuple) for _, value in history)
            lasts = name != "_" and history[0][0] < search.taken[0].step < history[-1][0]
            counts = _counts_up(history, len(search.taken) + 1)
            return name in search.queues or (lasts and (is_container or counts))

        return [name for name, history in self.histories.items() if is_key(name, history)]

    @cached_property
    def right_levels(self) -> Sequence[Sequence[Node]]:
        return self.space.levels()

    def search_at(self, index: int) -> SearchSoFar | None:
        if not (search := self.search):
            return None
        levels = defaultdict(list)
        for node, (depth, from_goal, _) in self.places.items():
            if search.queued[node] <= index:
                levels[~depth if from_goal else depth].append(node)
        taken = [node for step, node in search.taken if step <= index]
        return SearchSoFar(dict(levels), set(taken), taken[-1] if taken else None)


def _counts_up(history: History, most: int) -> bool:
    values = [value for _, value in history]
    is_whole = all(type(value) is int for value in values)
    return is_whole and len(values) <= most + 1 and all(b == a + 1 for a, b in pairwise(values))
