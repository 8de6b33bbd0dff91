"""Today's tasks, and how far the learner is. Each verb gives the day as it is afterwards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.patterns import patterns
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.planner import Planner
from wordladder_tui.practice.schedule import local_day
from wordladder_tui.practice.task import CODED, Chore, Status, Task
from wordladder_tui.problems.problem import Problem

_ONLY_LOOKED_AT = (Chore.WATCH, Chore.CHEAT_SHEET)


@dataclass(frozen=True)
class Day:
    planner: Planner
    tasks: tuple[Task, ...] = ()
    refused: frozenset[str] = frozenset()
    """The subjects that were swapped for something else."""

    @property
    def current(self) -> Task | None:
        return next((task for task in self.tasks if task.is_open), None)

    def open_like(self, wanted: Task) -> Task | None:
        return next((task for task in self.tasks if task.is_open and task.is_same_as(wanted)), None)

    def open_on(self, problem: Problem) -> Task | None:
        """The task of solving it."""
        return next((it for it in self.tasks if it.is_open and it.subject == problem.id), None)

    @property
    def drill_minutes(self) -> int | None:
        return next((task.minutes for task in self.tasks if task.chore is Chore.DRILL), None)

    def replanned(self) -> "Day":
        """What is done or skipped stays, with what follows from it."""
        closed = [task for task in self.tasks if not task.is_open]
        kept = [task for task in self.tasks if task in closed or any(map(task.follows, closed))]
        return replace(self, tasks=tuple(self.planner.tasks(kept, self.refused)))

    def with_attempts_ticked(self) -> "Day":
        def is_done(task: Task) -> bool:
            if task.chore is Chore.MOCK:
                return any(attempt.kind == "interview" for attempt in self._attempts)
            solved = (attempt.problem for attempt in self._attempts if attempt.solved)
            return task.chore in CODED and task.subject in solved

        return self._marking(is_done, Status.DONE)

    def finish(self, finished: Task) -> "Day":
        return self._marking(finished.is_same_as, Status.DONE)

    def leave(self, left: Task, *, was_tried: bool) -> "Day":
        """On going to the next task. A problem that was tried is still worth watching."""
        if left.chore in _ONLY_LOOKED_AT or (was_tried and left.chore not in CODED):
            return self.finish(left)
        return self.skip(left, keeps_watching=was_tried)

    def skip(self, skipped: Task, *, keeps_watching: bool = False) -> "Day":
        """With a problem go the tasks that would spoil it."""

        def goes(task: Task) -> bool:
            stays = keeps_watching and task.chore is Chore.WATCH
            return task.is_open and (
                task.is_same_as(skipped) or (task.follows(skipped) and not stays)
            )

        return self._marking(goes, Status.SKIPPED)

    def swap(self, task: Task) -> "Day":
        """Its minutes go to the next best thing."""
        rest = tuple(other for other in self.tasks if not other.is_same_as(task))
        return replace(self, tasks=rest, refused=self.refused | {task.subject}).replanned()

    @property
    def in_words(self) -> Phrase:
        days_left, minutes = self.planner.days_left, self.planner.minutes
        when = "no_date" if days_left is None else "days_left" if days_left else "the_day"
        left = sum(task.minutes for task in self.tasks if task.is_open)
        rest = say("day.left" if left else "day.all_done", left=left, minutes=minutes)
        return Phrase.joined([say(f"day.{when}", days=days_left), rest])

    @property
    def patterns_solved(self) -> set[str]:
        solved = {attempt.problem for attempt in self.planner.attempts if attempt.solved}
        return {it.file.pattern for it in self.planner.problems if it.id in solved} & {*patterns()}

    def gains(self, new_cards: int, reviews: int) -> Iterator[Phrase]:
        syllabus, names = self.planner.syllabus, {it.problem for it in self._attempts if it.solved}
        solved = [problem for problem in self.planner.problems if problem.id in names]
        known = {problem.file.pattern for problem in syllabus.met if syllabus.is_solved(problem)}
        gained = {problem.file.pattern for problem in solved} - known
        for gain, is_judged in (("day.gain_solved", True), ("day.gain_finished", False)):
            if titles := [problem.title for problem in solved if problem.has_solver == is_judged]:
                yield say(gain, names=_listed(titles))
        if titles := [lesson.title for name, lesson in patterns().items() if name in gained]:
            yield say("day.gain_patterns", names=_listed(titles))
        if any(attempt.kind == "interview" for attempt in self._attempts):
            yield say("day.gain_mock")
        if reviews:
            yield say("day.gain_cards", new=new_cards, count=reviews)

    @property
    def tomorrow(self) -> Phrase | None:
        """None after the interview."""
        if self.planner.days_left == 0:
            return None
        skipped = (task.subject for task in self.tasks if task.status is Status.SKIPPED)
        planner = replace(self.planner, passed_over={*self.planner.passed_over, *skipped})
        tasks = planner.tomorrow().tasks()
        leading = [task.title for task in tasks if not any(map(task.follows, tasks))]
        return say("day.tomorrow", tasks=Phrase.joined(leading, "; ", "、"))

    @cached_property
    def _attempts(self) -> list[PastAttempt]:
        since_midnight = self.planner.attempts[len(self.planner.syllabus.earlier) :]
        return [it for it in since_midnight if local_day(it.ended) == self.planner.today]

    def _marking(self, is_meant: Callable[[Task], bool], status: Status) -> "Day":
        tasks = (task._replace(status=status) if is_meant(task) else task for task in self.tasks)
        return replace(self, tasks=tuple(tasks))


def _listed(titles: list[Phrase]) -> Phrase:
    return Phrase.joined(titles, ", ", "、")
