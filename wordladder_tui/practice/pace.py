"""How long a line takes this learner, with its repeats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from fsrs import Rating, State

from wordladder_tui.practice.schedule import Memory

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
        """The expected time until the card is done for the day, through FSRS's steps."""
        seconds, chance = self.later
        again, hard, good, easy = (chance[rating] for rating in Rating)
        # A forgotten line repeats until it is Good or Easy.
        relearning = seconds / (good + easy)
        # A new line has two steps: Good climbs one, Hard stays, Again falls back and Easy ends.
        #   step_0 = seconds + (again + hard) * step_0 + good * step_1
        #   step_1 = seconds + again * step_0 + hard * step_1
        step_0 = seconds * (1 - hard + good) / ((good + easy) * (1 - hard) - good * again)
        step_1 = (seconds + again * step_0) / (1 - hard)
        if memory is None or not memory.was_rated:
            seconds, chance = self.at_first
            stays = chance[Rating.Again] + chance[Rating.Hard]
            return seconds + stays * step_0 + chance[Rating.Good] * step_1
        if memory.state == State.Learning:
            return step_0 if memory.step == 0 else step_1
        return relearning if memory.state == State.Relearning else seconds + again * relearning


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
