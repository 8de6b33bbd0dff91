"""What opens over a mock: the choice of one, the problem, and talk while coding."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.mock.mock import Mock
from wordladder_tui.mock.record import MockMode
from wordladder_tui.practice.budget import MOCK_MINUTES
from wordladder_tui.ui.dialogs.dialog import Dialog, Menu, Reader
from wordladder_tui.ui.interview.conversation import Conversation
from wordladder_tui.ui.interview.speaking import SpeaksForInterviewer, Talks, Translates
from wordladder_tui.ui.interview.transcript import draw_problem, draw_turns
from wordladder_tui.ui.text import MUTED, lines, paragraphs, stacked
from wordladder_tui.ui.widgets.code_view import code_block
from wordladder_tui.ui.widgets.prose import Drawing, Prose


class MockChoice(NamedTuple):
    mode: MockMode
    minutes: int
    is_surprise: bool = False


def mock_menu() -> Menu[MockChoice]:
    def row(choice: MockChoice) -> Drawing:
        mode, minutes, is_surprise = choice
        key = "interview.surprise" if is_surprise else "interview.choice"
        name = say(key, mode=say(f"interview.{mode}"), minutes=minutes)
        about = say(
            "interview.about_surprise" if is_surprise else f"interview.about_{mode}_{minutes}"
        )
        return lambda language, _: lines(
            Content.styled(name.inline(language, "  "), "bold"), stacked(about, language, MUTED)
        )

    choices = [MockChoice(mode, minutes) for mode in MockMode for minutes in MOCK_MINUTES]
    choices += [MockChoice(MockMode.REAL, minutes, is_surprise=True) for minutes in MOCK_MINUTES]
    rows = [(row(choice), choice) for choice in choices]
    return Menu(say("interview.which"), rows)


class Papers(Reader, Translates):
    """The learner's code under the question about it, and the statement."""

    def __init__(self, mock: Mock) -> None:
        is_hidden = mock.record.is_surprise
        super().__init__(
            say("interview.a_surprise") if is_hidden else mock.problem.title, self._draw
        )
        self._mock = mock

    def _draw(self, language: Language, width: int) -> Content:
        mock, parts = self._mock, []
        if code := mock.own_code:
            asked = [mock.stage.question] if mock.stage.question else []
            parts = [draw_turns(mock, asked, language, width), code_block(code, width)]
        return paragraphs(*parts, draw_problem(mock, language, width))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "translate":
            turn = self._mock.record.handing_over
            return self._mock.record.is_real and bool(turn and not turn.translated)
        return super().check_action(action, parameters)

    def action_translate(self) -> None:
        self._mock.translate(self._mock.record.handing_over)
        self.query_one("#box Prose", Prose).refresh(layout=True)
        self.refresh_bindings()


class Talk(Dialog[None], SpeaksForInterviewer, Translates, Talks):
    DEFAULT_CSS = "Talk Conversation { height: 14; }"

    def __init__(self, mock: Mock) -> None:
        super().__init__(mock.title)
        self._mock = mock

    def body(self) -> ComposeResult:
        yield Conversation(self._mock)

    def action_talk(self) -> None:
        self.action_close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "translate":
            return self._mock.record.is_real
        return super().check_action(action, parameters)

    def action_translate(self) -> None:
        self._mock.translate()
        self.query_one(Conversation).show_latest()
