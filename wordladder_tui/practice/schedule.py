"""When each card comes back: FSRS, held to the date of the interview."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from math import ceil
from statistics import fmean
from typing import NamedTuple
from zlib import crc32

import fsrs
from msgspec import Struct, structs

from wordladder_tui.lesson.script import Stage
from wordladder_tui.practice.deck import Card

NEW_A_DAY = 12
EXTRA_CARDS = 5
SECONDS_A_REVIEW, SECONDS_A_NEW_CARD = 20, 45
_RELAXED = fsrs.Scheduler(enable_fuzzing=False)
_BEFORE_AN_INTERVIEW = fsrs.Scheduler(desired_retention=0.95, enable_fuzzing=False)
_DAY = timedelta(days=1)


class Memory(Struct, frozen=True):
    """What is known of one card. Times are seconds since the epoch."""

    due: float
    state: int = fsrs.State.Learning.value
    step: int | None = 0
    stability: float | None = None
    difficulty: float | None = None
    first_review: float | None = None
    last_review: float | None = None

    def as_card(self) -> fsrs.Card:
        last = None if self.last_review is None else _utc(self.last_review)
        learned = (self.step, self.stability, self.difficulty)
        return fsrs.Card(1, fsrs.State(self.state), *learned, _utc(self.due), last)


def rated(memory: Memory | None, rating: int, now: float, interview: date | None) -> Memory:
    memory = memory or Memory(now)
    # A clock that has been set back must not give FSRS a negative interval.
    now = max(now, memory.last_review or now)
    ahead = interview is not None and interview >= local_day(now)
    scheduler = _BEFORE_AN_INTERVIEW if ahead else _RELAXED
    card, _ = scheduler.review_card(memory.as_card(), fsrs.Rating(rating), _utc(now))
    learned = (card.state.value, card.step, card.stability, card.difficulty)
    return Memory(card.due.timestamp(), *learned, memory.first_review or now, now)


def made_due(memory: Memory | None, now: float) -> Memory:
    return structs.replace(memory, due=min(memory.due, now)) if memory else Memory(now)


def local_day(moment: float) -> date:
    return datetime.fromtimestamp(moment).date()


class StageRecall(NamedTuple):
    stage: Stage
    recall: float
    """FSRS's estimate for now, over the whole stage. A card never seen counts as 0."""
    seen: int
    cards: int


@dataclass(frozen=True)
class Plan:
    deck: Sequence[Card]
    memories: Mapping[str, Memory]
    now: float
    interview: date | None

    @property
    def days_left(self) -> int | None:
        """None with no date, or once it has passed."""
        left = (self.interview - local_day(self.now)).days if self.interview else -1
        return left if left >= 0 else None

    @cached_property
    def due(self) -> list[Card]:
        """The cards that come back today, soonest first."""
        tomorrow = _start_of(local_day(self.now) + _DAY)
        known = (card for card in self.deck if card.id in self.memories)
        return sorted((card for card in known if self._due_at(card) < tomorrow), key=self._due_at)

    @cached_property
    def new(self) -> list[Card]:
        """Today's share of the cards never seen."""
        today = _start_of(local_day(self.now))
        met_today = sum((memory.first_review or 0) >= today for memory in self.memories.values())
        share = NEW_A_DAY
        if self.days_left is not None:
            # The last day is kept free, so that even the last new cards come back once.
            share = ceil((len(self._unseen) + met_today) / max(self.days_left - 1, 1))
        return self._unseen[: max(share - met_today, 0)]

    @property
    def minutes(self) -> int:
        return ceil((len(self.due) * SECONDS_A_REVIEW + len(self.new) * SECONDS_A_NEW_CARD) / 60)

    def next_card(self) -> Card | None:
        """What is overdue, then what is new, then what would come back later today."""
        overdue = [card for card in self.due if self._due_at(card) <= self.now]
        return next(iter([*overdue, *self.new, *self.due]), None)

    def extras(self) -> list[Card]:
        """For a learner who has finished today's cards and wants more."""
        return (self._unseen or sorted(self.deck, key=self._recall))[:EXTRA_CARDS]

    @cached_property
    def stages(self) -> list[StageRecall]:
        groups: defaultdict[str, list[Card]] = defaultdict(list)
        for card in self.deck:
            groups[card.stage.id].append(card)
        return [
            StageRecall(
                cards[0].stage,
                fmean(map(self._recall, cards)),
                sum(self._was_rated(card) for card in cards),
                len(cards),
            )
            for cards in groups.values()
        ]

    def weakest_stages(self) -> list[Stage]:
        """Of the stages begun, the three whose cards are least firmly known."""
        firmness: defaultdict[str, list[float]] = defaultdict(list)
        for card in self.deck:
            if memory := self.memories.get(card.id):
                firmness[card.stage.id].append(memory.stability or 0)
        begun = (it.stage for it in self.stages if it.seen)
        return sorted(begun, key=lambda stage: fmean(firmness[stage.id]))[:3]

    @cached_property
    def _unseen(self) -> list[Card]:
        return [card for card in self.deck if card.id not in self.memories]

    def _was_rated(self, card: Card) -> bool:
        """A line missed in an interview has a memory, but no rating yet."""
        return card.id in self.memories and self.memories[card.id].last_review is not None

    def _recall(self, card: Card) -> float:
        memory = self.memories.get(card.id)
        return _RELAXED.get_card_retrievability(memory.as_card(), _utc(self.now)) if memory else 0

    def _due_at(self, card: Card) -> float:
        """Brought forward, where need be, into the last two days before the interview."""
        memory = self.memories[card.id]
        if self.days_left is None or not self.interview or memory.last_review is None:
            return memory.due
        eve = self.interview - _DAY
        if memory.last_review < _start_of(eve - _DAY):
            return min(memory.due, _start_of(eve - _DAY * (crc32(card.id.encode()) % 2)))
        met_late = (memory.first_review or 0) >= _start_of(eve - _DAY)
        if met_late and memory.last_review < _start_of(eve):
            return min(memory.due, _start_of(eve))
        return memory.due


def _start_of(day: date) -> float:
    return datetime.combine(day, time.min).timestamp()


def _utc(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC)
