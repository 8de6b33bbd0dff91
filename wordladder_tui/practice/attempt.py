"""One go at a problem: in progress, and once it is over."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.timer import Clock, Countdown
from wordladder_tui.problems.problem import Problem

if TYPE_CHECKING:
    from wordladder_tui.judge.report import Report


class SavedAttempt(Struct, frozen=True):
    hints: HintState = HintState()
    worked: bool = False
    solved: bool = False
    seconds: float = 0
    minutes: int | None = None
    """On the clock, if not the problem's own."""
    revision: int = 0
    """Rises with each save, so that a copy of the app can tell when it is behind."""

    @property
    def begun(self) -> bool:
        """Reading the problem is not yet an attempt. A hint, an edit or a run is."""
        return self.worked or self.hints.used > 0


AttemptKind = Literal["practice", "interview"]


class PastAttempt(NamedTuple):
    problem: str
    kind: AttemptKind
    ended: float
    seconds: float
    hints: int
    solved: bool


AttemptUpdate = Callable[[SavedAttempt], tuple[SavedAttempt, PastAttempt | None]]


class AttemptStore(Protocol):
    def attempt(self) -> SavedAttempt: ...

    def update_attempt(self, update: AttemptUpdate) -> SavedAttempt:
        """In one transaction: the new state, and what it adds to the history."""


class Attempt:
    """Each verb is saved at once, on top of whatever another copy of the app has saved."""

    def __init__(self, problem: Problem, store: AttemptStore, clock: Clock) -> None:
        self._problem, self._store, self._clock = problem, store, clock
        self._saved = store.attempt()
        self.countdown = Countdown(self._allowed, clock, self._saved.seconds, self._saved.solved)
        self.countdown.waiting = not self._saved.begun

    @property
    def hints(self) -> HintState:
        return self._saved.hints

    @property
    def is_under_way(self) -> bool:
        return self._saved.begun and not self._saved.solved

    @property
    def _allowed(self) -> int:
        return (self._saved.minutes or self._problem.file.minutes) * 60

    def reveal_hint(self) -> None:
        hints = self.hints.one_more()
        self._change(lambda it: replace(it, hints=hints.remembering(it.hints)))

    def hide_hints(self) -> None:
        self._change(lambda it: replace(it, hints=it.hints.hidden()))

    def note_edit(self) -> None:
        if not self._saved.worked:
            self._change(lambda it: replace(it, worked=True))

    def note_report(self, report: "Report", *, submitted: bool) -> bool:
        """True for an accepted submission. The first one ends the attempt."""
        solved = submitted and report.verdict.is_solving
        self._change(lambda it: replace(it, worked=True, solved=it.solved or solved))
        return solved

    def finish(self) -> None:
        """On the learner's word, where the judge cannot tell."""
        self._change(lambda it: replace(it, worked=True, solved=True))

    def start_again(self, minutes: int | None = None) -> None:
        """One that was under way counts as failed. The clock waits for the next to begin."""
        self._change(lambda _: SavedAttempt(minutes=minutes), giving_up=True)
        self.countdown.pause(False)
        self.countdown.waiting = True

    def save_time(self) -> None:
        if self._saved.begun and self.countdown.spent > self._saved.seconds:
            self._change(lambda it: it)

    def _change(
        self, change: Callable[[SavedAttempt], SavedAttempt], *, giving_up: bool = False
    ) -> None:
        def update(stored: SavedAttempt) -> tuple[SavedAttempt, PastAttempt | None]:
            mine = replace(self._saved, seconds=self.countdown.spent)
            before = stored if stored.revision > mine.revision else mine
            after = replace(change(before), revision=before.revision + 1)
            if before.solved or not (after.solved or (giving_up and before.begun)):
                return after, None
            outcome = (before.seconds, before.hints.used, after.solved)
            return after, PastAttempt(self._problem.id, "practice", self._clock(), *outcome)

        self._saved = self._store.update_attempt(update)
        self.countdown.seconds = self._allowed
        self.countdown.set(self._saved.seconds, stopped=self._saved.solved)
        self.countdown.waiting &= not self._saved.begun
