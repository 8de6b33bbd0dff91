"""The figures of each retelling and mock that was spoken. No sound is kept."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from wordladder_tui.practice.fluency import Fluency, Occasion, PastSpeech
from wordladder_tui.practice.schedule import local_day
from wordladder_tui.store.database import Database


@dataclass(frozen=True)
class SpeechStore:
    database: Database
    now: Callable[[], float]

    def add(self, occasion: Occasion, fluency: Fluency) -> None:
        self.database.write(lambda it: add_speech(it, self.now(), occasion, fluency))

    def history(self) -> list[PastSpeech]:
        def load(connection: sqlite3.Connection) -> list[PastSpeech]:
            return [
                PastSpeech(at, local_day(at), occasion, msgspec.json.decode(text, type=Fluency))
                for at, occasion, text in connection.execute("SELECT * FROM speech ORDER BY rowid")
            ]

        return self.database.read(load)


def add_speech(
    connection: sqlite3.Connection, at: float, occasion: Occasion, fluency: Fluency
) -> None:
    row = (at, occasion, msgspec.json.encode(fluency).decode())
    connection.execute("INSERT INTO speech VALUES (?, ?, ?)", row)
