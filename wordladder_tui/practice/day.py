"""The few things to do today. They are chosen from earlier days, so the list holds still."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.attempt import AttemptKind, PastAttempt
from wordladder_tui.practice.budget import LONG, SHORT
from wordladder_tui.practice.schedule import DAY, local_day, start_of
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.problems.problem import Problem

DAYS_BEFORE_A_RETURN, DAYS_BETWEEN_MOCKS = 2, 4
LAST_DAYS = 2
"""Before the interview. They bring no new problem."""
FURTHEST_FORECAST = 45
PREDICT_MINUTES = READ_MINUTES = 3
MINUTES_A_SCENARIO = 2


class Share(NamedTuple):
    """What a drill takes of the whole day."""

    minutes: int
    done: bool


@dataclass(frozen=True)
class Day:
    today: date
    interview: date | None
    minutes: int
    problems: Sequence[Problem]
    """In order, the first problem first."""
    attempts: Sequence[PastAttempt]
    """Oldest first."""
    lines: Share
    scenarios: Share
    predicted: bool = False
    first_problem_only: bool = False

    @property
    def days_left(self) -> int | None:
        is_ahead = self.interview and self.interview >= self.today
        return (self.interview - self.today).days if self.interview and is_ahead else None

    @cached_property
    def tasks(self) -> list[Task]:
        chosen = self._choose([it for it in self._in_scope if it not in self.dropped])
        return [it._replace(done=it.done or self._is_done(it)) for it in chosen]

    @cached_property
    def dropped(self) -> list[Problem]:
        """The least useful, until the rest can be solved before the last days."""
        if self.days_left is None or self.days_left > FURTHEST_FORECAST:
            return []
        kept = self._in_scope
        waiting = sorted(
            (it for it in kept[1:] if not self._earlier(it)),
            key=lambda it: (it.is_own, it.file.worth),
        )
        while waiting and not self._has_time_for(kept):
            kept.remove(waiting.pop(0))
        return [it for it in self._in_scope if it not in kept]

    @property
    def _in_scope(self) -> list[Problem]:
        solvable = [problem for problem in self.problems if problem.file.examples]
        return solvable[:1] if self.first_problem_only else solvable

    def _has_time_for(self, problems: Sequence[Problem]) -> bool:
        """Plays the days forward, as if each problem were solved with no hint."""
        day = replace(
            self, attempts=[it for it in self.attempts if it.ended < start_of(self.today)]
        )
        while day.days_left is not None:
            noon = start_of(day.today) + DAY.total_seconds() / 2
            made = [
                PastAttempt(it.problem.id, kind, noon, 0, 0, True)
                for it in day._choose(problems)
                if it.problem and (kind := _ATTEMPT_KINDS.get(it.chore))
            ]
            day = replace(day, today=day.today + DAY, attempts=[*day.attempts, *made])
        return all(day._earlier(it) for it in problems)

    def _choose(self, problems: Sequence[Problem]) -> list[Task]:
        """As many as fit, and always one besides the drills."""
        chosen: list[Task] = []
        for task in self._wanted(problems):
            fits = sum(it.minutes for it in chosen) + task.minutes <= self.minutes
            is_first = task.chore in _ATTEMPT_KINDS and not any(it.problem for it in chosen)
            if task.minutes and (fits or is_first):
                chosen.append(task)
        return chosen

    def _wanted(self, problems: Sequence[Problem]) -> Iterator[Task]:
        """The most useful first."""
        first, days_left = problems[0], self.days_left
        solved = [it for it in problems if any(past.solved for past in self._earlier(it))]
        yield Task(Chore.DRILL, self.lines.minutes, done=self.lines.done)
        if days_left == 0:
            yield Task(Chore.CHEAT_SHEET, READ_MINUTES, first)
            return
        is_late = days_left is not None and days_left <= LAST_DAYS
        if solved and not self.first_problem_only:
            yield Task(Chore.WHICH_PATTERN, self.scenarios.minutes, done=self.scenarios.done)
        if solved and (is_late or self._days_since_a_mock >= DAYS_BETWEEN_MOCKS):
            has_room = self.minutes - self.lines.minutes - self.scenarios.minutes >= LONG
            problem = first if is_late else min(solved, key=self._mocks_on)
            yield Task(Chore.MOCK, LONG if has_room else SHORT, problem)
        for problem in filter(self._comes_back, solved):
            yield Task(Chore.AGAIN, problem.file.minutes * 2 // 3, problem)
        unsolved = [it for it in problems if it not in solved and (it is first or not is_late)]
        # Nothing is added until the first problem, which all the others build on, is solved.
        for problem in unsolved[: 1 if first in unsolved else 2]:
            yield Task(Chore.SOLVE, problem.file.minutes, problem)
        latest = max(solved, key=lambda it: self._earlier(it)[-1].ended, default=first)
        yield Task(Chore.PREDICT, PREDICT_MINUTES, latest, self.predicted)

    def _comes_back(self, problem: Problem) -> bool:
        """Until it is solved with no help, and the first problem until that has happened twice."""
        earlier = self._earlier(problem)
        unaided = [it.solved and not it.hints for it in earlier]
        is_sure = unaided[-1] and (problem is not self.problems[0] or sum(unaided) > 1)
        return not is_sure and self._days_since(earlier[-1]) >= DAYS_BEFORE_A_RETURN

    @cached_property
    def _by_problem(self) -> dict[str, list[PastAttempt]]:
        by_problem: dict[str, list[PastAttempt]] = {}
        midnight = start_of(self.today)
        for attempt in (it for it in self.attempts if it.ended < midnight):
            by_problem.setdefault(attempt.problem, []).append(attempt)
        return by_problem

    def _earlier(self, problem: Problem) -> list[PastAttempt]:
        return self._by_problem.get(problem.id, [])

    def _mocks_on(self, problem: Problem) -> int:
        return sum(it.kind == "interview" for it in self._earlier(problem))

    @property
    def _days_since_a_mock(self) -> int:
        """Or, with none yet, since the first attempt."""
        earlier = sorted(
            (it for own in self._by_problem.values() for it in own), key=lambda it: it.ended
        )
        mocks = [it for it in earlier if it.kind == "interview"]
        return self._days_since(mocks[-1] if mocks else earlier[0])

    def _days_since(self, attempt: PastAttempt) -> int:
        return (self.today - local_day(attempt.ended)).days

    def _is_done(self, task: Task) -> bool:
        midnight = start_of(self.today)
        todays = (it for it in self.attempts if midnight <= it.ended < start_of(self.today + DAY))
        if task.chore is Chore.MOCK:
            return any(it.kind == "interview" for it in todays)
        wanted = task.problem.id if task.problem and task.chore in _ATTEMPT_KINDS else None
        return any(it.solved and it.problem == wanted for it in todays)

    @property
    def in_words(self) -> list[Phrase]:
        """What stands above the tasks."""
        left = sum(it.minutes for it in self.tasks if not it.done)
        words = [say("day.left" if left else "day.all_done", left=left, minutes=self.minutes)]
        if self.days_left is None:
            words.append(say("day.no_date"))
        elif self.days_left:
            words.append(say("day.days_left", days=self.days_left))
        return words

    @property
    def shortfall(self) -> Phrase | None:
        if not (self.dropped and self._earlier(self.problems[0])):
            return None
        return say("day.dropped", count=len(self.dropped))


_ATTEMPT_KINDS: dict[Chore, AttemptKind] = {
    Chore.SOLVE: "practice",
    Chore.AGAIN: "practice",
    Chore.MOCK: "interview",
}
