"""Today's lines: the most useful ones that fit the learner's minutes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from math import ceil
from statistics import fmean
from typing import NamedTuple
from zlib import crc32

from wordladder_tui.lesson.script import Stage
from wordladder_tui.practice.deck import Card
from wordladder_tui.practice.pace import Pace
from wordladder_tui.practice.schedule import DAY, Memory, local_day, recall_on, start_of

USUAL_MINUTES, NEW_A_DAY = 20, 12
"""A longer drill has more new cards, in proportion."""
DAYS_FOR_THE_FRAMES = 12
"""With no interview date."""
MOST_FOR_NEW_FRAMES = 0.6
"""Of the minutes, ahead of the reviews."""
EXTRA_CARDS = 5
WEAKEST_NAMED = 3


class StageRecall(NamedTuple):
    stage: Stage
    recall: float
    """Over the whole stage, on the plan's `recall_day`. A card never rated counts as 0."""
    seen: int
    cards: int


@dataclass(frozen=True)
class Plan:
    deck: Sequence[Card]
    memories: Mapping[str, Memory]
    """Any that belong to no card of the deck are passed over."""
    now: float
    interview: date | None
    minutes_a_day: int = USUAL_MINUTES
    pace: Pace = field(default_factory=Pace)
    seconds_spent: float = 0
    """On drills, today."""
    set_aside: Collection[str] = ()
    """The cards that give their time to others, for this sitting."""

    @cached_property
    def today(self) -> date:
        return local_day(self.now)

    @cached_property
    def days_left(self) -> int | None:
        """None with no date, or once it has passed."""
        if self.interview is None or self.interview < self.today:
            return None
        return (self.interview - self.today).days

    @property
    def recall_day(self) -> date:
        """The interview day, or else tomorrow."""
        return self.today + DAY * (1 if self.days_left is None else self.days_left)

    @cached_property
    def cards(self) -> list[Card]:
        """What is left for today, most useful first."""
        chosen: list[Card] = []
        seconds = self._seconds_left
        for card in self._wanted:
            memory = self.memories.get(card.id)
            needed = self.pace.seconds_for(memory)
            # A line that is under way may use the last seconds, and no day is left empty.
            under_way = memory is not None and memory.is_repeating and seconds > 0
            opens_the_day = not chosen and self.seconds_spent == 0
            if not (needed <= seconds or under_way or opens_the_day):
                break
            chosen.append(card)
            seconds -= needed
        return chosen

    @property
    def due(self) -> list[Card]:
        return [card for card in self.cards if card.id in self.memories]

    @property
    def new(self) -> list[Card]:
        return [card for card in self.cards if card.id not in self.memories]

    @property
    def postponed(self) -> list[Card]:
        """Due, but beyond today's minutes."""
        return [card for card in self._wanted[len(self.cards) :] if card.id in self.memories]

    @cached_property
    def unseen(self) -> list[Card]:
        return self.most_useful_first(card for card in self.deck if card.id not in self.memories)

    @property
    def seconds(self) -> float:
        """The time that today's cards should take, with their repeats."""
        needed = sum(self.pace.seconds_for(self.memories.get(card.id)) for card in self.cards)
        return min(needed, self._seconds_left)

    @property
    def minutes(self) -> int:
        return ceil(self.seconds / 60)

    @property
    def minutes_spent(self) -> int:
        return round(self.seconds_spent / 60)

    def most_useful_first(self, cards: Iterable[Card]) -> list[Card]:
        """The one order in which lines get the learner's time. Ties keep the scripts' order."""

        def rank(card: Card) -> tuple[object, ...]:
            memory = self.memories.get(card.id)
            # Finish what is under way, and keep what is learned, before adding to it.
            urgency = 3 if memory is None else 0 if memory.is_repeating else 2
            urgency = 1 if card.id in self._frames_for_today else urgency
            order = -1 if card.carries_over else card.problem.file.order
            return urgency, not card.core, order, self._recall(card)

        return sorted(cards, key=rank)

    def next_card(self) -> Card | None:
        """A repeat waits for its moment while there is anything else to ask."""

        def ready_at(card: Card) -> float:
            memory = self.memories.get(card.id)
            return max(memory.due, self.now) if memory and memory.is_repeating else self.now

        return min(self.cards, key=ready_at, default=None)

    def extras(self) -> list[Card]:
        """For a learner who has finished today's cards and wants more."""
        waiting = self.most_useful_first([*self.postponed, *self.unseen])
        return (waiting or sorted(self.deck, key=self._recall))[:EXTRA_CARDS]

    @cached_property
    def stages(self) -> list[StageRecall]:
        groups: defaultdict[str, list[Card]] = defaultdict(list)
        for card in self.deck:
            groups[card.stage.id].append(card)
        rated = {card for card, memory in self.memories.items() if memory.was_rated}
        return [
            StageRecall(
                cards[0].stage,
                fmean(map(self._recall, cards)),
                len([card for card in cards if card.id in rated]),
                len(cards),
            )
            for cards in groups.values()
        ]

    def weakest_stages(self) -> list[Stage]:
        """Of the stages with core lines, those with the lowest recall, once anything is rated."""
        if not any(it.seen for it in self.stages):
            return []
        with_core = {card.stage.id for card in self.deck if card.core}
        ranked = sorted(self.stages, key=lambda it: it.recall)
        return [it.stage for it in ranked if it.stage.id in with_core][:WEAKEST_NAMED]

    @property
    def _seconds_left(self) -> float:
        return max(self.minutes_a_day * 60 - self.seconds_spent, 0)

    @cached_property
    def _wanted(self) -> list[Card]:
        """Today's cards, if time were no object."""
        known = [card for card in self.deck if card.id in self.memories]
        tomorrow, met_today = start_of(self.today + DAY), self.met_today
        due = [it for it in known if self.memories[it.id].due < tomorrow or self._last_call(it)]
        share = NEW_A_DAY * max(self.minutes_a_day, USUAL_MINUTES) // USUAL_MINUTES
        if self.days_left is not None:
            # The last day is kept free, so that even the last new cards come back once.
            days = max(self.days_left - 1, 1)
            share = max(share, ceil((len(self.unseen) + met_today) / days))
        wanted = [*due, *self.unseen[: max(share - met_today, 0)]]
        return self.most_useful_first(it for it in wanted if it.id not in self.set_aside)

    @cached_property
    def _frames_for_today(self) -> set[str]:
        """These go ahead of the reviews, which would otherwise leave no time to meet them all."""
        midnight, general = start_of(self.today), [it.id for it in self.deck if it.carries_over]
        unseen = [card for card in general if card not in self.memories]
        known = (self.memories[card] for card in general if card in self.memories)
        met_today = sum((memory.first_review or 0) >= midnight for memory in known)
        days = DAYS_FOR_THE_FRAMES if self.days_left is None else max(self.days_left - 1, 1)
        affordable = MOST_FOR_NEW_FRAMES * self.minutes_a_day * 60 / self.pace.seconds_for(None)
        share = ceil(min((len(unseen) + met_today) / min(days, DAYS_FOR_THE_FRAMES), affordable))
        return {*unseen[: max(share - met_today, 0)]}

    @property
    def met_today(self) -> int:
        midnight = start_of(self.today)
        known = (self.memories[card.id] for card in self.deck if card.id in self.memories)
        return sum((memory.first_review or 0) >= midnight for memory in known)

    def _last_call(self, card: Card) -> bool:
        """Whether the card is brought forward into the last two days before the interview."""
        memory = self.memories[card.id]
        if self.days_left is None or self.days_left > 2 or memory.last_review is None:
            return False
        eve = self.recall_day - DAY
        last = local_day(memory.last_review)
        if last < eve - DAY:
            # Half of them on each day.
            return self.today >= eve or crc32(card.id.encode()) % 2 == 1
        met_late = (memory.first_review or 0) >= start_of(eve - DAY)
        return met_late and last < eve <= self.today

    def _recall(self, card: Card) -> float:
        return recall_on(self.recall_day, self.memories.get(card.id))
