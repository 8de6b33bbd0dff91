"""The one drill: it picks each card's form, takes its answer, and rates it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple, Protocol

from fsrs import Rating

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Stage, Wording
from wordladder_tui.lesson.walkthrough import random_puzzle
from wordladder_tui.lesson.wordings import kept, reworded
from wordladder_tui.listening.listener import Listener
from wordladder_tui.listening.rubric import RETELLING
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.deck import Card
from wordladder_tui.practice.exercises.exercise import Exercise, Form, Means
from wordladder_tui.practice.exercises.lines import (
    DryRunExercise,
    LineExercise,
    ListeningExercise,
    form_for,
)
from wordladder_tui.practice.exercises.pattern import PatternExercise
from wordladder_tui.practice.exercises.retelling import MINUTES, rounds_of
from wordladder_tui.practice.fluency import SpeechLog
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.pace import MOST_ASKINGS
from wordladder_tui.practice.plan import Plan
from wordladder_tui.practice.schedule import Memory
from wordladder_tui.practice.slips import SlipLog
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.practice.timer import Clock
from wordladder_tui.practice.which_pattern.today import scenarios_for_today
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Difficulty

UNDECIDED = Rating.Hard
"""Where nothing can be suggested. It brings the card back soon, and claims little."""


class Receipt(NamedTuple):
    """What it takes to undo a rating."""

    review: int
    card: str
    before: Memory | None
    after: Memory


class DrillStore(Protocol):
    @property
    def slips(self) -> SlipLog: ...

    @property
    def speech(self) -> SpeechLog: ...

    def plan(self, now: float) -> Plan: ...

    def memories(self) -> Mapping[str, Memory]: ...

    def script(self, problem: Problem) -> dict[str, Stage]: ...

    def rate(self, card: str, rating: int, now: float) -> Receipt: ...

    def undo(self, receipt: Receipt) -> None: ...

    def save_wording(self, wording: Wording) -> None: ...


class Drill:
    """A verb that does not apply at the moment does nothing, so a doubled key is harmless."""

    def __init__(
        self,
        store: DrillStore,
        clock: Clock,
        take_seed: Callable[[], int],
        listener: Listener,
        has_voice: Callable[[], bool] = lambda: False,
    ) -> None:
        self._store, self._take_seed, self._has_voice = store, take_seed, has_voice
        self._means = Means(listener, store.slips, store.speech, clock)
        self._coming: Iterator[Exercise] = iter(())
        self._last: tuple[Receipt, Exercise] | None = None
        self.task = Task(Chore.DRILL, 0)
        self.was_tried = False
        """Whether any of the task has been answered."""
        self.exercise: Exercise | None = None
        """None while the drill is stopped."""
        self.left: Phrase | None = None
        """How much of the task is still to come."""

    def plan(self) -> Plan:
        """Read afresh each time, since the day may have turned, or another copy may have rated."""
        return self._store.plan(self._means.clock())

    def start(self, task: Task) -> None:
        """Today's cards, the patterns to name, or a retelling."""
        self.task, self.was_tried, self.left, self._last = task, False, None, None
        if task.problem:
            self._coming = rounds_of(task.problem, self._store.script(task.problem), self._means)
        else:
            self._coming = self._patterns() if task.chore is Chore.WHICH_PATTERN else self._cards()
        self.exercise = next(self._coming, None)

    def stop(self) -> None:
        self.exercise = None

    async def answer(self, text: str, heard: Heard | None = None) -> None:
        """Nothing at all reveals the card. Too much, or Chinese, is an InputError."""
        if self.exercise and not self.exercise.revealed:
            await self.exercise.answer(text, heard)
            self.was_tried |= bool(text.strip())

    def rate(self, rating: Rating) -> None:
        """And go on. A round that is not rated only goes on."""
        if not ((exercise := self.exercise) and exercise.revealed):
            return
        if exercise.card:
            self._last = self._store.rate(exercise.card, rating, self._means.clock()), exercise
        self.was_tried, self.exercise = True, next(self._coming, None)

    @property
    def can_undo(self) -> bool:
        return self._last is not None

    def undo(self) -> None:
        """Take back the last rating and show its answer again, even after a stop."""
        if self._last:
            (receipt, self.exercise), self._last = self._last, None
            self._store.undo(receipt)

    # The learner's own sentence

    def confirm_heard(self) -> None:
        """They did say that, so its slips are theirs."""
        if self.exercise and self.exercise.unconfirmed:
            self._store.slips.remember(self.exercise.unconfirmed)
            self.exercise.unconfirmed = ""

    def dismiss_notes(self) -> None:
        if (exercise := self.exercise) and exercise.marking and exercise.repair:
            self._store.slips.dismiss(exercise.repair.notes)
            exercise.marking, exercise.unconfirmed = exercise.marking._replace(repair=None), ""

    async def rewrite(self) -> bool:
        """False if the listener has no better way to put the answer."""
        if not ((exercise := self.exercise) and (marking := exercise.marking)):
            return False
        fluent = await self._means.listener.put_well(marking.said)
        if marking is exercise.marking:
            exercise.marking = marking._replace(fluent=fluent)
        return bool(fluent)

    @property
    def can_keep(self) -> bool:
        """Whether the answer is a typed wording that the line does not have yet."""
        exercise = self.exercise
        if not (isinstance(exercise, LineExercise) and (marking := exercise.marking)):
            return False
        is_their_own = exercise.form in (Form.CUE, Form.SHADOWING) and not marking.heard
        return is_their_own and marking.corrected != exercise.line.text.en

    def keep_wording(self) -> None:
        """The answer becomes the line, with its grammar put right. It may be an InputError."""
        if self.can_keep and isinstance(exercise := self.exercise, LineExercise):
            assert exercise.marking and exercise.problem
            wording = kept(exercise.problem, exercise.line, exercise.marking.corrected)
            self._store.save_wording(wording)
            exercise.line, reason = reworded(exercise.line, wording), say("meaning.kept")
            exercise.marking = exercise.marking._replace(outcome=Outcome.RIGHT, reason=reason)

    # What comes next

    def _cards(self) -> Iterator[Exercise]:
        """Once today's are done, a few extra ones."""
        plan = self.plan()
        extras = [] if plan.cards else plan.extras()
        for place, extra in enumerate(extras):
            self.left = say("rehearse.left", count=len(extras) - place)
            yield self._exercise_for(extra, plan.memories.get(extra.id))
            plan = self.plan()
        asked = Counter[str]()
        while card := plan.next_card():
            # In minutes, since more cards fit as the learner proves quick.
            self.left = say("rehearse.minutes_left", count=max(plan.minutes, 1))
            asked[card.id] += 1
            yield self._exercise_for(card, plan.memories.get(card.id))
            plan = replace(self.plan(), set_aside={it for it in asked if asked[it] >= MOST_ASKINGS})

    def _patterns(self) -> Iterator[Exercise]:
        cards = scenarios_for_today(self._store.memories(), self._means.clock())
        for place, card in enumerate(cards):
            self.left = say("rehearse.left", count=len(cards) - place)
            yield PatternExercise(card, self._means)

    def _exercise_for(self, card: Card, memory: Memory | None) -> Exercise:
        problem, means = card.problem, self._means
        if card.stage.id == RETELLING:
            return next(rounds_of(problem, self._store.script(problem), means, MINUTES[-1:]))
        if not card.line:
            puzzle = random_puzzle(problem, Difficulty.EASY, self._take_seed())
            assert puzzle, "a dry run is a card only where there are examples"
            return DryRunExercise(card, puzzle, means)
        form = form_for(card.line, memory, has_voice=self._has_voice())
        if form is Form.LISTENING:
            return ListeningExercise.of(card, card.line, self._store.script(problem), means)
        return LineExercise(card, card.line, form, means)
