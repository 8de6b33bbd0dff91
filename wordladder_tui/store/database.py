"""The one SQLite file. When it cannot be used, practice goes on in memory."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.folders import data_folder
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.store import schema

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

FILE_NAME = "progress.sqlite"
BUSY_SECONDS = 10


class _NewerError(Exception):
    pass


_FAILURES = (sqlite3.Error, OSError, msgspec.DecodeError, _NewerError)
_CANNOT_WRITE = ("READONLY", "FULL", "IOERR", "CANTOPEN", "PERM", "BUSY", "LOCKED")


class Database:
    def __init__(self, *, create: bool = True) -> None:
        """With `create` off, a missing file stays missing."""
        self.path = data_folder() / FILE_NAME
        self.trouble: Phrase | None = None
        """Why nothing is being saved."""
        self.is_unread = False
        """Whether the file could not be read, so that what is in hand is not the learner's."""
        self.has_unsaved = False
        """Whether the last write stayed off the disk."""
        self.on_trouble: Callable[[], object] = lambda: None
        self._verified = False
        self._connection = _connect(":memory:")
        try:
            if create or self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._connection = _connect(self.path)
            self._migrate()
            if create and not all(os.access(it, os.W_OK) for it in (self.path, self.path.parent)):
                raise PermissionError(0, "read-only")
        except _FAILURES as error:
            self._go_on_in_memory(error)

    @property
    def in_memory(self) -> bool:
        """Whether what is written now stays off the disk."""
        return not self._connection.execute("PRAGMA database_list").fetchone()[2]

    def close(self) -> None:
        self._connection.close()

    def read(self, work: Work[T]) -> T:
        try:
            return work(self._connection)
        except _FAILURES as error:
            file = self._connection
            self._go_on_in_memory(error)
            result = work(self._connection)
            if _is_busy(error):
                # A lock passes, so the file gets another chance next time.
                self._connection.close()
                self._connection = file
            return result

    def write(self, work: Work[T]) -> T:
        """One transaction, on disk when this returns. Other copies of the app wait their turn."""

        def write(_: sqlite3.Connection) -> T:
            self.has_unsaved = self.in_memory
            return self._transaction(work)

        return self.read(write)

    def keep(self, statement: str, row: Sequence[object]) -> None:
        """Write something that was typed. An InputError if a lock means that it is held nowhere."""
        self.write(lambda it: it.execute(statement, row))
        if self.has_unsaved and not self.in_memory:
            raise InputError("database_locked")

    def _transaction(self, work: Work[T]) -> T:
        connection = self._connection
        # Not at launch, because it reads the whole file. A damaged one must never be written to.
        if not self._verified and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("failed its integrity check")
        self._verified = True
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            return work(connection)

    def _migrate(self) -> None:
        def version(connection: sqlite3.Connection) -> int:
            number, owner, tables = connection.execute(
                "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_user_version, pragma_application_id"
            ).fetchone()
            if tables and owner != schema.APPLICATION_ID:
                raise sqlite3.DatabaseError("another program's database")
            if number > len(schema.MIGRATIONS):
                raise _NewerError
            return int(number)

        def upgrade(connection: sqlite3.Connection) -> None:
            # Read again under the lock: another copy may have just done this.
            for migration in schema.MIGRATIONS[version(connection) :]:
                for statement in migration.split(";"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

        if version(self._connection) < len(schema.MIGRATIONS):
            self._transaction(upgrade)

    def _go_on_in_memory(self, error: Exception) -> None:
        name = getattr(error, "sqlite_errorname", "")
        if isinstance(error, OSError) or any(kind in name for kind in _CANNOT_WRITE):
            key = "store.unwritable"
        else:
            key = "store.newer" if isinstance(error, _NewerError) else "store.damaged"
        file, self._connection = self._connection, _connect(":memory:")
        self.is_unread = True
        # Copying would wait for ever on a locked file.
        if not _is_busy(error):
            if key == "store.unwritable":
                with suppress(sqlite3.Error):
                    file.backup(self._connection)
                    self.is_unread = False
            file.close()
        self._migrate()
        reason = printable(str(getattr(error, "strerror", None) or error))
        self.trouble = say(
            "store.busy" if _is_busy(error) else key, file=printable(str(self.path)), reason=reason
        )
        self.on_trouble()


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)


def _is_busy(error: Exception) -> bool:
    return "BUSY" in getattr(error, "sqlite_errorname", "")
