"""Working through today's plan, one line at a time."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Protocol

from fsrs import Rating

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line, Wording, dry_run_lines
from wordladder_tui.lesson.walkthrough import random_puzzle
from wordladder_tui.lesson.wordings import kept, reworded
from wordladder_tui.listening.listener import Listener
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.meaning.words import is_chinese
from wordladder_tui.practice.deck import Card
from wordladder_tui.practice.gaps import gaps_in, mark_gaps
from wordladder_tui.practice.marking import Marking, mark
from wordladder_tui.practice.plan import Plan
from wordladder_tui.practice.schedule import Memory
from wordladder_tui.practice.slips import SLIPS, SlipLog
from wordladder_tui.practice.timer import Clock
from wordladder_tui.problems.puzzle import Difficulty, Puzzle


class Mode(StrEnum):
    SAY = "say"
    TYPE = "type"
    GAP = "gap"


class Receipt(NamedTuple):
    """What it takes to undo a rating."""

    review: int
    card: str
    before: Memory | None
    after: Memory


class DrillStore(Protocol):
    @property
    def slips(self) -> SlipLog: ...
    def plan(self, now: float) -> Plan: ...
    def rate(self, card: str, rating: int, now: float) -> Receipt: ...
    def undo(self, receipt: Receipt) -> None: ...
    def save_wording(self, wording: Wording) -> None: ...


@dataclass(frozen=True)
class Question:
    card: Card
    mode: Mode
    """A dry run is said aloud, whatever the drill's mode."""
    new_left: int
    due_left: int
    puzzle: Puzzle | None = None
    """For a dry run."""
    draft: str = ""
    """What the answer starts as."""

    @property
    def gapped_text(self) -> str | None:
        return gaps_in(self.card.line).text if self.card.line and self.mode is Mode.GAP else None

    @property
    def model_lines(self) -> tuple[Line, ...]:
        if self.puzzle:
            return dry_run_lines(self.puzzle)
        return (self.card.line,) if self.card.line else ()


class _Rated(NamedTuple):
    receipt: Receipt
    question: Question
    mode: Mode
    extras: list[Card]


