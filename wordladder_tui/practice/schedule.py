"""When a card comes back, and how well it is known: FSRS, by the learner's own days."""

from datetime import UTC, date, datetime, time, timedelta

import fsrs
from fsrs import Rating
from msgspec import Struct, structs

DAY = timedelta(days=1)
FINAL_STRETCH = timedelta(days=30)
"""Before it, the extra reviews of a higher retention would only crowd out new lines."""
_ONE_SITTING = timedelta(hours=4)
_RELAXED = fsrs.Scheduler(enable_fuzzing=False)
_IN_THE_FINAL_STRETCH = fsrs.Scheduler(desired_retention=0.95, enable_fuzzing=False)


class Memory(Struct, frozen=True):
    """What is known of one card, stored under these names. Times are seconds since the epoch."""

    due: float
    state: int = fsrs.State.Learning.value
    step: int | None = 0
    stability: float | None = None
    difficulty: float | None = None
    first_review: float | None = None
    last_review: float | None = None
    failed: bool = False
    """Whether the last rating was Again."""
    ratings: int = 0

    @property
    def was_rated(self) -> bool:
        """A line missed in an interview has a memory, but no rating yet."""
        return self.last_review is not None

    @property
    def is_repeating(self) -> bool:
        """Just met or just forgotten, so that it comes back within minutes."""
        return self.was_rated and self.state != fsrs.State.Review


def rated(memory: Memory | None, rating: int, now: float, interview: date | None) -> Memory:
    memory = memory or Memory(now)
    last = memory.last_review or now
    # A clock that has been set back must not give FSRS a negative interval.
    now = max(now, last)
    today = local_day(now)
    near = interview is not None and today <= interview <= today + FINAL_STRETCH
    scheduler = _IN_THE_FINAL_STRETCH if near else _RELAXED
    # Midnight in the middle of a sitting is not a night's forgetting.
    away = timedelta() if now - last < _ONE_SITTING.total_seconds() else today - local_day(last)
    moment = _utc(now)
    card, _ = scheduler.review_card(_as_card(memory, moment - away), Rating(rating), moment)
    learned = (card.state.value, card.step, card.stability, card.difficulty)
    reviews = (memory.first_review or now, now, rating == Rating.Again, memory.ratings + 1)
    return Memory(card.due.timestamp(), *learned, *reviews)


def recall_on(day: date, memory: Memory | None) -> float:
    """The chance of knowing the line on that day, with no review before it.

    FSRS takes a failure for a lesson learned. Here it counts as not known until it is recalled.
    """
    if memory is None or memory.last_review is None or memory.failed:
        return 0
    # Within a day FSRS says 100%, even of a line that was only just learned.
    away = max(day - local_day(memory.last_review), DAY)
    last = _utc(memory.last_review)
    return _RELAXED.get_card_retrievability(_as_card(memory, last), last + away)


def made_due(memory: Memory | None, now: float) -> Memory:
    return structs.replace(memory, due=min(memory.due, now)) if memory else Memory(now)


def local_day(moment: float) -> date:
    return datetime.fromtimestamp(moment).date()


def start_of(day: date) -> float:
    return datetime.combine(day, time.min).timestamp()


def _as_card(memory: Memory, last_review: datetime) -> fsrs.Card:
    """FSRS counts whole 24-hour periods, so callers put `last_review` whole days back."""
    learned = (memory.step, memory.stability, memory.difficulty)
    return fsrs.Card(1, fsrs.State(memory.state), *learned, _utc(memory.due), last_review)


def _utc(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC)
