"""One scenario at a time: its answers against the clock, then the model and a rating."""

from collections.abc import Mapping
from typing import Protocol

from fsrs import Rating

from wordladder_tui.base.errors import InputError
from wordladder_tui.grammar.repair import Repair
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.meaning.words import is_chinese
from wordladder_tui.practice.drill import Receipt
from wordladder_tui.practice.marking import checked_answer
from wordladder_tui.practice.schedule import Memory
from wordladder_tui.practice.slips import SlipLog, proofread
from wordladder_tui.practice.timer import Clock, Countdown
from wordladder_tui.practice.which_pattern.catalog import Part, Scenario, scenarios
from wordladder_tui.practice.which_pattern.today import today_of
from wordladder_tui.practice.which_pattern.verdicts import Assessment, verdicts_on

SECONDS = 120


class CardStore(Protocol):
    def memories(self) -> Mapping[str, Memory]: ...
    def rate(self, card: str, rating: int, now: float) -> Receipt: ...
    def undo(self, receipt: Receipt) -> None: ...


class Exercise:
    """One go at a scenario."""

    def __init__(self, card: str, clock: Clock) -> None:
        self.card = card
        self.scenario: Scenario = scenarios()[card]
        self.countdown = Countdown(SECONDS, clock)
        self.answers: dict[Part, str] = {}
        """Empty for a part that was skipped."""
        self.verdicts: dict[Part, Assessment] = {}
        self.revealed = False
        self.repair: Repair | None = None
        """Of the reason, which is the one part that is a whole sentence."""

    async def proofread(self, slips: SlipLog) -> None:
        if self.revealed and not self.repair and (reason := self.answers.get(Part.REASON)):
            self.repair = await proofread(slips, reason)

    @property
    def suggested_rating(self) -> Rating | None:
        """None unless it is sure. Overtime costs nothing."""
        outcomes = [it.outcome for it in self.verdicts.values()]
        if Outcome.WRONG in outcomes:
            return Rating.Again
        return Rating.Good if outcomes.count(Outcome.RIGHT) == len(self.scenario.parts) else None


class WhichPatternDrill:
    """A verb that does not apply at the moment does nothing, so a doubled key is harmless."""

    def __init__(self, store: CardStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._last: tuple[Receipt, Exercise] | None = None
        self.turn: Exercise | None = None
        """None once today's are done."""
        self._go_on()

    @property
    def asking(self) -> Part | None:
        if not self.turn or self.turn.revealed:
            return None
        return next(part for part in self.turn.scenario.parts if part not in self.turn.answers)

    @property
    def can_rate(self) -> bool:
        return self.turn is not None and self.turn.revealed

    @property
    def can_undo(self) -> bool:
        return self._last is not None

    @property
    def can_take_extra(self) -> bool:
        return self.turn is None and bool(self.today.extras)

    def answer(self, typed: str) -> None:
        """Nothing skips the part. An answer that is too long, or in Chinese, is an InputError."""
        if self.turn and (part := self.asking):
            if is_chinese(typed):
                raise InputError("answer_in_chinese")
            self.turn.answers[part] = checked_answer(typed) if typed.strip() else ""
            if len(self.turn.answers) == len(self.turn.scenario.parts):
                self._reveal(self.turn)

    def reveal(self, typed: str = "") -> None:
        """`typed` is an answer that was not sent yet."""
        self.answer(typed)
        if self.turn and self.asking:
            self._reveal(self.turn)

    def rate(self, rating: Rating) -> None:
        if self.turn and self.can_rate:
            self._last = self._store.rate(self.turn.card, rating, self._clock()), self.turn
            self._go_on()

    def accept(self) -> None:
        """Give the suggested rating."""
        if self.turn and (rating := self.turn.suggested_rating):
            self.rate(rating)

    def undo(self) -> None:
        """Take back the last rating, and show its answers again."""
        if self._last:
            (receipt, self.turn), self._last = self._last, None
            self._store.undo(receipt)
            self.today = today_of(self._store.memories(), self._clock())

    def take_extra(self) -> None:
        if self.can_take_extra:
            self.turn = Exercise(self.today.extras[0], self._clock)

    def _reveal(self, turn: Exercise) -> None:
        turn.countdown.pause()
        turn.verdicts, turn.revealed = verdicts_on(turn.scenario, turn.answers), True

    def _go_on(self) -> None:
        self.today = today_of(self._store.memories(), self._clock())
        card = next(iter(self.today.due + self.today.new), None)
        self.turn = Exercise(card, self._clock) if card else None
