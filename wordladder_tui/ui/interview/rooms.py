"""What the learner works with in each stage of the interview."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Input

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.lesson.script import DRY_RUN, EDGE_CASES
from wordladder_tui.practice.interview import CLARIFY, CODE, EdgeCase, Interview
from wordladder_tui.practice.spoken_words import spoken_words
from wordladder_tui.ui.code.results import one_line
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.explorer.graph_view import GraphView
from wordladder_tui.ui.explorer.view import View
from wordladder_tui.ui.messages import WatchSearch
from wordladder_tui.ui.problem.statement import Statement, arguments
from wordladder_tui.ui.state import Localized
from wordladder_tui.ui.text import BAD, GOOD, MUTED, hanging, heading, lines, paragraphs, stacked
from wordladder_tui.ui.widgets.predictor import Predictor, feedback
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import LineBox


class Room(Vertical, Localized):
    class Changed(Message):
        """The record has changed, and should be saved."""

    def __init__(self, interview: Interview) -> None:
        super().__init__()
        self.interview, self.record = interview, interview.record

    def take_focus(self) -> None:
        """The last thing that can be typed into or scrolled."""
        usable = [it for it in self.screen.focus_chain if self in it.ancestors]
        if usable:
            usable[-1].focus()


class Speaking(Room):
    """The learner talks, with the problem in sight but not its limits."""

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Statement(self.interview.problem, in_interview=True)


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
            self.interview.ask(question)
            event.input.clear()
            self._show_latest()
            self.post_message(self.Changed())

    def _draw(self, language: Language, _: int) -> Content:
        exchanges = (self._exchange(question, language) for question in self.interview.questions)
        return paragraphs(*exchanges, stacked(say("interview.type_question"), language, MUTED))

    def _exchange(self, question: str, language: Language) -> Content:
        rows = []
        for reply, line in self.interview.answers(question):
            rows.append(stacked(reply, language.for_speech))
            if line and spoken_words(line.text.en) != spoken_words(question):
                model = say("interview.model_question", question=line.text.en)
                rows.append(Content.styled(model.short(language), MUTED))
        if not rows:
            cues = (it.cue for it in self.interview.script[CLARIFY].lines if it.cue)
            topics = Phrase.joined(cues, "; ", "、")
            rows.append(stacked(say("interview.puzzled", topics=topics), language, MUTED))
        return lines(Content.styled(f"> {question}", "bold"), *rows)


class Coding(Room):
    def compose(self) -> ComposeResult:
        with VerticalScroll(id="beside", can_focus=False):
            yield Statement(self.interview.problem, in_interview=True)
        yield Workbench(self.interview.problem, self.record.draft_name)

    def take_focus(self) -> None:
        self.query_one(Workbench).editor.focus()

    def on_workbench_judged(self, event: Workbench.Judged) -> None:
        if event.submitted:
            self.record.verdicts.append(event.report.verdict.value)
        else:
            self.record.runs += 1
        self.post_message(self.Changed())

    def on_watch_search(self, _: WatchSearch) -> None:
        self.record.searches_watched += 1
        self.app.tell(say("interview.watching"))


class DryRunning(Room, can_focus=True):
    def compose(self) -> ComposeResult:
        yield GraphView()
        yield Prose(id="feedback")
        yield Predictor()

    def on_mount(self) -> None:
        self._ask()

    def take_focus(self) -> None:
        (self.query_one(LineBox) if self.interview.next_layer else self).focus()

    def _ask(self) -> None:
        interview, predictor = self.interview, self.query_one(Predictor)
        self.query_one(GraphView).view = View(interview.frame)
        predictor.display = interview.next_layer is not None
        if interview.next_layer:
            predictor.ask(interview.replay, interview.next_layer)
        else:
            self.mount(Prose(say("interview.state_answer")))
            self.focus()

    def on_predictor_answered(self, event: Predictor.Answered) -> None:
        self.record.layers_right.append(not event.prediction.faults)
        self.query_one("#feedback", Prose).source = lambda language, _: feedback(
            self.interview.replay, event.prediction, language
        )
        self._ask()
        self.post_message(self.Changed())


class EdgeCases(Conversation):
    _puzzled = False

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Prose(self._draw)
        yield LineBox()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._puzzled = not self.interview.predict_edge_case(event.value)
        event.input.clear()
        self._show_latest()
        self.post_message(self.Changed())

    def _show_latest(self) -> None:
        super()._show_latest()
        if len(self.record.edges_right) == len(self.interview.edge_cases):
            self.query_one(LineBox).display = False
            self.query_one(VerticalScroll).focus()

    def _draw(self, language: Language, width: int) -> Content:
        cases, count = self.interview.edge_cases, len(self.record.edges_right)
        done = lines(*(self._result(n, it, language, width) for n, it in enumerate(cases[:count])))
        if count >= len(cases):
            return paragraphs(done, stacked(say("interview.last_case"), language, "bold"))
        counts = self.interview.problem.rules.returns == "ladders"
        question = say("interview.how_many" if counts else "interview.what_returns")
        retry = heading(say("interview.number_please"), language, BAD) if self._puzzled else None
        asked = lines(stacked(question, language.for_speech, "bold"), retry)
        return paragraphs(done, arguments(cases[count].puzzle, width), asked)

    def _result(self, index: int, case: EdgeCase, language: Language, width: int) -> Content:
        row = Content(one_line(case.puzzle, width - 32) + "  ")
        right = Content.styled(say("interview.returns", answer=case.answer).short(language), "bold")
        if self.record.edges_right[index]:
            return Content.styled("✓ ", GOOD) + row + right
        if (guess := self.record.edge_guesses.get(index)) is not None:
            right += say("interview.not_guess", guess=guess).short(language)
        reason = stacked(case.reason, language.for_speech, MUTED)
        return hanging(Content.styled("✗ ", BAD), lines(row + right, reason), width)


ROOMS: dict[str, type[Room]] = {
    CLARIFY: Clarifying,
    CODE: Coding,
    DRY_RUN: DryRunning,
    EDGE_CASES: EdgeCases,
}