class Drill:
    """A verb that does not apply at the moment does nothing, so a doubled key is harmless."""

    def __init__(
        self,
        store: DrillStore,
        clock: Clock,
        take_seed: Callable[[], int],
        listener: Listener,
        on_start: Callable[[], object] = lambda: None,
    ) -> None:
        self._store, self._clock, self._listener = store, clock, listener
        self._take_seed, self._on_start = take_seed, on_start
        self._mode = Mode.SAY
        self._extras: list[Card] = []
        self._last: _Rated | None = None
        self.question: Question | None = None
        """None while the drill is stopped."""
        self.revealed = False
        self.marking: Marking | None = None
        """Of the answer, typed or heard."""

    def plan(self) -> Plan:
        """Read afresh each time, since the day may have turned, or another copy may have rated."""
        return self._store.plan(self._clock())

    @property
    def can_reveal(self) -> bool:
        return self.question is not None and self.question.mode is Mode.SAY and not self.revealed

    @property
    def can_answer(self) -> bool:
        return self.question is not None and not self.revealed and not self.can_reveal

    @property
    def can_speak(self) -> bool:
        if not self.question or self.question.mode is Mode.GAP:
            return False
        return self.question.mode is Mode.SAY or not self.revealed or self.can_correct

    @property
    def can_correct(self) -> bool:
        is_line = self.question and self.question.card.line
        return bool(is_line and self.marking and self.marking.heard)

    @property
    def suggested_rating(self) -> Rating | None:
        if self.marking:
            return self.marking.suggested_rating
        gave_up = self.revealed and self.question and self.question.mode is not Mode.SAY
        return Rating.Again if gave_up else None

    @property
    def can_keep(self) -> bool:
        """Whether the answer is a wording that the line does not have yet."""
        if not (self.marking and self.question and (line := self.question.card.line)):
            return False
        is_typed = self.question.mode is Mode.TYPE and not self.marking.heard
        return is_typed and line.stage != SLIPS and self.marking.corrected != line.text.en

    @property
    def can_undo(self) -> bool:
        return self._last is not None

    def start(self, mode: Mode) -> None:
        """On today's cards or, once they are done, on a few extra ones."""
        self._on_start()
        plan = self.plan()
        self._mode, self._extras = mode, [] if plan.cards else plan.extras()
        self._ask(self._next_question(plan))

    def reveal(self) -> None:
        if self.can_reveal:
            self.revealed = True

    async def answer(self, typed: str) -> None:
        """An empty answer gives up. One that is too long, or in Chinese, is an InputError."""
        if self.can_answer and (question := self.question) and (line := question.card.line):
            if is_chinese(typed):
                raise InputError("answer_in_chinese")
            if not typed.strip():
                self._reveal(question, None)
            elif question.mode is Mode.GAP:
                self._reveal(question, await mark_gaps(self._listener, line, typed))
            else:
                slips = self._store.slips
                marking = await mark(self._listener, line, typed, dismissed=slips.dismissed())
                # Copying out an old slip is not making a new one.
                if line.stage != SLIPS:
                    slips.remember(marking.said)
                self._reveal(question, marking)

    @property
    def can_dismiss(self) -> bool:
        return bool(self.marking and self.marking.repair and self.marking.repair.notes)

    def dismiss_notes(self) -> None:
        if self.marking and self.marking.repair:
            self._store.slips.dismiss(self.marking.repair.notes)
            self.marking = self.marking._replace(repair=None)

    async def rewrite(self) -> bool:
        """False if the listener has no better way to put the answer."""
        marking = self.marking
        if not (marking and (fluent := await self._listener.put_well(marking.said))):
            return False
        if marking is self.marking:
            self.marking = marking._replace(fluent=fluent)
        return True

    async def hear(self, text: str) -> None:
        """What the recognizer made of a take. A retake replaces it."""
        if self.can_speak and (question := self.question):
            line = question.card.line
            by_ear = Marking(text, Outcome.UNSURE, say("voice.compare_yourself"), None, heard=True)
            self._reveal(
                question, await mark(self._listener, line, text, heard=True) if line else by_ear
            )

    def _reveal(self, question: Question, marking: Marking | None) -> None:
        """The drill may have moved on while the listener was at work."""
        if question is self.question:
            self.marking, self.revealed = marking, True

    def correct(self) -> None:
        """What was heard is to be put right, and then counts as typed."""
        if self.can_correct and self.question and self.marking:
            draft = self.marking.said
            self._ask(replace(self.question, mode=Mode.TYPE, draft=draft))

    def keep_wording(self) -> None:
        """The answer becomes the line, with its grammar put right."""
        question, marking = self.question, self.marking
        if self.can_keep and question and marking and (line := question.card.line):
            wording = kept(question.card.problem, line, marking.corrected)
            self._store.save_wording(wording)
            card = question.card._replace(line=reworded(line, wording))
            self.question = replace(question, card=card)
            self.marking = marking._replace(outcome=Outcome.RIGHT, reason=say("meaning.kept"))

    def rate(self, rating: Rating) -> None:
        if not (self.question and self.revealed):
            return
        card = self.question.card
        receipt = self._store.rate(card.id, rating, self._clock())
        self._last = _Rated(receipt, self.question, self._mode, self._extras)
        self._extras = [extra for extra in self._extras if extra.id != card.id]
        self._ask(self._next_question(self.plan()))

    def accept(self) -> None:
        """Give the suggested rating."""
        if rating := self.suggested_rating:
            self.rate(rating)

    def undo(self) -> None:
        """Take back the last rating and ask its question again, even after a stop."""
        if last := self._last:
            self._store.undo(last.receipt)
            self._last, self._mode, self._extras = None, last.mode, last.extras
            self._ask(last.question)

    def stop(self) -> None:
        self._ask(None)

    def _ask(self, question: Question | None) -> None:
        self.question, self.revealed, self.marking = question, False, None

    def _next_question(self, plan: Plan) -> Question | None:
        if not (card := self._extras[0] if self._extras else plan.next_card()):
            return None
        left = {it.id for it in (*plan.cards, *self._extras)}
        new, due = len(left - plan.memories.keys()), len(left & plan.memories.keys())
        if card.line:
            return Question(card, self._mode, new, due)
        puzzle = random_puzzle(card.problem, Difficulty.EASY, self._take_seed())
        return Question(card, Mode.SAY, new, due, puzzle)
