"""One card: its cue, the learner's try, the answer and the rating."""

from collections.abc import Awaitable, Callable

from fsrs import Rating
from textual import events, work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import explain, say
from wordladder_tui.lesson.frames import frames
from wordladder_tui.lesson.script import Line
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.drill import Drill
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.slips import SLIPS
from wordladder_tui.ui.dialogs.dialog import Confirm
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.problem.statement import arguments
from wordladder_tui.ui.rehearse.ratings import RATING_KEYS, draw_ratings
from wordladder_tui.ui.text import (
    MUTED,
    NOTICE,
    TRANSLATION,
    heading,
    lines,
    paragraphs,
    stacked,
)
from wordladder_tui.ui.type_ahead import WEIGHING
from wordladder_tui.ui.voice.keys import Listens, Speaks
from wordladder_tui.ui.widgets.marking_view import draw_marking, labelled
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import AnswerBox


class CardView(VerticalScroll, Speaks, Listens):
    BINDINGS = [
        key("space", "reveal", "reveal"),
        key("enter", "accept", "accept"),
        key("k", "keep", "keep_wording"),
        key("x", "dismiss_notes", "dismiss_note"),
        key("ctrl+o", "rewrite", "rewrite"),
        key("R,f8", "record", "record", priority=True),
        key("E", "correct", "correct_heard"),
        key("Y,f9", "my_take", "my_take", priority=True),
        *RATING_KEYS,
    ]

    class Changed(Message):
        """The drill has moved on."""

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self._drill = drill

    def compose(self) -> ComposeResult:
        yield Prose(self._draw_front, id="front")
        yield AnswerBox()
        yield Prose(self._draw_back, id="back")

    def show_drill(self) -> None:
        box = self.query_one(AnswerBox)
        question = self._drill.question
        box.clear()
        box.insert(question.draft if question else "")
        self.ends_at_a_pause = bool(question and question.card.line)
        self.stop_listening()
        self.app.voice.hush()
        box.display = self._drill.can_answer
        for part in self.query(Prose):
            part.refresh(layout=True)
        self.call_after_refresh(
            self.scroll_end if self._drill.revealed else self.scroll_home, animate=False
        )

    def take_focus(self) -> None:
        (self.query_one(AnswerBox) if self._drill.can_answer else self).focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "reveal": self._drill.can_reveal,
            "accept": self._drill.suggested_rating is not None,
            "keep": self._drill.can_keep,
            "dismiss_notes": self._drill.can_dismiss,
            "rewrite": bool(self._drill.marking and self.app.settings.coach),
            "rate": self._drill.revealed,
            "hear": self._drill.revealed,
            "hear_slowly": self._drill.revealed,
            "record": self._drill.can_speak,
            "correct": self._drill.can_correct,
            "my_take": bool(self._drill.marking and self._drill.marking.heard),
        }
        return applies.get(action, True)

    def to_say(self) -> str | None:
        question = self._drill.question
        return " ".join(it.aloud for it in question.model_lines) if question else None

    model_to_compare = to_say

    def note_heard(self, heard: Heard) -> None:
        self._mark(self._drill.hear, heard.text)

    def action_correct(self) -> None:
        self._drill.correct()
        self.post_message(self.Changed())

    def action_reveal(self) -> None:
        if self.is_listening:
            self.action_record()
            return
        self._drill.reveal()
        self.post_message(self.Changed())

    def on_answer_box_submitted(self, event: AnswerBox.Submitted) -> None:
        self._mark(self._drill.answer, event.text)

    @work(group=WEIGHING)
    async def _mark(self, verb: Callable[[str], Awaitable[None]], text: str) -> None:
        try:
            await verb(text)
        except InputError as error:
            self.app.tell(explain(error), "warning")
        else:
            self.post_message(self.Changed())

    @work(group="asking")
    async def action_keep(self) -> None:
        if self._drill.marking and self._drill.marking.outcome is Outcome.WRONG:
            question = Confirm(say("meaning.keep"), say("meaning.confirm_keep"))
            if not await self.app.push_screen_wait(question):
                return
        try:
            self._drill.keep_wording()
        except InputError as error:
            self.app.tell(explain(error), "warning")
        self.post_message(self.Changed())

    def action_dismiss_notes(self) -> None:
        self._drill.dismiss_notes()
        self.post_message(self.Changed())

    @work(group=WEIGHING)
    async def action_rewrite(self) -> None:
        if await self._drill.rewrite():
            self.query_one("#back").refresh(layout=True)
        else:
            self.app.tell(say("coach.no_rewrite"))

    def action_accept(self) -> None:
        self._drill.accept()
        self.post_message(self.Changed())

    def action_rate(self, rating: int) -> None:
        self._drill.rate(Rating(rating))
        self.post_message(self.Changed())

    def on_click(self, event: events.Click) -> None:
        if rating := event.style.meta.get("rating"):
            self.action_rate(rating)
        elif self._drill.can_reveal:
            self.action_reveal()

    def _draw_front(self, language: Language, width: int) -> Content:
        if not (question := self._drill.question):
            return Content()
        card = question.card
        is_general = card.carries_over and bool(
            card.line and "/" not in card.line.id.removeprefix("frame/").removeprefix("slip/")
        )
        left = say(
            "rehearse.left",
            problem=say("rehearse.any_problem") if is_general else card.problem.title,
            new=question.new_left,
            due=question.due_left,
        )
        title = heading(card.stage.title, language) + Content.styled(
            " · " + left.short(language), MUTED
        )
        task = "dry_run"
        if card.line:
            task = "slip" if card.stage.id == SLIPS else question.mode
            # Once it is answered, the filled line takes its place.
            gapped = None if self._drill.marking else question.gapped_text
            cue = lines(
                Content.styled(card.line.cue.zh, NOTICE) if card.line.cue else None,
                Content.styled(card.line.text.zh, f"bold {TRANSLATION}"),
                Content("\n" + gapped) if gapped else None,
            )
        else:
            cue = arguments(question.puzzle.as_case(), width) if question.puzzle else Content()
        how = (
            None if self._drill.revealed else stacked(say(f"rehearse.how_{task}"), language, MUTED)
        )
        return paragraphs(title, cue, how)

    def _draw_back(self, language: Language, width: int) -> Content:
        if not ((question := self._drill.question) and self._drill.revealed):
            return Content()
        marking, line = self._drill.marking, question.card.line
        answer = lines(*(Content.styled(it.text.en, "bold") for it in question.model_lines))
        undecided = marking and not self._drill.suggested_rating
        doubted = undecided and self._drill.can_correct
        tight = not self.screen.has_class("-tall")
        return paragraphs(
            draw_marking(marking, language, width, tight=tight) if marking else None,
            self._draw_model(line, language, width) if line else answer,
            lines(
                stacked(say("voice.may_be_misheard"), language, MUTED) if doubted else None,
                heading(say("meaning.you_decide"), language, MUTED)
                if undecided and not doubted
                else None,
                draw_ratings(self._drill.suggested_rating, language),
            ),
        )

    def _draw_model(self, line: Line, language: Language, width: int) -> Content:
        def row(label: str, text: str, style: str) -> Content:
            return labelled(say(label), Content.styled(text, style), language, width)

        return lines(
            row("meaning.yours" if line.own else "meaning.model", line.text.en, "bold"),
            row("meaning.frame", frames()[line.frame].en, MUTED) if line.frame else None,
            row("meaning.aloud", line.say, MUTED) if line.say else None,
            row("meaning.model", line.replaced, MUTED) if line.replaced else None,
        )
