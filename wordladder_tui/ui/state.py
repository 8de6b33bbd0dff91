"""The state that all tabs share."""

from collections.abc import Callable
from functools import cached_property
from random import randrange
from typing import TYPE_CHECKING

from msgspec import structs
from textual.app import App
from textual.notifications import SeverityLevel
from textual.reactive import Reactive, var

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.attempt import Attempt
from wordladder_tui.practice.task import Task
from wordladder_tui.practice.timer import SAVE_SECONDS, Clock
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import CodeLanguage, code_language
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.store.database import Database
from wordladder_tui.store.problems import ProblemStore
from wordladder_tui.store.settings import load_settings, save_setting
from wordladder_tui.ui.hint_holder import HintHolder
from wordladder_tui.ui.unsaved import has_unsaved_text
from wordladder_tui.ui.voice.control import Voice

if TYPE_CHECKING:
    from wordladder_tui.listening.listener import Listener
    from wordladder_tui.mock.mock import Mock
    from wordladder_tui.practice.day import Day
    from wordladder_tui.store.slips import SlipStore


class SharedState(App[None], HintHolder):
    """Loaded from the database, and saved to it as it changes."""

    language = var(Language.BOTH, init=False)
    written_in: Reactive[CodeLanguage] = var(None, init=False)  # type: ignore[arg-type]
    puzzle: var[Puzzle | None] = var(None, init=False)
    day: var["Day | None"] = var(None, init=False)
    """None until the first screen is painted, unless that is Today."""
    speed = var(1.0, init=False)
    database_trouble: var[Phrase | None] = var(None, init=False)
    draft_trouble: var[Phrase | None] = var(None, init=False)

    def __init__(
        self, problem: Problem | None, language: Language | None, seed: int | None, clock: Clock
    ) -> None:
        super().__init__()
        self.clock = clock
        self.voice = Voice(self)
        self._warning_ends = 0.0
        self._next_seed = randrange(100_000) if seed is None else seed
        self.database = Database()
        self.mock: Mock | None = None
        """The one being sat, while it is on screen."""
        self.settings = load_settings(self.database)
        self.set_reactive(SharedState.language, language or self.settings.language)
        self.set_reactive(SharedState.written_in, code_language(self.settings.code_language))
        self.set_reactive(SharedState.speed, self.settings.speed)
        self.load_problem(problem or load_problem(self.settings.problem))

    def on_mount(self) -> None:
        def show_trouble() -> None:
            self.database_trouble = self.database.trouble

        self.database.on_trouble = show_trouble
        show_trouble()
        if self.settings.theme in self.available_themes:
            self.theme = self.settings.theme
        self.watch(self, "theme", self._save_theme, init=False)
        self.set_interval(SAVE_SECONDS, self.save_time)
        # With the app off the screen, nothing would say that the microphone is open.
        self.app_suspend_signal.subscribe(self, self._silence, immediate=True)

    def _silence(self, _: object = None) -> None:
        self.voice.hush()
        self.voice.reopen()

    def on_unmount(self) -> None:
        self.voice.hush()
        self.database.on_trouble = lambda: None
        self.attempt.save_time()
        self.database.close()

    def load_problem(self, problem: Problem) -> None:
        self.problem, self.saved = problem, ProblemStore(self.database, problem)
        self.attempt = Attempt(problem, self.saved, self.clock)
        self.set_reactive(SharedState.puzzle, self.saved.puzzle())
        self.set_reactive(SharedState.hints, self.attempt.hints)

    def switch_problem(self, problem: Problem) -> None:
        if problem is not self.problem:
            self.attempt.save_time()
            self.load_problem(problem)
            save_setting(self.database, "problem", problem.id)

    def load_day(self) -> "Day":
        """Afresh: a problem may have been solved, or the day may have turned."""
        from wordladder_tui.store.day import load_day

        return self.keep_day(load_day(self.database, self.clock()))

    def keep_day(self, day: "Day") -> "Day":
        from wordladder_tui.store.day import save_day

        save_day(self.database, day)
        self.day = day
        return day

    @property
    def solving(self) -> Task | None:
        """Today's task on the problem in hand, unless its attempt is over."""
        is_over = self.attempt.countdown.stopped
        return self.day.open_on(self.problem) if self.day and not is_over else None

    def finish(self, task: Task) -> None:
        """If it is one of today's, the next is offered."""
        before, day = self.day, self.keep_day(self.load_day().finish(task))
        if before and before.open_like(task) and not day.open_like(task):
            offer = (
                say("day.up_next", task=day.current.title)
                if day.current
                else say("day.that_is_all")
            )
            self.tell(offer)

    def is_first_time_asking(self, subject: str) -> bool:
        asked = self.settings.asked_for
        self.change_settings(asked_for=asked | {subject})
        return subject not in asked

    def change_settings(self, **changes: object) -> None:
        self.settings = structs.replace(self.settings, **changes)
        for name, value in changes.items():
            save_setting(self.database, name, value)

    @property
    def hinted(self) -> Attempt:
        return self.attempt

    def save_time(self) -> None:
        self.attempt.save_time()
        self.hints = self.attempt.hints
        if self.mock:
            self.mock.save_time()

    def start_new_attempt(self, minutes: int | None = None) -> None:
        self.attempt.start_again(minutes)
        self.hints, self.puzzle = self.attempt.hints, next(iter(self.problem.puzzles), None)

    def watch_puzzle(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            self.saved.save_puzzle(puzzle)

    def watch_language(self, language: Language) -> None:
        save_setting(self.database, "language", language)

    def watch_written_in(self, language: CodeLanguage) -> None:
        save_setting(self.database, "code_language", language.id)

    def watch_speed(self, speed: float) -> None:
        save_setting(self.database, "speed", speed)

    def _save_theme(self, theme: str) -> None:
        save_setting(self.database, "theme", theme)

    def _warn(self, reason: Phrase | None) -> None:
        if reason:
            self.tell(reason, "warning")

    watch_database_trouble = watch_draft_trouble = _warn

    def unless_it_loses_text(self, go_on: Callable[[], object], is_unsaved: bool = False) -> None:
        """Go on at once, or else if the learner agrees to lose what is not saved."""
        from wordladder_tui.ui.dialogs.dialog import Confirm

        def answered(agreed: bool | None) -> None:
            if agreed:
                go_on()

        if not (is_unsaved or any(map(has_unsaved_text, self.screen_stack))):
            go_on()
        elif self.screen.id != "unsaved":
            question = Confirm(say("app.unsaved"), say("app.confirm_unsaved"))
            question.id = "unsaved"
            self.push_screen(question, answered)

    @cached_property
    def listener(self) -> "Listener":
        from wordladder_tui.coach.listener import CoachListener

        return CoachListener(lambda: load_settings(self.database).coach, self._warn)

    @cached_property
    def slips(self) -> "SlipStore":
        from wordladder_tui.store.slips import SlipStore

        return SlipStore(self.database, self.clock)

    def take_seed(self) -> int:
        """The seed of the next random puzzle."""
        self._next_seed += 1
        return self._next_seed - 1

    def tell(self, phrase: Phrase, severity: SeverityLevel = "information") -> None:
        text = phrase.inline(self.language, "\n")
        seconds = 3 + len(text) / (30 if severity == "information" else 15)
        if any(notice.message == text for notice in self._notifications):
            return
        self.notify(text, markup=False, severity=severity, timeout=seconds)
        if severity != "information":
            self._warning_ends = max(self._warning_ends, self.clock.awake() + seconds)

    def drop_notices(self) -> None:
        """They are about what was on screen. A warning stays until its time is up."""
        if self.clock.awake() >= self._warning_ends:
            self.clear_notifications()
