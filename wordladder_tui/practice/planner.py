"""Fills a day's minutes with tasks. Each day is planned afresh, so a missed one leaves no pile."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from math import ceil

from wordladder_tui.practice.attempt import AttemptKind, PastAttempt
from wordladder_tui.practice.budget import LONG, SHORT, drill_share
from wordladder_tui.practice.schedule import DAY, start_of
from wordladder_tui.practice.syllabus import Syllabus
from wordladder_tui.practice.task import CODED, Chore, Status, Task
from wordladder_tui.problems.catalogue import FIRST_PROBLEM
from wordladder_tui.problems.problem import Problem

FORTNIGHT, FURTHEST_FORECAST = 14, 90
DAYS_BETWEEN_MOCKS, DAYS_BETWEEN_EARLY_MOCKS = 3, 7
LAST_MOCK = 2
"""Days before the interview."""
DAYS_OF_LONG_MOCKS = 5
"""Before the interview. Earlier, a long one must leave time for a problem."""
ABOUT_LEADS_EVERY = 4
"""Days. A short day has room for the introduction only then."""
FEW_NEW = 3
"""With no more problems than this left to meet, old ones fill the day."""
ON_THE_DAY_MINUTES, LONGEST_RETURN, LEAST_FOR_A_PROBLEM = 15, 15, 10
_MINUTES = {
    Chore.WATCH: 3,
    Chore.RETELL: 7,
    Chore.ABOUT: 10,
    Chore.WHICH_PATTERN: 4,
    Chore.CHEAT_SHEET: 3,
}
_ATTEMPT_KINDS: dict[Chore, AttemptKind] = {
    Chore.SOLVE: "practice",
    Chore.AGAIN: "practice",
    Chore.MOCK: "interview",
}

_Course = list[Task]
"""A task, and those that follow from it."""


@dataclass(frozen=True)
class Planner:
    today: date
    interview: date | None
    minutes: int
    problems: Sequence[Problem]
    attempts: Sequence[PastAttempt]
    """Oldest first."""
    begun: Collection[str] = ()
    """The problems that are no longer a surprise."""
    half_done: Sequence[Task] = ()
    passed_over: Collection[str] = ()
    """The subjects that were skipped lately. Any other problem goes ahead of such a one."""
    has_introduction: bool = True

    @property
    def days_left(self) -> int | None:
        is_ahead = self.interview and self.interview >= self.today
        return (self.interview - self.today).days if self.interview and is_ahead else None

    @cached_property
    def syllabus(self) -> Syllabus:
        return Syllabus(self.problems, self.attempts, self.today)

    def tasks(self, kept: Sequence[Task] = (), refused: Collection[str] = ()) -> list[Task]:
        """Those that are `kept`, then the most useful that fit. The drill takes what is left."""
        chosen, budget = [*kept], self._budget
        has_drill = Chore.DRILL in (*refused, *(task.chore for task in kept))
        reserved = 0 if has_drill else drill_share(budget)
        is_closed_to_new = False
        for course in self._wanted(refused):
            first, room = course[0], budget - reserved - _total(chosen)
            is_new = first.chore is Chore.SOLVE
            if first.subject in refused or any(map(first.is_same_as, chosen)):
                continue
            fitting = _fitted([it for it in course if it.subject not in refused], chosen, room)
            # A shorter problem must not jump the queue.
            is_closed_to_new |= is_new and not fitting
            chosen += [] if is_new and is_closed_to_new else fitting
        if not has_drill and (left := budget - _total(chosen)) > 0:
            # It is the warm-up, except on the first day, which opens on the problem.
            chosen.insert(len(kept) if self.syllabus.met else len(chosen), Task(Chore.DRILL, left))
        return chosen

    def tomorrow(self) -> "Planner":
        return replace(self, today=self.today + DAY)

    def left_out(self) -> list[Problem]:
        """What a learner who keeps to the plan, and needs no help, will not meet in time."""
        if self.days_left is None or self.days_left > FURTHEST_FORECAST:
            return []
        planner = replace(self, attempts=self.syllabus.earlier)
        while planner.days_left is not None:
            noon = start_of(planner.today) + DAY.total_seconds() / 2
            made = (
                PastAttempt(task.problem.id, _ATTEMPT_KINDS[task.chore], noon, 0, 0, True)
                for task in planner.tasks()
                if task.problem and task.chore in _ATTEMPT_KINDS
            )
            attempts = [*planner.attempts, *made]
            planner = replace(planner.tomorrow(), attempts=attempts, half_done=())
        return [problem for problem in self.problems if problem not in planner.syllabus.met]

    @property
    def _is_light(self) -> bool:
        """The eve and the day itself bring nothing new, unless nothing has been done at all."""
        return self.days_left in (0, 1) and bool(self.syllabus.met)

    @property
    def _budget(self) -> int:
        if not self._is_light:
            return self.minutes
        short = min(self.minutes, ON_THE_DAY_MINUTES)
        return max(self.minutes // 2, short) if self.days_left else short

    def _wanted(self, refused: Collection[str]) -> Iterator[_Course]:
        """The most useful first."""
        syllabus = self.syllabus
        if self._is_light:
            yield from self._last_things()
            return
        taken = {*refused, *(task.problem.id for task in self.half_done if task.problem)}
        unmet = [it for it in syllabus.unmet(self.passed_over) if it[0].id not in taken]
        mock = None if Chore.MOCK in refused else self._mock([problem for problem, _ in unmet])
        new = self._new([it for it in unmet if not mock or it[0] is not mock.problem])
        taken |= {mock.problem.id} if mock and mock.problem else set()
        returns = [self._again(it) for it in syllabus.returning if it.id not in taken]
        is_wanted = (
            syllabus.met and not self.has_introduction and Chore.ABOUT not in self.passed_over
        )
        about = [[_task(Chore.ABOUT)]] if is_wanted else []
        does_about_lead = about and not syllabus.days_since(syllabus.earlier[0]) % ABOUT_LEADS_EVERY

        yield from (self._resumed(task) for task in self.half_done)
        yield from [[mock]] if mock else []
        yield from about if does_about_lead else []
        # Every other day, so that returns never crowd out the patterns that are still to come.
        yield from [] if syllabus.had_a_return_yesterday or does_about_lead else returns[:1]
        yield from new[:1]
        yield from about
        yield from returns
        yield from [[_task(Chore.WHICH_PATTERN)]] if syllabus.met else []
        yield from new[1:]
        if len(new) <= FEW_NEW:
            yield from (
                [self._again(it)[0], _task(Chore.RETELL, it)]
                for it in syllabus.rested
                if it.id not in taken
            )

    def _last_things(self) -> Iterator[_Course]:
        solved = [*filter(self.syllabus.is_solved, reversed(self.syllabus.met))]
        yield from ([_task(Chore.CHEAT_SHEET, it)] for it in solved if it.id == FIRST_PROBLEM)
        yield from ([_task(Chore.RETELL, it)] for it in solved[: 2 if self.days_left else 0])

    def _new(self, unmet: Sequence[tuple[Problem, bool]]) -> list[_Course]:
        """Enough are held back for the mocks to come."""
        spare = len(unmet) - self._mocks_to_come
        return [
            self._solve(problem)
            for place, (problem, is_new_pattern) in enumerate(unmet)
            if place < spare or is_new_pattern or problem.is_own
        ]

    def _solve(self, problem: Problem) -> _Course:
        watch = [_task(Chore.WATCH, problem)] if problem.has_solver else []
        solve = Task(Chore.SOLVE, problem.file.minutes, problem)
        return [solve, *watch, _task(Chore.RETELL, problem)]

    def _again(self, problem: Problem) -> _Course:
        if not self.syllabus.is_solved(problem):
            return [Task(Chore.AGAIN, problem.file.minutes, problem), _task(Chore.RETELL, problem)]
        return [Task(Chore.AGAIN, min(problem.file.minutes * 2 // 3, LONGEST_RETURN), problem)]

    def _resumed(self, task: Task) -> _Course:
        if task.chore is Chore.MOCK or not task.problem:
            return [task]
        return (self._again if task.problem in self.syllabus.met else self._solve)(task.problem)

    @property
    def _mocks_to_come(self) -> int:
        """After today, within the last fortnight."""
        days = FORTNIGHT if self.days_left is None else min(self.days_left, FORTNIGHT)
        return ceil(max(days - LAST_MOCK, 0) / DAYS_BETWEEN_MOCKS)

    def _mock(self, unmet: Sequence[Problem]) -> Task | None:
        syllabus, days_left = self.syllabus, self.days_left
        room = self.minutes - drill_share(self.minutes)
        is_under_way = any(task.chore is Chore.MOCK for task in self.half_done)
        if not syllabus.earlier or room < SHORT or is_under_way:
            return None
        mocks = [attempt for attempt in syllabus.earlier if attempt.kind == "interview"]
        waited = syllabus.days_since(mocks[-1] if mocks else syllabus.earlier[0])
        is_early = days_left is not None and days_left > FORTNIGHT
        is_last_chance = days_left == LAST_MOCK and (waited > 1 or not mocks)
        gap = DAYS_BETWEEN_EARLY_MOCKS if is_early else DAYS_BETWEEN_MOCKS
        if waited < gap and not is_last_chance:
            return None
        unseen = [it for it in unmet if not (it.is_own or it.id in (FIRST_PROBLEM, *self.begun))]
        is_held_back = is_early and len(unseen) <= self._mocks_to_come
        is_late = days_left is not None and days_left <= DAYS_OF_LONG_MOCKS
        minutes = LONG if mocks and room >= LONG + (0 if is_late else SHORT) else SHORT
        return Task(Chore.MOCK, minutes, [*([] if is_held_back else unseen), *syllabus.met][0])


def _fitted(course: _Course, chosen: Sequence[Task], room: int) -> _Course:
    """A day's first problem gets whatever time there is, as does a pasted one. Others must fit."""
    first, *rest = course
    chores = {task.chore for task in chosen if task.status is not Status.SKIPPED}
    leads = (first.problem and first.problem.is_own) or chores.isdisjoint(_ATTEMPT_KINDS)
    if first.chore in CODED and leads and (room >= LEAST_FOR_A_PROBLEM or not chosen):
        first = first._replace(minutes=min(first.minutes, room))
    elif Chore.SOLVE in chores and _total(course) > room:
        return []
    fitting: _Course = []
    for task in (first, *rest):
        if not 0 < task.minutes <= room - _total(fitting):
            break
        fitting.append(task)
    return fitting


def _task(chore: Chore, problem: Problem | None = None) -> Task:
    return Task(chore, _MINUTES[chore], problem)


def _total(tasks: Sequence[Task]) -> int:
    return sum(task.minutes for task in tasks if task.status is not Status.SKIPPED)
