"""The cards of "Which pattern is it?", which share the lines' tables."""

from dataclasses import dataclass

from wordladder_tui.practice.drill import Receipt
from wordladder_tui.practice.schedule import Memory
from wordladder_tui.practice.which_pattern.today import Today, today_of
from wordladder_tui.store.database import Database
from wordladder_tui.store.reviews import load_memories, rate, undo


@dataclass(frozen=True)
class WhichPatternStore:
    """The drill's `CardStore`."""

    database: Database

    def memories(self) -> dict[str, Memory]:
        return load_memories(self.database)

    def rate(self, card: str, rating: int, now: float) -> Receipt:
        return rate(self.database, card, rating, now)

    def undo(self, receipt: Receipt) -> None:
        undo(self.database, receipt)


def which_pattern_today(database: Database, now: float) -> Today:
    """What is waiting today, and what has been done. It writes nothing."""
    return today_of(load_memories(database), now)
