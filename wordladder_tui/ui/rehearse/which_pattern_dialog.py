"""The drill "Which pattern is it?"."""

from collections.abc import Callable

from fsrs import Rating
from textual import events, work
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import explain, say
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.which_pattern.catalog import Part
from wordladder_tui.practice.which_pattern.drill import Exercise, WhichPatternDrill
from wordladder_tui.store.which_pattern import WhichPatternStore
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.rehearse.ratings import RATING_KEYS, draw_ratings
from wordladder_tui.ui.text import GOOD, HEADING, MUTED, heading, lines, stacked
from wordladder_tui.ui.type_ahead import WEIGHING
from wordladder_tui.ui.voice.keys import Listens, Speaks
from wordladder_tui.ui.widgets.clock import ClockFace
from wordladder_tui.ui.widgets.marking_view import LOOKS, draw_repair, labelled
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import AnswerBox


class WhichPatternDialog(Dialog[None], Speaks, Listens):
    DEFAULT_CSS = css_beside(__file__)
    BINDINGS = [
        key("ctrl+n", "reveal", "reveal", priority=True),
        key("enter", "accept", "accept"),
        key("enter", "take_extra", "next_question"),
        key("f2,u", "undo", "undo"),
        *RATING_KEYS,
    ]

    def __init__(self) -> None:
        super().__init__(say("which_pattern.title"))
        self.drill = WhichPatternDrill(WhichPatternStore(self.app.database), self.app.clock)

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Prose(self._draw_status, id="status")
            yield ClockFace(lambda: self.drill.turn.countdown if self.drill.turn else None)
        with VerticalScroll():
            yield Prose(self._draw_scenario)
            yield Prose(self._draw_parts, id="parts")
        yield Prose(self._draw_prompt, id="prompt")
        yield AnswerBox()

    def on_mount(self) -> None:
        self._show_drill()

    def to_say(self) -> str | None:
        """The problem, or once it is revealed, the answer."""
        turn = self.drill.turn
        return self.model_to_compare() or (turn.scenario.text.en if turn else None)

    def model_to_compare(self) -> str | None:
        if not ((turn := self.drill.turn) and turn.revealed):
            return None
        return " ".join(
            turn.scenario.model(part).en.rstrip(".") + "." for part in turn.scenario.parts
        )

    def note_heard(self, heard: Heard) -> None:
        self.query_one(AnswerBox).dictate(heard.text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        drill, turn = self.drill, self.drill.turn
        applies = {
            "reveal": drill.asking is not None,
            "record": drill.asking is not None,
            "accept": bool(turn and turn.suggested_rating),
            "rate": drill.can_rate,
            "undo": drill.can_undo,
            "take_extra": drill.can_take_extra,
            "hear": turn is not None,
        }
        return applies.get(action, super().check_action(action, parameters))

    def on_answer_box_submitted(self, event: AnswerBox.Submitted) -> None:
        self._send(self.drill.answer, event.text)

    def action_reveal(self) -> None:
        self._send(self.drill.reveal, self.query_one(AnswerBox).text)

    def action_rate(self, rating: int) -> None:
        self.drill.rate(Rating(rating))
        self._show_drill()

    def action_accept(self) -> None:
        self.drill.accept()
        self._show_drill()

    def action_undo(self) -> None:
        self.drill.undo()
        self._show_drill()

    def action_take_extra(self) -> None:
        self.drill.take_extra()
        self._show_drill()

    def on_click(self, event: events.Click) -> None:
        if rating := event.style.meta.get("rating"):
            self.action_rate(rating)

    def _send(self, verb: Callable[[str], None], text: str) -> None:
        if self.is_listening:
            self.action_record()
            return
        try:
            verb(text)
        except InputError as error:
            self.app.tell(explain(error), "warning")
        else:
            if not self.query_one(AnswerBox).was_dictated:
                self._proofread()
            self._show_drill()

    @work(group=WEIGHING)
    async def _proofread(self) -> None:
        if turn := self.drill.turn:
            await turn.proofread(self.app.slips)
            self.query("#parts").refresh(layout=True)

    def _show_drill(self) -> None:
        box, scroll = self.query_one(AnswerBox), self.query_one(VerticalScroll)
        self.stop_listening()
        self.app.voice.hush()
        box.clear()
        box.display = self.drill.asking is not None
        (box if box.display else scroll).focus()
        for part in self.query(Prose):
            part.refresh(layout=True)
        self.query_one(ClockFace).read()
        self.refresh_bindings()
        self.call_after_refresh(self._scroll)

    def _scroll(self) -> None:
        """Where both do not fit, the answer takes the problem's place."""
        top = self.query_one("#parts").virtual_region.y if self.drill.can_rate else 0
        self.query_one(VerticalScroll).scroll_to(y=top, animate=False)

    def _draw_status(self, language: Language, _: int) -> Content:
        today = self.drill.today
        if not self.drill.turn:
            return Content()
        left = say("which_pattern.left", new=len(today.new), due=len(today.due))
        status = left if today.waiting else say("which_pattern.extra")
        return Content.styled(status.short(language), MUTED)

    def _draw_scenario(self, language: Language, _: int) -> Content:
        if turn := self.drill.turn:
            return stacked(turn.scenario.text, language.for_speech, "bold")
        done = say("which_pattern.done" if self.drill.can_take_extra else "which_pattern.all_done")
        return stacked(done, language, GOOD)

    def _draw_parts(self, language: Language, width: int) -> Content:
        if not (turn := self.drill.turn):
            return Content()

        def row(part: Part) -> Content:
            body = _compared(turn, part, language) if turn.revealed else Content(turn.answers[part])
            return labelled(
                say(f"which_pattern.{part}"), body or Content("-"), language, width, HEADING
            )

        found = turn.repair
        grammar = draw_repair(found, language, width, tight=True) if found and found.notes else None
        return lines(*map(row, turn.scenario.parts if turn.revealed else turn.answers), grammar)

    def _draw_prompt(self, language: Language, _: int) -> Content:
        if not (turn := self.drill.turn):
            return Content()
        if not (part := self.drill.asking):
            return draw_ratings(turn.suggested_rating, language)
        how = None if turn.answers else stacked(say("which_pattern.how"), language, MUTED)
        return lines(how, heading(say(f"which_pattern.ask_{part}"), language.for_speech))


def _compared(turn: Exercise, part: Part, language: Language) -> Content:
    """The learner's answer and its verdict, over the model's."""
    model = stacked(turn.scenario.model(part), language.for_speech, "bold")
    if not (verdict := turn.verdicts.get(part)):
        return model
    sign, style = LOOKS[verdict.outcome]
    outcome = say(f"which_pattern.{verdict.outcome}").short(language)
    said = Content.assemble((f"{sign} {outcome}", style), "  ", turn.answers[part])
    why = stacked(verdict.why, language, "$text-error") if verdict.why else None
    return lines(said, why, model)
