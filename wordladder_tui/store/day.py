"""Each day's tasks. A day is planned when it is first opened, and again if its terms change."""

import sqlite3
from datetime import date

import msgspec
from msgspec import Struct

from wordladder_tui.practice.day import Day
from wordladder_tui.practice.planner import Planner
from wordladder_tui.practice.schedule import DAY, local_day
from wordladder_tui.practice.task import Chore, Status, Task
from wordladder_tui.problems.catalogue import all_problems
from wordladder_tui.store.database import Database
from wordladder_tui.store.problems import half_done, past_attempts, started_problems
from wordladder_tui.store.settings import load_settings

DAYS_A_SKIP_LASTS = 3


class _Terms(Struct, frozen=True):
    interview: date | None
    minutes: int
    own_problems: tuple[str, ...]


class _StoredDay(Struct, frozen=True):
    terms: _Terms
    tasks: list[tuple[Chore, int, str | None, Status]]
    refused: frozenset[str]


def load_day(database: Database, now: float) -> Day:
    """It writes nothing."""
    today, settings, problems = local_day(now), load_settings(database), all_problems()
    by_id = {problem.id: problem for problem in problems}

    def tasks_of(stored: _StoredDay) -> tuple[Task, ...]:
        """A task on a problem that is gone is passed over."""
        return tuple(
            Task(chore, minutes, by_id.get(name or ""), status)
            for chore, minutes, name, status in stored.tasks
            if name is None or name in by_id
        )

    earlier = filter(
        None, (_stored(database, today - DAY * n) for n in range(1, DAYS_A_SKIP_LASTS + 1))
    )
    planner = Planner(
        today,
        settings.interview_date,
        settings.day_minutes,
        problems,
        past_attempts(database),
        started_problems(database),
        half_done(database, by_id[settings.problem]),
        {
            task.subject
            for day in earlier
            for task in tasks_of(day)
            if task.status is Status.SKIPPED
        },
        _has_introduction(database),
    )
    stored = _stored(database, today)
    day = Day(planner, tasks_of(stored), stored.refused) if stored else Day(planner)
    day = day.with_attempts_ticked()
    holds = stored and stored.terms == _terms(planner)
    return day if holds else day.replanned().with_attempts_ticked()


def save_day(database: Database, day: Day) -> None:
    tasks = [
        (it.chore, it.minutes, it.problem.id if it.problem else None, it.status) for it in day.tasks
    ]
    stored = _StoredDay(_terms(day.planner), tasks, day.refused)
    row = (day.planner.today.isoformat(), msgspec.json.encode(stored).decode())
    if stored != _stored(database, day.planner.today):
        database.write(lambda it: it.execute("INSERT OR REPLACE INTO days VALUES (?, ?)", row))


def planned_drill_minutes(database: Database, today: date) -> int | None:
    stored = _stored(database, today)
    return next(
        (task[1] for task in (stored.tasks if stored else ()) if task[0] is Chore.DRILL), None
    )


def _terms(planner: Planner) -> _Terms:
    own = tuple(problem.id for problem in planner.problems if problem.is_own)
    return _Terms(planner.interview, planner.minutes, own)


def _stored(database: Database, day: date) -> _StoredDay | None:
    def load(connection: sqlite3.Connection) -> _StoredDay | None:
        row = connection.execute(
            "SELECT plan FROM days WHERE day = ?", [day.isoformat()]
        ).fetchone()
        return msgspec.json.decode(row[0], type=_StoredDay) if row else None

    return database.read(load)


def _has_introduction(database: Database) -> bool:
    query = "SELECT 1 FROM wordings WHERE line LIKE 'about.%'"
    return database.read(lambda it: bool(it.execute(query).fetchone()))
