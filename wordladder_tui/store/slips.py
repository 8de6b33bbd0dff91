"""The slips that are remembered, and the notes that were dismissed."""

import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from wordladder_tui.grammar.repair import Dismissed, GrammarNote, Names, repair
from wordladder_tui.meaning.questions import sentences_in
from wordladder_tui.meaning.words import is_chinese
from wordladder_tui.practice.schedule import local_day
from wordladder_tui.practice.slips import Slip, SlipHistory
from wordladder_tui.store.database import Database

FEWEST_WORDS = 3


@dataclass(frozen=True)
class SlipStore:
    database: Database
    now: Callable[[], float]

    def dismissed(self) -> Dismissed:
        return self.database.read(lambda it: frozenset(it.execute("SELECT * FROM dismissed_notes")))

    def remember(self, text: str, names: Names = frozenset()) -> None:
        day, dismissed = local_day(self.now()).isoformat(), self.dismissed()
        sentences = [it for it in sentences_in(text) if len(it.split()) >= FEWEST_WORDS]
        repairs = [repair(it, dismissed, names) for it in sentences if not is_chinese(it)]
        slips = [Slip(day, *note[:3], it.said, it.repaired) for it in repairs for note in it.notes]

        def add(connection: sqlite3.Connection) -> None:
            connection.executemany("INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?)", slips)
            connection.execute(
                "INSERT INTO sentences_checked VALUES (?, ?)"
                " ON CONFLICT DO UPDATE SET count = count + excluded.count",
                (day, len(repairs)),
            )

        if repairs:
            self.database.write(add)

    def dismiss(self, notes: Iterable[GrammarNote | Slip]) -> None:
        """Such a note is never given again."""
        rows = [(note.said, note.better) for note in notes]

        def dismiss(connection: sqlite3.Connection) -> None:
            connection.executemany("INSERT OR IGNORE INTO dismissed_notes VALUES (?, ?)", rows)
            connection.executemany("DELETE FROM slips WHERE said = ? AND better = ?", rows)

        self.database.write(dismiss)

    def history(self) -> SlipHistory:
        def load(connection: sqlite3.Connection) -> SlipHistory:
            slips = [*map(Slip._make, connection.execute("SELECT * FROM slips ORDER BY rowid"))]
            days = dict(connection.execute("SELECT * FROM sentences_checked ORDER BY day"))
            return SlipHistory(slips, days)

        return self.database.read(load)

    def forget_all(self) -> None:
        def forget(connection: sqlite3.Connection) -> None:
            for table in ("slips", "sentences_checked", "dismissed_notes"):
                connection.execute(f"DELETE FROM {table}")
            connection.execute("DELETE FROM cards WHERE line LIKE 'slip/%'")

        self.database.write(forget)
