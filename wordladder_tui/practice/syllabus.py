"""Which problems are still to be met, and which are due to come back, as a day begins."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date

from wordladder_tui.lesson.patterns import patterns
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.schedule import local_day, start_of
from wordladder_tui.problems.catalogue import FIRST_PROBLEM
from wordladder_tui.problems.problem import Problem

DAYS_BEFORE_A_RETURN = 2


class Syllabus:
    """Today's own attempts are left out, so that the plan holds still through the day."""

    def __init__(
        self, problems: Sequence[Problem], attempts: Sequence[PastAttempt], today: date
    ) -> None:
        self._problems, self._today, midnight = problems, today, start_of(today)
        self.earlier = [attempt for attempt in attempts if attempt.ended < midnight]
        self._latest = {attempt.problem: attempt for attempt in self.earlier}
        self._solved = {attempt.problem for attempt in self.earlier if attempt.solved}
        met = (problem for problem in problems if problem.id in self._latest)
        self.met = sorted(met, key=lambda problem: self._latest[problem.id].ended)
        """The longest ago first."""

    def days_since(self, attempt: PastAttempt) -> int:
        return (self._today - local_day(attempt.ended)).days

    def is_solved(self, problem: Problem) -> bool:
        return problem.id in self._solved

    def unmet(self, passed_over: Collection[str]) -> Iterator[tuple[Problem, bool]]:
        """The best next one first, each with whether its pattern will be new by then."""
        covered = Counter(problem.file.pattern for problem in self.met)
        most_asked = {name: place for place, name in enumerate(patterns())}

        def rank(problem: Problem) -> tuple[int, ...]:
            pattern = problem.file.pattern
            return (
                problem.id in passed_over,
                not problem.is_own,
                problem.id != FIRST_PROBLEM,
                covered[pattern],
                most_asked.get(pattern, 0),
                -problem.file.worth,
            )

        waiting = [problem for problem in self._problems if problem.id not in self._latest]
        while waiting:
            waiting.remove(best := min(waiting, key=rank))
            yield best, not covered[best.file.pattern]
            covered[best.file.pattern] += 1

    @property
    def rested(self) -> list[Problem]:
        """Those met long enough ago for another go to test anything."""
        return [
            it for it in self.met if self.days_since(self._latest[it.id]) >= DAYS_BEFORE_A_RETURN
        ]

    @property
    def returning(self) -> list[Problem]:
        """Those that were last failed, or solved with help."""
        last = self._latest
        return [it for it in self.rested if last[it.id].hints or not last[it.id].solved]

    @property
    def had_a_return_yesterday(self) -> bool:
        goes = Counter(attempt.problem for attempt in self.earlier)
        return any(goes[name] > 1 and self.days_since(it) == 1 for name, it in self._latest.items())
