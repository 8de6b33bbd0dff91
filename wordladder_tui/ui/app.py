"""The app: its settings, its palette and its one screen."""

from textual import events
from textual.worker import WorkerFailed

from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.practice.timer import Clock
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.problems import interrupted_problems
from wordladder_tui.ui.keys import after
from wordladder_tui.ui.main_screen import MainScreen
from wordladder_tui.ui.messages import Watch
from wordladder_tui.ui.state import SharedState
from wordladder_tui.ui.type_ahead import TypeAhead, is_fresh_input
from wordladder_tui.ui.wrapping import break_lines_inside_chinese


class WordLadderApp(SharedState):
    CSS_PATH = "app.tcss"
    TITLE = "wordladder-tui"
    AUTO_FOCUS = None
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]

    content_error: ContentError | None = None

    def __init__(
        self,
        problem: Problem | None = None,
        *,
        language: Language | None = None,
        seed: int | None = None,
        opening: Watch | None = None,
        clock: Clock | None = None,
    ) -> None:
        """With no problem or language, those last chosen in the app."""
        break_lines_inside_chinese()
        super().__init__(problem, language, seed, clock or Clock())
        self._opening = opening
        self._type_ahead = TypeAhead(self, super().on_event)

    def get_default_screen(self) -> MainScreen:
        return MainScreen(self._opening)

    async def on_event(self, event: events.Event) -> None:
        if is_fresh_input(event):
            self._type_ahead.add(event)
        else:
            await super().on_event(event)

    def on_ready(self) -> None:
        for problem in map(load_problem, sorted(interrupted_problems(self.database))):
            key = "app.resume" if problem == self.problem else "app.resume_other"
            self.tell(say(key, problem=problem.title))

    def action_next_language(self) -> None:
        self.language = after(self.language, list(Language))

    def action_next_code_language(self) -> None:
        self.written_in = after(self.written_in, code_languages())

    def action_command_palette(self) -> None:
        from wordladder_tui.ui.palette import Palette

        if isinstance(self.screen, MainScreen):
            placeholder = say("app.palette").inline(self.language)
            self.push_screen(Palette(placeholder))

    async def action_quit(self) -> None:
        self.unless_it_loses_text(self.exit, self.database.has_unsaved)

    async def action_help_quit(self) -> None:  # type: ignore[override]
        """ctrl+c, where no text is selected."""
        await self.action_quit()

    def _handle_exception(self, error: Exception) -> None:
        """Content is read as it is needed, so a broken file can surface anywhere."""
        cause = error.error if isinstance(error, WorkerFailed) else error
        if isinstance(cause, ContentError) and not self.is_headless:
            self.content_error = cause
            self.exit()
        else:
            super()._handle_exception(error)
