"""Settings, one row each, so that two copies of the app do not undo each other's."""

import sqlite3
from contextlib import suppress
from datetime import date

import msgspec
from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Language
from wordladder_tui.lesson.soundness import is_usable
from wordladder_tui.practice.budget import (
    DEFAULT_DAY_MINUTES,
    LEAST_MINUTES,
    MOST_MINUTES,
)
from wordladder_tui.practice.turn_taking import DEFAULT_WAIT
from wordladder_tui.problems.catalogue import FIRST_PROBLEM
from wordladder_tui.problems.languages import DEFAULT_CODE_LANGUAGE
from wordladder_tui.store.database import Database


class CoachSetting(Struct, frozen=True):
    url: str
    model: str
    has_passed: bool = False


class Settings(Struct, frozen=True):
    language: Language = Language.BOTH
    code_language: str = DEFAULT_CODE_LANGUAGE
    theme: str = "textual-dark"
    speed: float = 1.0
    interviewer_speaks: bool = True
    interview_date: date | None = None
    day_minutes: int = DEFAULT_DAY_MINUTES
    hides_patterns: bool = False
    microphone_on: bool = True
    turn_wait: float = DEFAULT_WAIT
    asked_for: frozenset[str] = frozenset()
    """The settings that the app has asked about once, and will not ask about again."""
    drilled_early: frozenset[str] = frozenset()
    """The unsolved problems whose lines the learner has asked to drill."""
    problem: str = FIRST_PROBLEM
    coach: CoachSetting | None = None

    def __post_init__(self) -> None:
        known = self.code_language in content.names_in("languages") and is_usable(self.problem)
        if not (known and self.speed > 0 and LEAST_MINUTES <= self.day_minutes <= MOST_MINUTES):
            raise ValueError("not a setting of this version")


def load_settings(database: Database) -> Settings:
    def load(connection: sqlite3.Connection) -> Settings:
        known = {}
        for name, text in connection.execute("SELECT name, value FROM settings"):
            setting = {name: msgspec.json.decode(text)}
            # A value that this version does not know falls back to its default.
            with suppress(msgspec.ValidationError):
                msgspec.convert(setting, Settings)
                known.update(setting)
        return msgspec.convert(known, Settings)

    return database.read(load)


def save_setting(database: Database, name: str, value: object) -> None:
    row = (name, msgspec.json.encode(value).decode())
    database.write(lambda it: it.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", row))
