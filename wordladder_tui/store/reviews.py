"""Ratings, and what they have made of each card."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass

import msgspec

from wordladder_tui.lesson.script import Stage, Wording
from wordladder_tui.lesson.soundness import is_usable
from wordladder_tui.meaning.vocabulary import vocabulary
from wordladder_tui.practice.budget import drill_share
from wordladder_tui.practice.deck import deck_of, without_spoilers
from wordladder_tui.practice.drill import Receipt
from wordladder_tui.practice.pace import RECENT_REVIEWS, Review, measure
from wordladder_tui.practice.plan import Plan
from wordladder_tui.practice.schedule import DAY, Memory, local_day, made_due, rated, start_of
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.database import Database
from wordladder_tui.store.day import planned_drill_minutes
from wordladder_tui.store.problems import solved_problems, started_problems
from wordladder_tui.store.settings import load_settings
from wordladder_tui.store.slips import SlipStore
from wordladder_tui.store.speech import SpeechStore
from wordladder_tui.store.wordings import load_wordings, own_script, save_wording


@dataclass(frozen=True)
class ReviewStore:
    """The drill's `DrillStore`."""

    database: Database
    slips: SlipStore
    speech: SpeechStore

    def plan(self, now: float) -> Plan:
        return load_plan(self.database, now)

    def memories(self) -> dict[str, Memory]:
        return load_memories(self.database)

    def script(self, problem: Problem) -> dict[str, Stage]:
        written_in = code_language(load_settings(self.database).code_language)
        return own_script(self.database, problem, written_in)

    def rate(self, card: str, rating: int, now: float) -> Receipt:
        return rate(self.database, card, rating, now)

    def undo(self, receipt: Receipt) -> None:
        undo(self.database, receipt)

    def save_wording(self, wording: Wording) -> None:
        save_wording(self.database, wording)


def load_plan(database: Database, now: float, minutes: int | None = None) -> Plan:
    """Today's cards. With no `minutes`, for those that the day gives to the drill."""
    settings, solved, today = load_settings(database), solved_problems(database), local_day(now)
    allowed = solved | {*filter(is_usable, settings.drilled_early)}
    # A line that problems share is worded by the first, which must not be an unsolved one.
    problems = sorted(
        map(load_problem, started_problems(database) | allowed),
        key=lambda each: (each.id not in allowed, each.is_own, each.file.order),
    )
    stored, written_in = load_memories(database), code_language(settings.code_language)
    slips = SlipStore(database, lambda: now).history().stage()
    deck = deck_of(problems, written_in, load_wordings(database), [*solved], stored, slips)
    deck = without_spoilers(deck, allowed, stored)
    midnight, tomorrow = start_of(today), start_of(today + DAY)
    reviews = database.read(lambda it: _latest_reviews(it, midnight, tomorrow))
    in_deck = {card.id: stored[card.id] for card in deck if card.id in stored}
    pace, spent = measure(reviews, in_deck, midnight)
    minutes = minutes or planned_drill_minutes(database, today) or drill_share(settings.day_minutes)
    return Plan(deck, stored, now, settings.interview_date, minutes, pace, spent)


def deck_work(database: Database) -> Callable[[], object]:
    """The slow part of the first card, for a thread to do beforehand."""
    problems = [*map(load_problem, started_problems(database))]
    written_in = code_language(load_settings(database).code_language)
    return lambda: (deck_of(problems, written_in), vocabulary())


def load_memories(database: Database) -> dict[str, Memory]:
    return database.read(
        lambda it: {line: _decode(text) for line, text in it.execute("SELECT * FROM cards")}
    )


def rate(database: Database, card: str, rating: int, now: float) -> Receipt:
    interview = load_settings(database).interview_date

    def store(connection: sqlite3.Connection) -> Receipt:
        before, after = _update(connection, card, lambda it: rated(it, rating, now, interview))
        added = connection.execute(
            "INSERT INTO reviews VALUES (NULL, ?, ?, ?)", (card, rating, now)
        )
        return Receipt(added.lastrowid or 0, card, before, after)

    return database.write(store)


def undo(database: Database, receipt: Receipt) -> None:
    def take_back(connection: sqlite3.Connection) -> None:
        connection.execute("DELETE FROM reviews WHERE id = ?", [receipt.review])
        # Another copy of the app may have rated the card since, and that must stand.
        if _memory(connection, receipt.card) != receipt.after:
            return
        if before := receipt.before:
            _update(connection, receipt.card, lambda _: before)
        else:
            connection.execute("DELETE FROM cards WHERE line = ?", [receipt.card])

    database.write(take_back)


def make_due(connection: sqlite3.Connection, cards: Iterable[str], now: float) -> None:
    for card in cards:
        _update(connection, card, lambda memory: made_due(memory, now))


def review_count(database: Database, since: float = 0) -> int:
    query = "SELECT count(*) FROM reviews WHERE reviewed >= ?"
    return int(database.read(lambda it: it.execute(query, [since]).fetchone()[0]))


def _latest_reviews(connection: sqlite3.Connection, since: float, until: float) -> list[Review]:
    """All of a period's, and enough before it to measure a pace. Oldest first."""
    # A clock that was once ahead has left ratings in the future, which are not today's.
    query = "SELECT line, rating, reviewed FROM reviews WHERE reviewed < ? ORDER BY id DESC"
    latest: list[Review] = []
    with closing(connection.execute(query, [until])) as rows:
        for review in map(Review._make, rows):
            if review.at < since and len(latest) >= RECENT_REVIEWS:
                break
            latest.append(review)
    return latest[::-1]


def _update(
    connection: sqlite3.Connection, card: str, change: Callable[[Memory | None], Memory]
) -> tuple[Memory | None, Memory]:
    before = _memory(connection, card)
    after = change(before)
    row = (card, msgspec.json.encode(after).decode())
    connection.execute("INSERT OR REPLACE INTO cards VALUES (?, ?)", row)
    return before, after


def _memory(connection: sqlite3.Connection, card: str) -> Memory | None:
    row = connection.execute("SELECT memory FROM cards WHERE line = ?", [card]).fetchone()
    return _decode(row[0]) if row else None


_decode = msgspec.json.Decoder(Memory).decode
