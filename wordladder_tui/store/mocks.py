"""Mocks, finished and not."""

import sqlite3
from contextlib import suppress
from pathlib import Path

import msgspec

from wordladder_tui.base.folders import data_folder, write_atomically
from wordladder_tui.lesson.script import Stage
from wordladder_tui.mock.agenda import COACHED_MOCKS, mode_after, new_record, surprise_among
from wordladder_tui.mock.record import Record
from wordladder_tui.mock.report import MockReport
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.fluency import total
from wordladder_tui.practice.task import Task
from wordladder_tui.practice.timer import Clock
from wordladder_tui.problems.catalogue import all_problems, load_problem
from wordladder_tui.problems.languages import CodeLanguage, code_language
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.database import Database
from wordladder_tui.store.drafts import Draft
from wordladder_tui.store.mocks_v1 import upgraded
from wordladder_tui.store.problems import add_attempt, mark_started, started_problems
from wordladder_tui.store.reviews import make_due
from wordladder_tui.store.slips import SlipStore
from wordladder_tui.store.speech import SpeechStore, add_speech
from wordladder_tui.store.wordings import own_script

_OPEN = "id = :id AND NOT finished AND json_extract(record, '$.began') = :began"
"""The id alone would not do: SQLite gives a discarded mock's id to the next one."""
_UP_TO_DATE = "ifnull(json_extract(record, '$.revision'), 0) <= :revision"


class Mocks:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self.slips = SlipStore(database, clock)

    def add(self, record: Record) -> None:
        def add(connection: sqlite3.Connection) -> None:
            mark_started(connection, record.problem)
            insert = "INSERT INTO interviews VALUES (NULL, ?, 0, ?)"
            record.id = (
                connection.execute(insert, (record.problem, _encoded(record))).lastrowid or 0
            )

        self._database.write(add)

    def sit(self, task: Task, written_in: CodeLanguage, seed: int) -> None:
        """Adds the mock that the plan asks for, unless it is already under way."""
        if task.problem and not self.unfinished(task.problem.id):
            mode = mode_after(len(self.finished(COACHED_MOCKS)))
            is_unseen = task.problem.id not in started_problems(self._database)
            self.add(
                new_record(
                    task.problem,
                    written_in,
                    task.minutes,
                    seed,
                    self._clock(),
                    mode,
                    is_surprise=is_unseen,
                )
            )

    def save(self, record: Record, revision: int) -> bool:
        """A finished record, its attempt and its missed lines go in together or not at all."""

        def save(connection: sqlite3.Connection) -> bool:
            query = f"SELECT id, record FROM interviews WHERE {_OPEN} AND {_UP_TO_DATE}"
            row = connection.execute(query, _identity(record, revision)).fetchone()
            # While the file is out of reach, the mock is not in the database that stands in for it.
            if not row and not self._database.in_memory:
                return False
            only_time = record.revision == revision
            if row and only_time and record.seconds <= _decoded(*row).seconds:
                return True
            values = (record.id, record.problem, record.finished, _encoded(record))
            connection.execute("INSERT OR REPLACE INTO interviews VALUES (?, ?, ?, ?)", values)
            if record.finished:
                now, outcome = self._clock(), (record.seconds, record.hints, record.solved)
                add_attempt(connection, PastAttempt(record.problem, "interview", now, *outcome))
                make_due(connection, record.due or (), now)
                if record.pace:
                    add_speech(connection, record.began, "mock", record.pace)
            return True

        return self._database.write(save)

    def discard(self, record: Record) -> None:
        statement = f"DELETE FROM interviews WHERE {_OPEN} AND {_UP_TO_DATE}"
        self._database.write(lambda it: it.execute(statement, _identity(record, record.revision)))

    def script(self, record: Record) -> dict[str, Stage]:
        problem = load_problem(record.problem)
        return own_script(self._database, problem, code_language(record.code_language))

    def code(self, record: Record) -> str:
        return _draft(record, record.problem, record.draft_name).glance()

    def unsent(self, record: Record) -> str:
        return _unsent(record).glance()

    def keep_unsent(self, record: Record, text: str) -> bool:
        try:
            if text:
                write_atomically(_unsent(record).path, text.encode())
            else:
                _unsent(record).path.unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def copy_code_for_rework(self, record: Record) -> None:
        """To a draft of its own, so that the accepted code stays as it was."""
        if record.rework:
            # The editor says so if the disk takes nothing.
            with suppress(OSError):
                draft = _draft(record, record.rework.judged_as, record.rework_draft_name)
                draft.save(self.code(record) + "\n")

    def surprise(self, current: Problem, seed: int) -> Problem | None:
        return surprise_among(all_problems(), {current.id, *started_problems(self._database)}, seed)

    def unfinished(self, problem: str) -> Record | None:
        return self._latest("problem = ? AND NOT finished", problem)

    def latest_report(self, problem: str) -> MockReport | None:
        """Beside the mock before it of the same length, since times and totals depend on that."""
        if not (latest := self._latest("problem = ? AND finished", problem)):
            return None
        alike = "problem = ? AND finished AND id < ? AND json_extract(record, '$.minutes') = ?"
        previous = self._latest(alike, problem, latest.id, latest.minutes)
        speech = SpeechStore(self._database, self._clock).history()
        past = total(it for it in speech if it.occasion == "mock" and it.at < latest.began)
        return MockReport(latest, previous, self.slips.dismissed(), past)

    def finished(self, most: int) -> list[Record]:
        """The latest, oldest first."""
        query = "SELECT id, record FROM interviews WHERE finished ORDER BY id DESC LIMIT ?"
        rows = self._database.read(lambda it: it.execute(query, [most]).fetchall())
        return [_decoded(*row) for row in reversed(rows)]

    def _latest(self, condition: str, *values: object) -> Record | None:
        def load(connection: sqlite3.Connection) -> Record | None:
            query = f"SELECT id, record FROM interviews WHERE {condition} ORDER BY id DESC"
            row = connection.execute(query, values).fetchone()
            return _decoded(*row) if row else None

        return self._database.read(load)


def save_report(record: Record, markdown: str) -> Path:
    path = data_folder() / "reports" / f"{record.problem}-{record.name}.md"
    write_atomically(path, markdown.encode())
    return path


def _draft(record: Record, problem: str, name: str) -> Draft:
    return Draft(problem, name + code_language(record.code_language).extensions[0])


def _unsent(record: Record) -> Draft:
    return Draft(record.problem, f"{record.draft_name}-unsent.txt")


def _identity(record: Record, revision: int) -> dict[str, object]:
    return {"id": record.id, "began": record.began, "revision": revision}


def _encoded(record: Record) -> str:
    return msgspec.json.encode(record).decode()


def _leave_checklist(record: Record, stage: str) -> None:
    """A coached mock had one after each stage, and a real one had them all at its end."""
    names = [*record.stages]
    for name in names[names.index(stage) :] if record.is_real else [stage]:
        record.stages[name].closed = True


def _decoded(number: int, text: str) -> Record:
    stored = msgspec.json.decode(text, type=dict)
    record = msgspec.convert(stored if "stages" in stored else upgraded(stored), Record)
    record.id = number
    if stored.get("reviewing") and record.stage:
        _leave_checklist(record, record.stage)
    return record
