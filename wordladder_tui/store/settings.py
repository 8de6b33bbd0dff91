"""Settings, one row each, so that two copies of the app do not undo each other's."""

import sqlite3
from datetime import date

import msgspec
from msgspec import Struct

from wordladder_tui.lesson.listings import DEFAULT_CODE_LANGUAGE
from wordladder_tui.lesson.phrase import Language
from wordladder_tui.store.database import Database


class Settings(Struct, frozen=True):
    language: Language = Language.BOTH
    code_language: str = DEFAULT_CODE_LANGUAGE
    theme: str = "textual-dark"
    speed: float = 1.0
    interview_date: date | None = None


def load_settings(database: Database) -> Settings:
    def load(connection: sqlite3.Connection) -> Settings:
        rows = connection.execute("SELECT name, value FROM settings")
        return msgspec.convert({name: msgspec.json.decode(it) for name, it in rows}, Settings)

    return database.read(load)


def save_setting(database: Database, name: str, value: object) -> None:
    row = (name, msgspec.json.encode(value).decode())
    database.write(lambda it: it.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row))
