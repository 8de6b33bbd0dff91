"""What is kept for each problem: its attempt, its puzzle, the learner's cases and the history."""

import sqlite3
from typing import Literal, NamedTuple, TypeVar

import msgspec

from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.rules import WORD_LADDER
from wordladder_tui.lesson.problems import Problem
from wordladder_tui.practice.attempt import PastAttempt, SavedAttempt
from wordladder_tui.store.database import Database

T = TypeVar("T")
_Column = Literal["started", "attempt", "puzzle"]


class _StoredPuzzle(NamedTuple):
    begin: str
    end: str
    words: tuple[str, ...]


class ProblemStore:
    def __init__(self, database: Database, problem: Problem) -> None:
        self._database, self._problem = database, problem

    def attempt(self) -> SavedAttempt:
        return self._get("attempt", SavedAttempt) or SavedAttempt()

    def save_attempt(self, attempt: SavedAttempt) -> None:
        self._set("attempt", attempt)

    def add_to_history(self, attempt: PastAttempt | None) -> None:
        if attempt:
            self._database.write(lambda connection: add_attempt(connection, attempt))

    def mark_started(self) -> None:
        if self._problem.id not in started_problems(self._database):
            self._set("started", 1)

    def puzzle(self) -> Puzzle:
        stored = self._get("puzzle", _StoredPuzzle)
        return Puzzle(self._problem.rules, *stored) if stored else self._problem.puzzles[0]

    def save_puzzle(self, puzzle: Puzzle) -> None:
        self._set("puzzle", _stored(puzzle))

    def own_cases(self) -> list[Puzzle]:
        query = "SELECT puzzle FROM own_cases WHERE problem = ? ORDER BY rowid"
        return self._database.read(
            lambda it: [
                Puzzle(self._problem.rules, *msgspec.json.decode(text, type=_StoredPuzzle))
                for (text,) in it.execute(query, [self._problem.id])
            ]
        )

    def add_case(self, puzzle: Puzzle) -> None:
        self._change("INSERT OR IGNORE INTO own_cases VALUES (?, ?)", _stored(puzzle))

    def remove_case(self, puzzle: Puzzle) -> None:
        self._change("DELETE FROM own_cases WHERE problem = ? AND puzzle = ?", _stored(puzzle))

    def best_seconds(self) -> float | None:
        """The quickest accepted attempt."""
        query = "SELECT min(seconds) FROM attempts WHERE problem = ? AND solved = 1"
        (best,) = self._database.read(lambda it: it.execute(query, [self._problem.id]).fetchone())
        return None if best is None else float(best)

    def _get(self, column: _Column, kind: type[T]) -> T | None:
        def get(connection: sqlite3.Connection) -> T | None:
            query = f"SELECT {column} FROM problems WHERE id = ?"
            row = connection.execute(query, [self._problem.id]).fetchone()
            return msgspec.json.decode(row[0], type=kind) if row and row[0] else None

        return self._database.read(get)

    def _set(self, column: _Column, value: object) -> None:
        insert = f"INSERT INTO problems (id, {column}) VALUES (?, ?)"
        self._change(f"{insert} ON CONFLICT (id) DO UPDATE SET {column} = excluded.{column}", value)

    def _change(self, statement: str, value: object) -> None:
        row = (self._problem.id, msgspec.json.encode(value).decode())
        self._database.write(lambda it: it.execute(statement, row))


def started_problems(database: Database) -> set[str]:
    query = "SELECT id FROM problems WHERE started"
    return {WORD_LADDER.id} | database.read(lambda it: {name for (name,) in it.execute(query)})


def interrupted_interviews(database: Database) -> list[str]:
    """The problems that have one waiting."""
    query = "SELECT DISTINCT problem FROM interviews WHERE NOT finished"
    return database.read(lambda it: [name for (name,) in it.execute(query)])


def add_attempt(connection: sqlite3.Connection, attempt: PastAttempt) -> None:
    connection.execute("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?)", attempt)


def past_attempts(database: Database, most: int = -1) -> list[PastAttempt]:
    """The latest, oldest first."""
    query = "SELECT * FROM attempts ORDER BY id DESC LIMIT ?"
    rows = database.read(lambda it: it.execute(query, [most]).fetchall())
    return [PastAttempt._make([*row[1:-1], bool(row[-1])]) for row in reversed(rows)]


def _stored(puzzle: Puzzle) -> _StoredPuzzle:
    return _StoredPuzzle(puzzle.begin, puzzle.end, puzzle.words)
