"""One card, in whatever form: its cue, the learner's answer, the model and the rating."""

from fsrs import Rating
from textual import events, work
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.message import Message

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import explain, say
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.drill import UNDECIDED, Drill
from wordladder_tui.practice.exercises.exercise import Exercise, Form
from wordladder_tui.practice.heard import Heard
from wordladder_tui.ui.dialogs.dialog import Confirm
from wordladder_tui.ui.keys import Steps, after, key, rare
from wordladder_tui.ui.rehearse.drawing import draw_back, draw_front, draw_ratings
from wordladder_tui.ui.type_ahead import WEIGHING
from wordladder_tui.ui.voice.keys import INTERVIEWERS_VOICE, SPEAKING, Confirms, Listens, Speaks
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import AnswerBox


class _CardBox(AnswerBox):
    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        """A space before any answer is left to the card, which it reveals."""
        is_a_first_space = key == "space" and not self.text
        return not is_a_first_space and super().check_consume_key(key, character)


class CardView(Vertical, Confirms, Steps, Speaks, Listens):
    BINDINGS = [
        key("space", "reveal", "reveal", priority=True),
        key("enter", "accept", "accept"),
        key("e", "correct", "correct_heard"),
        *(key(f"{it:d}", f"rate({it:d})", f"rate_{it.name.lower()}", show=False) for it in Rating),
    ]
    RARE_ACTIONS = [
        rare("keep", "keep_wording"),
        rare("dismiss_notes", "dismiss_note"),
        rare("rewrite", "rewrite"),
        rare("my_take", "my_take"),
    ]

    class Changed(Message):
        """The drill has moved on."""

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self._drill, self._rating, self._was_refused = drill, UNDECIDED, False
        self._asked: Exercise | None = None

    @property
    def _exercise(self) -> Exercise:
        assert self._drill.exercise, "check_action keeps the keys off until there is a card"
        return self._drill.exercise

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Prose(self._draw_front, id="front")
            yield _CardBox(tip=say("rehearse.answer_here"))
            yield Prose(self._draw_back, id="back")
        yield Prose(self._draw_ratings, id="ratings")

    def show_drill(self) -> None:
        box, exercise = self.query_one(AnswerBox), self._drill.exercise
        box.clear()
        box.display = bool(exercise and not exercise.revealed)
        self._rating = (exercise and exercise.suggested_rating) or UNDECIDED
        self.query(Prose).refresh(layout=True)
        self.query_one(VerticalScroll).scroll_home(animate=False)
        self.app.voice.hush()
        self._listen_if_asking()
        if exercise and exercise is not self._asked and exercise.spoken_cue and box.display:
            self.speak(exercise.spoken_cue)
        self._asked = exercise

    def _listen_if_asking(self) -> None:
        if (exercise := self._drill.exercise) and not exercise.revealed:
            self.voice_number = INTERVIEWERS_VOICE if exercise.form is Form.LISTENING else 0
            self.listen(exercise.problem, exercise.patience)
        else:
            self.voice_number = 0
            self.stop_listening()

    on_show = _listen_if_asking

    def take_focus(self) -> None:
        self.query_one(VerticalScroll if self._exercise.revealed else AnswerBox).focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not (exercise := self._drill.exercise):
            return False
        was_heard = bool(exercise.marking and exercise.marking.heard)
        applies = {
            "reveal": not exercise.revealed and not self.query_one(AnswerBox).text,
            "confirm": exercise.unconfirmed,
            "correct": was_heard,
            "my_take": was_heard,
            "keep": self._drill.can_keep,
            "dismiss_notes": exercise.repair and exercise.repair.notes,
            "rewrite": exercise.marking and self.app.settings.coach,
            "hear": True,
            "hear_slowly": True,
            "accept": exercise.revealed,
        }
        return bool(applies.get(action, exercise.revealed and exercise.card))

    def to_say(self) -> str | None:
        return self._exercise.model if self._exercise.revealed else self._exercise.spoken_cue

    @work(group=SPEAKING)
    async def action_my_take(self) -> None:
        await self.app.voice.replay(self._exercise.model)

    # Answering

    def note_heard(self, heard: Heard, *, was_cut: bool) -> None:
        self.query_one(AnswerBox).dictate(heard, sends=not was_cut)

    def action_reveal(self) -> None:
        self.query_one(AnswerBox).action_submit()

    @work(group=WEIGHING)
    async def on_answer_box_submitted(self, event: AnswerBox.Submitted) -> None:
        if self._was_refused:
            # The complaint would cover the card.
            self._was_refused = False
            self.app.clear_notifications()
        asked, back = self._drill.exercise, self.query_one("#back", Prose)
        back.source = say("rehearse.checking") if event.text else None
        try:
            await self._drill.answer(event.text, event.heard)
        except InputError as error:
            self._was_refused = True
            self.app.tell(explain(error), "warning")
        else:
            if asked and asked is self._drill.exercise:
                self.post_message(self.Changed())
        finally:
            back.source = self._draw_back

    def action_correct(self) -> None:
        heard = self._exercise.take_back()
        self.show_drill()
        self.query_one(AnswerBox).insert(heard)
        self.take_focus()

    # Their own sentence

    def action_confirm(self) -> None:
        self._drill.confirm_heard()
        self.post_message(self.Changed())

    def action_dismiss_notes(self) -> None:
        self._drill.dismiss_notes()
        self.post_message(self.Changed())

    @work(group="asking")
    async def action_keep(self) -> None:
        if (marking := self._exercise.marking) and marking.outcome is Outcome.WRONG:
            question = Confirm(say("meaning.keep"), say("meaning.confirm_keep"))
            if not await self.app.push_screen_wait(question):
                return
        try:
            self._drill.keep_wording()
        except InputError as error:
            self.app.tell(explain(error), "warning")
        self.post_message(self.Changed())

    @work(group=WEIGHING)
    async def action_rewrite(self) -> None:
        if await self._drill.rewrite():
            self.query_one("#back").refresh(layout=True)
        else:
            self.app.tell(say("coach.no_rewrite"))

    # Rating

    def action_step(self, by: int) -> None:
        self._rating = after(self._rating, list(Rating), by)
        self.query_one("#ratings").refresh()

    def action_accept(self) -> None:
        self.action_rate(self._rating)

    def action_rate(self, rating: int) -> None:
        self._drill.rate(Rating(rating))
        self.post_message(self.Changed())

    def on_click(self, event: events.Click) -> None:
        if rating := event.style.meta.get("rating"):
            self.action_rate(rating)

    def _draw_front(self, language: Language, width: int) -> Content:
        exercise = self._drill.exercise
        return draw_front(exercise, self._drill.left, language, width) if exercise else Content()

    def _draw_back(self, language: Language, width: int) -> Content:
        exercise, is_tight = self._drill.exercise, not self.screen.has_class("-tall")
        return draw_back(exercise, language, width, tight=is_tight) if exercise else Content()

    def _draw_ratings(self, language: Language, _: int) -> Content:
        exercise = self._drill.exercise
        return draw_ratings(exercise, self._rating, language) if exercise else Content()
