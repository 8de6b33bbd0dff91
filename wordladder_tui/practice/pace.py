"""How long a line takes this learner, with its repeats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from fsrs import Rating, State

from wordladder_tui.practice.schedule import Memory

MOST_ASKINGS = 3
"""Of one card in a sitting. More would only hold up the rest."""
RECENT_REVIEWS = 100
LONGEST_ANSWER = 180
"""Seconds. A longer wait between two ratings was a break."""
_ASSUMED_REVIEWS = 5
"""What the starting assumptions weigh against the learner's own reviews."""


class Review(NamedTuple):
    card: str
    rating: int
    at: float


class _Answer(NamedTuple):
    review: Review
    is_first: bool
    seconds: float | None
    """Since the rating before. None at the start of a sitting."""


class Habit(NamedTuple):
    """The time that an answer takes, and the chance of each rating."""

    seconds: float
    chances: Mapping[Rating, float]

    def updated(self, answers: Sequence[_Answer]) -> "Habit":
        def mean(assumed: float, seen: list[float]) -> float:
            return fmean([assumed] * _ASSUMED_REVIEWS + seen)

        seconds = [it.seconds for it in answers if it.seconds is not None]
        chances = {
            rating: mean(chance, [1 if it.review.rating == rating else 0 for it in answers])
            for rating, chance in self.chances.items()
        }
        return Habit(mean(self.seconds, seconds), chances)


_AT_FIRST = Habit(45, {Rating.Again: 0.4, Rating.Hard: 0.15, Rating.Good: 0.4, Rating.Easy: 0.05})
_LATER = Habit(20, {Rating.Again: 0.15, Rating.Hard: 0.1, Rating.Good: 0.7, Rating.Easy: 0.05})


@dataclass(frozen=True)
class Pace:
    at_first: Habit = _AT_FIRST
    """On meeting a line."""
    later: Habit = _LATER

    def habit_for(self, memory: Memory | None) -> Habit:
        return self.later if memory and memory.was_rated else self.at_first

    def seconds_for(self, memory: Memory | None) -> float:
        """The expected time until the card is done for the day, or set aside."""
        habit, state = self.habit_for(memory), memory.state if memory else State.Learning
        # FSRS has two steps for a new line, and one for a forgotten line.
        steps = 2 if state == State.Learning else 1
        if memory and state == State.Review:
            relearning = self._seconds(self.later, steps, steps, MOST_ASKINGS - 1)
            return habit.seconds + habit.chances[Rating.Again] * relearning
        return self._seconds(habit, steps - ((memory and memory.step) or 0), steps, MOST_ASKINGS)

    def _seconds(self, habit: Habit, to_climb: int, steps: int, askings: int) -> float:
        """Good climbs a step, Hard stays, Again falls to the bottom and Easy ends it."""
        if not (to_climb and askings):
            return 0
        left_after = {Rating.Again: steps, Rating.Hard: to_climb, Rating.Good: to_climb - 1}
        return habit.seconds + sum(
            habit.chances[rating] * self._seconds(self.later, left, steps, askings - 1)
            for rating, left in left_after.items()
        )


def measure(
    reviews: Sequence[Review], memories: Mapping[str, Memory], since: float
) -> tuple[Pace, float]:
    """The pace of the latest reviews, and the seconds drilled since a moment.

    Reviews come oldest first. Those of a card that is not in `memories` are passed over.
    """
    answers, previous = [], float("-inf")
    for review in reviews:
        wait, previous = review.at - previous, review.at
        if memory := memories.get(review.card):
            seconds = wait if 0 < wait <= LONGEST_ANSWER else None
            answers.append(_Answer(review, review.at == memory.first_review, seconds))
    recent = answers[-RECENT_REVIEWS:]
    pace = Pace(
        _AT_FIRST.updated([it for it in recent if it.is_first]),
        _LATER.updated([it for it in recent if not it.is_first]),
    )
    spent = sum(
        it.seconds or (pace.at_first if it.is_first else pace.later).seconds
        for it in answers
        if it.review.at >= since
    )
    return pace, spent
