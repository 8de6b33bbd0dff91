"""The app: its settings, its palette and its one screen."""

from textual import events, work
from textual.worker import WorkerFailed

from wordladder_tui.base.content import ContentError
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import explain, say
from wordladder_tui.practice.task import Chore
from wordladder_tui.practice.timer import Clock
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.problems import half_done, is_a_surprise, is_first_launch
from wordladder_tui.ui.keys import after, key
from wordladder_tui.ui.main_screen import MainScreen
from wordladder_tui.ui.messages import Watch
from wordladder_tui.ui.state import SharedState
from wordladder_tui.ui.type_ahead import TypeAhead, is_fresh_input
from wordladder_tui.ui.wrapping import break_lines_inside_chinese


class WordLadderApp(SharedState):
    CSS_PATH = "app.tcss"
    TITLE = "wordladder-tui"
    AUTO_FOCUS = None
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [key("f8", "switch_microphone", "microphone", show=False, priority=True)]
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
        self._opening, self._is_problem_given = opening, problem is not None
        self._type_ahead = TypeAhead(self, super().on_event)

    def get_default_screen(self) -> MainScreen:
        """What was left half done comes first. Otherwise the first launch alone skips Today."""
        unfinished = half_done(self.database, self.problem)
        if self._is_problem_given:
            is_hidden = is_a_surprise(self.database, self.problem)
            return MainScreen("interview" if is_hidden else "problem", self._opening)
        if unfinished and (problem := unfinished[0].problem):
            self.switch_problem(problem)
            return MainScreen("interview" if unfinished[0].chore is Chore.MOCK else "code")
        return MainScreen("problem" if is_first_launch(self.database) else "today")

    async def on_event(self, event: events.Event) -> None:
        if is_fresh_input(event):
            self._type_ahead.add(event)
        else:
            await super().on_event(event)

    def action_next_language(self) -> None:
        self.language = after(self.language, list(Language))

    @work(group="asking")
    async def action_choose_code_language(self) -> None:
        from wordladder_tui.ui.dialogs.settings import ask_for_code_language

        await ask_for_code_language(self)

    def action_switch_microphone(self) -> None:
        try:
            self.voice.switch_microphone()
        except InputError as error:
            self.tell(explain(error), "warning")
        else:
            self.tell(say("voice.is_on" if self.settings.microphone_on else "voice.is_off"))

    def action_command_palette(self) -> None:
        from wordladder_tui.ui.palette import Palette

        if not isinstance(self.screen, Palette):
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
