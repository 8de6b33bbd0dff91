"""The state that all tabs share, and the base of every widget that shows words."""

import time
from pathlib import Path
from random import randrange

from textual.app import App
from textual.reactive import var
from textual.widget import Widget

from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.lesson.listings import DEFAULT_CODE_LANGUAGE, CodeLanguage, code_language
from wordladder_tui.lesson.phrase import Language, Phrase
from wordladder_tui.lesson.problems import Problem
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.timer import Clock, Countdown


class SharedState(App[None]):
    language = var(Language.BOTH, init=False)
    written_in: var[CodeLanguage] = var(lambda: code_language(DEFAULT_CODE_LANGUAGE), init=False)
    hints = var(HintState(), init=False)
    speed = var(1.0, init=False)
    puzzle: var[Puzzle] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, problem: Problem, seed: int | None = None, clock: Clock = time.time) -> None:
        super().__init__()
        self.problem = problem
        self.clock = clock
        self.countdown = Countdown(problem.minutes * 60, clock)
        self.set_reactive(SharedState.puzzle, problem.puzzles[0])
        self._next_seed = randrange(100_000) if seed is None else seed

    def take_seed(self) -> int:
        """The seed of the next random puzzle."""
        self._next_seed += 1
        return self._next_seed - 1

    def tell(self, phrase: Phrase, *, warning: bool = False) -> None:
        severity = "warning" if warning else "information"
        text = phrase.inline(self.language, "\n")
        self.notify(text, markup=False, severity=severity, timeout=10 if warning else 4)  # type: ignore[arg-type]


class Localized(Widget):
    """A widget that redraws its words when the language changes."""

    app: SharedState

    @property
    def language(self) -> Language:
        return self.app.language

    def on_mount(self) -> None:
        self.watch(self.app, "language", self.relabel)

    def relabel(self) -> None:
        self.refresh(layout=True)


def css_beside(module_file: str) -> str:
    """A module's .tcss. As DEFAULT_CSS, it is parsed only when its widget first appears."""
    return Path(module_file).with_suffix(".tcss").read_text(encoding="utf-8")
