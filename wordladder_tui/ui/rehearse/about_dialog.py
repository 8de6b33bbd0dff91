"""Writing the introduction, the project story and the questions, one sentence at a time."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import explain, say
from wordladder_tui.lesson.about import about_parts, answer_to
from wordladder_tui.practice.heard import Heard
from wordladder_tui.store.wordings import forget_wording, load_wordings, save_wording
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import MUTED, hanging, heading, lines, stacked
from wordladder_tui.ui.voice.keys import INTERVIEWERS_VOICE, Listens, Speaks
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.sentence_box import Rewrites, SentenceBox
from wordladder_tui.ui.widgets.text_boxes import AnswerBox


class AboutDialog(Dialog[bool], Speaks, Listens, Rewrites):
    """Answers True after the last prompt, or when the learner goes on."""

    DEFAULT_CSS = """
    AboutDialog #box { height: 100%; max-height: 26; }
    AboutDialog #box > VerticalScroll { height: 1fr; }
    AboutDialog #prompt { margin: 1 0; }
    AboutDialog #error { color: $text-warning; }
    """
    BINDINGS = [key("ctrl+n", "go_on", "finish_writing")]

    voice_number, asks_before_closing, was_tried = INTERVIEWERS_VOICE, True, False

    def __init__(self) -> None:
        super().__init__(say("about.title"))
        self._prompts = [
            (part, prompt) for part in about_parts() for prompt in part.prompts.values()
        ]
        self._own = {wording.line: wording for wording in load_wordings(self.app.database)}
        blank = (at for at, (_, prompt) in enumerate(self._prompts) if prompt.id not in self._own)
        self._place, self._step = next(blank, 0), 1

    def body(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Prose(self._draw_part)
        yield Prose(self._draw_prompt, id="prompt")
        yield SentenceBox(tip=say("about.type_here"))
        yield Prose(id="error")

    def on_mount(self) -> None:
        self._show_prompt()

    def action_go_on(self) -> None:
        self._step = len(self._prompts) - self._place
        self.query_one(SentenceBox).send()

    def to_say(self) -> str:
        return self._prompts[self._place][1].en

    def note_heard(self, heard: Heard, *, was_cut: bool) -> None:
        self.query_one(AnswerBox).dictate(heard, sends=not was_cut)

    def on_answer_box_back(self) -> None:
        self._step = -1
        self.query_one(SentenceBox).send()

    def on_sentence_box_offered(self, event: SentenceBox.Offered) -> None:
        self._step = 1
        self.query_one("#error", Prose).source = event.draw

    def on_answer_box_submitted(self) -> None:
        step, self._step = self._step, 1
        try:
            self._keep(self.query_one(AnswerBox).text)
        except InputError as error:
            self.query_one("#error", Prose).source = explain(error)
            return
        if self._place + step == len(self._prompts):
            self.answer(True)
        else:
            self._place = max(self._place + step, 0)
            self._show_prompt()

    def _keep(self, text: str) -> None:
        """A sentence that has been cleared is deleted."""
        _, prompt = self._prompts[self._place]
        if text.strip():
            save_wording(self.app.database, wording := answer_to(prompt, text))
            self._own[prompt.id], self.was_tried = wording, True
        elif cleared := self._own.pop(prompt.id, None):
            forget_wording(self.app.database, cleared)

    def _show_prompt(self) -> None:
        own, box = self._own.get(self._prompts[self._place][1].id), self.query_one(SentenceBox)
        box.show(own.text if own else "")
        self.query_one("#error", Prose).source = None
        self.query(Prose).refresh(layout=True)
        self.listen(None)
        if self.app.voice.can_speak and not own:
            self.speak(self.to_say())

    def _draw_part(self, language: Language, width: int) -> Content:
        part, current = self._prompts[self._place]
        seconds = part.seconds_to_say([*self._own.values()])
        length = say("about.length", seconds=seconds, most=part.seconds).short(language)
        rows = (
            hanging(
                "▶ " if prompt is current else "  ",
                Content(own.text)
                if (own := self._own.get(prompt.id))
                else Content.styled(prompt.short(language), MUTED),
                width,
            )
            for prompt in part.prompts.values()
        )
        return lines(heading(part.title, language) + Content.styled(f" · {length}", MUTED), *rows)

    def _draw_prompt(self, language: Language, _: int) -> Content:
        _part, prompt = self._prompts[self._place]
        outline = say("about.outline", outline=prompt.outline).short(language)
        return lines(stacked(prompt, language.for_speech, "bold"), Content.styled(outline, MUTED))
