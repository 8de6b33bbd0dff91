"""What is kept for each problem: its attempt, its puzzle, the learner's cases and the history."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Literal, TypeVar

import msgspec

from wordladder_tui.lesson.soundness import is_usable
from wordladder_tui.practice.attempt import AttemptUpdate, PastAttempt, SavedAttempt
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.problems.catalogue import FIRST_PROBLEM, load_problem
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.store.database import Database

T = TypeVar("T")
_Column = Literal["attempt", "puzzle"]


class ProblemStore:
    def __init__(self, database: Database, problem: Problem) -> None:
        self._database, self._problem, self._inputs = database, problem, problem.inputs

    def attempt(self) -> SavedAttempt:
        saved = self._database.read(lambda it: self._get(it, "attempt", SavedAttempt))
        return saved or SavedAttempt()

    def update_attempt(self, update: AttemptUpdate) -> SavedAttempt:
        def write(connection: sqlite3.Connection) -> SavedAttempt:
            saved, past = update(self._get(connection, "attempt", SavedAttempt) or SavedAttempt())
            self._set(connection, "attempt", saved)
            if saved.begun:
                mark_started(connection, self._problem.id)
            if past:
                add_attempt(connection, past)
            return saved

        return self._database.write(write)

    def puzzle(self) -> Puzzle | None:
        """The one last watched, or else the first example."""
        stored = self._database.read(lambda it: self._get(it, "puzzle", object))
        return next(
            iter([*self._restored([stored] if stored else []), *self._problem.puzzles]), None
        )

    def save_puzzle(self, puzzle: Puzzle) -> None:
        self._database.write(lambda it: self._set(it, "puzzle", self._inputs.stored(puzzle)))

    def own_cases(self) -> list[Puzzle]:
        query = "SELECT puzzle FROM own_cases WHERE problem = ? ORDER BY rowid"
        rows = self._database.read(
            lambda it: [
                msgspec.json.decode(row[0]) for row in it.execute(query, [self._problem.id])
            ]
        )
        return [*self._restored(rows)]

    def add_case(self, puzzle: Puzzle) -> None:
        self._database.keep("INSERT OR IGNORE INTO own_cases VALUES (?, ?)", self._row(puzzle))

    def remove_case(self, puzzle: Puzzle) -> None:
        statement = "DELETE FROM own_cases WHERE problem = ? AND puzzle = ?"
        self._database.write(lambda it: it.execute(statement, self._row(puzzle)))

    def _restored(self, stored: Iterable[object]) -> Iterator[Puzzle]:
        """One that no longer fits an edited signature stays in the file, and is passed over."""
        for value in stored:
            with suppress(TypeError, ValueError, KeyError):
                yield self._inputs.restored(value)

    def _get(self, connection: sqlite3.Connection, column: _Column, kind: type[T]) -> T | None:
        query = f"SELECT {column} FROM problems WHERE id = ?"
        row = connection.execute(query, [self._problem.id]).fetchone()
        return msgspec.json.decode(row[0], type=kind) if row and row[0] else None

    def _set(self, connection: sqlite3.Connection, column: _Column, value: object) -> None:
        connection.execute(
            f"INSERT INTO problems (id, {column}) VALUES (?, ?)"
            f" ON CONFLICT (id) DO UPDATE SET {column} = excluded.{column}",
            (self._problem.id, msgspec.json.encode(value).decode()),
        )

    def _row(self, puzzle: Puzzle) -> tuple[str, str]:
        return self._problem.id, msgspec.json.encode(self._inputs.stored(puzzle)).decode()


def mark_started(connection: sqlite3.Connection, problem: str) -> None:
    insert = "INSERT INTO problems (id, started) VALUES (?, 1)"
    connection.execute(f"{insert} ON CONFLICT (id) DO UPDATE SET started = 1", [problem])


def best_seconds(database: Database) -> dict[str, float]:
    """Each solved problem's quickest attempt."""
    query = "SELECT problem, min(seconds) FROM attempts WHERE solved GROUP BY problem"
    return database.read(lambda it: dict(it.execute(query).fetchall()))


def started_problems(database: Database) -> set[str]:
    return {FIRST_PROBLEM} | _known_problems(database, "SELECT id FROM problems WHERE started")


def solved_problems(database: Database) -> set[str]:
    return _known_problems(database, "SELECT DISTINCT problem FROM attempts WHERE solved")


def half_done(database: Database, current: Problem) -> list[Task]:
    """Each unfinished mock, the latest first, and then the attempt at the problem in hand."""
    query = (
        "SELECT problem, json_extract(record, '$.minutes') FROM interviews"
        " WHERE NOT finished ORDER BY id DESC"
    )
    mocks = database.read(lambda it: it.execute(query).fetchall())
    tasks = [
        Task(Chore.MOCK, length, load_problem(name)) for name, length in mocks if is_usable(name)
    ]
    attempt = ProblemStore(database, current).attempt()
    solving = Task(Chore.SOLVE, current.file.minutes, current)
    return [*tasks, solving] if attempt.begun and not attempt.solved else tasks


def is_first_launch(database: Database) -> bool:
    query = "SELECT EXISTS (SELECT 1 FROM days) OR EXISTS (SELECT 1 FROM problems)"
    return not database.read(lambda it: it.execute(query).fetchone()[0])


def is_a_surprise(database: Database, problem: Problem) -> bool:
    """Whether a mock is under way that has not yet told its title."""
    query = (
        "SELECT 1 FROM interviews WHERE problem = ? AND NOT finished"
        " AND json_extract(record, '$.is_surprise')"
    )
    return database.read(lambda it: bool(it.execute(query, [problem.id]).fetchone()))


def _known_problems(database: Database, query: str) -> set[str]:
    """A problem that is gone or broken stays in the file, and is passed over."""
    return database.read(lambda it: {name for (name,) in it.execute(query) if is_usable(name)})


def add_attempt(connection: sqlite3.Connection, attempt: PastAttempt) -> None:
    connection.execute("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?)", attempt)


def past_attempts(database: Database, most: int = -1) -> list[PastAttempt]:
    """The latest, oldest first."""
    # The plus keeps SQLite off the index on problem, which would make it sort every row.
    known = "+problem IN (SELECT value FROM json_each(?))"
    names = sorted(_known_problems(database, "SELECT DISTINCT problem FROM attempts"))
    query = f"SELECT * FROM attempts WHERE {known} ORDER BY id DESC LIMIT ?"
    rows = database.read(lambda it: it.execute(query, (json.dumps(names), most)).fetchall())
    return [PastAttempt._make([*row[1:-1], bool(row[-1])]) for row in reversed(rows)]
