"""A recorded run of a learner's code."""

from functools import cached_property

from wordladder_tui.judge.report import Trial
from wordladder_tui.problems.problem import Problem
from wordladder_tui.tracing.insight import Insight
from wordladder_tui.tracing.recording import Step
from wordladder_tui.tracing.values import as_json


class Trace:
    def __init__(self, problem: Problem, trial: Trial, steps: list[Step], *, is_cut: bool) -> None:
        self.trial, self.steps = trial, steps
        """The trial is of the code as it was written, with no probes."""
        self.is_cut = is_cut
        self.insight = problem.part("insight", Insight, trial, steps)
        self.observation = self.insight.observation(is_cut=is_cut)

    @cached_property
    def stops(self) -> list[int]:
        """Where a key variable changes, if the run's method was recognised. Or else every line."""
        insight = self.insight
        changes = {at for name in insight.key_variables for at, _ in insight.histories[name]}
        if not (changes and insight.order):
            return list(range(len(self.steps)))
        changes |= {step for step, _ in insight.order or ()}
        changes |= {self.observation.step} if self.observation else set()
        return sorted(changes | {0, len(self.steps) - 1})

    def printed_by(self, index: int) -> str:
        return "".join(step.printed for step in self.steps[: index + 1])

    def as_json(self) -> dict[str, object]:
        steps = [
            {
                "line": step.line,
                "depth": step.depth,
                "variables": {name: as_json(value) for name, value in step.variables.items()},
                "printed": step.printed,
            }
            for step in self.steps
        ]
        order = [as_json(taken) for _, taken in self.insight.order or ()] or None
        return {"steps": steps, "order": order, "cut_short": self.is_cut}
