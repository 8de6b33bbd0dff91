"""Mock interviews, finished and not."""

import sqlite3
from pathlib import Path

import msgspec

from wordladder_tui.base.folders import data_folder, write_atomically
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.interview import Record
from wordladder_tui.store.database import Database
from wordladder_tui.store.problems import add_attempt
from wordladder_tui.store.reviews import make_due


def save_interview(database: Database, record: Record) -> None:
    database.write(lambda connection: _save(connection, record))


def finish_interview(database: Database, record: Record, now: float) -> None:
    """The record, the attempt and the missed lines go in together or not at all."""

    def finish(connection: sqlite3.Connection) -> None:
        _save(connection, record)
        outcome = (sum(record.seconds.values()), record.hints, record.solved)
        add_attempt(connection, PastAttempt(record.problem, "interview", now, *outcome))
        make_due(connection, record.missed, now)

    database.write(finish)


def discard_interview(database: Database, record: Record) -> None:
    statement = "DELETE FROM interviews WHERE id = ? AND NOT finished"
    database.write(lambda it: it.execute(statement, [record.id]))


def latest_interviews(database: Database, problem: str, *, finished: bool) -> list[Record]:
    """Up to two, the newest first."""
    query = "SELECT id, record FROM interviews WHERE problem = ? AND finished = ? ORDER BY id DESC"

    def load(connection: sqlite3.Connection) -> list[Record]:
        rows = connection.execute(f"{query} LIMIT 2", (problem, finished))
        return [
            msgspec.structs.replace(msgspec.json.decode(text, type=Record), id=number)
            for number, text in rows
        ]

    return database.read(load)


def save_report(record: Record, markdown: str) -> Path:
    path = data_folder() / "reports" / f"{record.problem}-{record.name}.md"
    write_atomically(path, markdown.encode())
    return path


def _save(connection: sqlite3.Connection, record: Record) -> None:
    row = (record.id or None, record.problem, record.finished, msgspec.json.encode(record).decode())
    # A second copy of the app, left open on the same interview, must not reopen a finished one.
    saved = connection.execute(
        "INSERT INTO interviews VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET finished = excluded.finished, record = excluded.record WHERE NOT finished",
        row,
    )
    record.id = record.id or saved.lastrowid or 0
