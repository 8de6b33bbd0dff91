"""What the learner works with in each stage of the interview."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.lesson.script import DRY_RUN, EDGE_CASES
from wordladder_tui.meaning.words import spoken_words
from wordladder_tui.practice.mock.mock import Mock
from wordladder_tui.practice.mock.record import CLARIFY, CODE, EdgeCase
from wordladder_tui.ui.code.results import one_line
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.explorer.graph_view import GraphView
from wordladder_tui.ui.explorer.view import View
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.messages import WatchSearch
from wordladder_tui.ui.problem.statement import Statement, arguments
from wordladder_tui.ui.text import BAD, GOOD, MUTED, hanging, heading, lines, paragraphs, stacked
from wordladder_tui.ui.widgets.predictor import Predictor, feedback
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import LineBox


class Room(Vertical, Localized):
    def __init__(self, mock: Mock) -> None:
        super().__init__()
        self.mock = mock

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """A letter typed here is part of an answer, even where there is no box for it."""
        return bool(character and character.isprintable())

    def take_focus(self) -> None:
        """The last thing that can be typed into or scrolled."""
        usable = [it for it in self.screen.focus_chain if self in it.ancestors]
        if usable:
            usable[-1].focus()


class Speaking(Room):
    """The learner talks, with the problem in sight but not its limits."""

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Statement(self.mock.problem, in_interview=True)


class Conversation(Room):
    """A transcript that grows above a box to type in."""

    def on_mount(self) -> None:
        self._show_latest()

    def _show_latest(self) -> None:
        self.query_one(Prose).refresh(layout=True)
        self.query_one(VerticalScroll).scroll_end(animate=False)


class Clarifying(Conversation):
    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Prose(self._draw)
        yield LineBox()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if question := printable(event.value.strip()):
            self.mock.ask(question)
            event.input.clear()
            self._show_latest()

    def _draw(self, language: Language, _: int) -> Content:
        exchanges = (self._exchange(question, language) for question in self.mock.questions)
        return paragraphs(*exchanges, stacked(say("interview.type_question"), language, MUTED))

    def _exchange(self, question: str, language: Language) -> Content:
        rows = []
        for _, reply, line in self.mock.answers(question):
            rows.append(stacked(reply, language.for_speech))
            if line and spoken_words(line.text.en) != spoken_words(question):
                model = say("interview.model_question", question=line.text.en)
                rows.append(Content.styled(model.short(language), MUTED))
        if not rows:
            cues = (it.cue for it in self.mock.script[CLARIFY].lines if it.cue)
            topics = Phrase.joined(cues, "; ", "、")
            rows.append(stacked(say("interview.puzzled", topics=topics), language, MUTED))
        return lines(Content.styled(f"> {question}", "bold"), *rows)


class Coding(Room):
    def compose(self) -> ComposeResult:
        with VerticalScroll(id="beside", can_focus=False):
            yield Statement(self.mock.problem, in_interview=True)
        yield Workbench(self.mock.problem, self.mock.record.draft_name)

    def take_focus(self) -> None:
        self.query_one(Workbench).editor.focus()

    def on_workbench_judged(self, event: Workbench.Judged) -> None:
        self.mock.note_report(event.report, submitted=event.submitted)

    def on_watch_search(self, _: WatchSearch) -> None:
        self.mock.watch_search()
        self.app.tell(say("interview.watching"))


class DryRunning(Room, can_focus=True):
    def compose(self) -> ComposeResult:
        yield GraphView()
        yield Prose(id="feedback")
        yield Predictor()

    def on_mount(self) -> None:
        self._ask()

    def take_focus(self) -> None:
        (self.query_one(LineBox) if self.mock.next_level else self).focus()

    def _ask(self) -> None:
        mock, predictor = self.mock, self.query_one(Predictor)
        self.query_one(GraphView).view = View(mock.frame)
        predictor.display = mock.next_level is not None
        if mock.next_level:
            predictor.ask(mock.replay, mock.next_level)
        else:
            self.mount(Prose(say("interview.state_answer")))
            self.focus()

    def on_predictor_answered(self, event: Predictor.Answered) -> None:
        self.mock.predict_level(event.prediction)
        self.query_one("#feedback", Prose).source = lambda language, _: feedback(
            self.mock.replay, event.prediction, language
        )
        self._ask()


class EdgeCases(Conversation):
    _puzzled = False

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Prose(self._draw)
        yield LineBox()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._puzzled = not self.mock.predict_edge_case(event.value)
        event.input.clear()
        self._show_latest()

    def _show_latest(self) -> None:
        super()._show_latest()
        if not self.mock.next_edge_case:
            self.query_one(LineBox).display = False
            self.query_one(VerticalScroll).focus()

    def _draw(self, language: Language, width: int) -> Content:
        predicted = (it for it in self.mock.record.edge_cases if it.right is not None)
        done = lines(*(self._result(it, language, width) for it in predicted))
        if not (case := self.mock.next_edge_case):
            return paragraphs(done, stacked(say("interview.last_case"), language, "bold"))
        counts = self.mock.problem.rules.returns == "ladders"
        question = say("interview.how_many" if counts else "interview.what_returns")
        retry = heading(say("interview.number_please"), language, BAD) if self._puzzled else None
        asked = lines(stacked(question, language.for_speech, "bold"), retry)
        return paragraphs(done, arguments(self.mock.puzzle_of(case), width), asked)

    def _result(self, case: EdgeCase, language: Language, width: int) -> Content:
        row = Content(one_line(self.mock.puzzle_of(case), width - 32) + "  ")
        right = Content.styled(say("interview.returns", answer=case.answer).short(language), "bold")
        if case.right:
            return Content.styled("✓ ", GOOD) + row + right
        if case.guess is not None:
            right += say("interview.not_guess", guess=case.guess).short(language)
        why = self.mock.reason_for(case)
        reason = stacked(why, language.for_speech, MUTED) if why else None
        return hanging(Content.styled("✗ ", BAD), lines(row + right, reason), width)


ROOMS: dict[str, type[Room]] = {
    CLARIFY: Clarifying,
    CODE: Coding,
    DRY_RUN: DryRunning,
    EDGE_CASES: EdgeCases,
}
