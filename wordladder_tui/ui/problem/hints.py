"""The hints revealed so far. The text of the others is never drawn."""

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.hints import Hint, hints_of
from wordladder_tui.ui.hint_holder import HintHolder
from wordladder_tui.ui.localized import Localized
from wordladder_tui.ui.text import (
    HEADING,
    MUTED,
    clickable,
    heading,
    lines,
    paragraphs,
    stacked,
    wrapped,
)
from wordladder_tui.ui.voice.keys import Speaks
from wordladder_tui.ui.widgets.prose import Prose

ROOM_FOR_CODE = 56


class SpeaksHints(Speaks):
    """For whatever holds a `HintList`."""

    def to_say(self) -> str | None:
        return next(reversed(self.query_one(HintList).texts), None)


class HintList(VerticalScroll, Localized):
    DEFAULT_CSS = "HintList { overflow-y: scroll; }"

    class NextWanted(Message):
        pass

    class CodeWanted(Message):
        pass

    def __init__(self, holder: HintHolder) -> None:
        super().__init__()
        self._holder = holder

    def compose(self) -> ComposeResult:
        yield Prose(lambda language, width: paragraphs(*self._blocks(language, width)))

    def on_mount(self) -> None:
        self.watch(self._holder, "hints", self.relabel, init=False)
        for name in ("written_in", "puzzle"):
            self.watch(self.app, name, self.relabel, init=False)

    def relabel(self) -> None:
        title = say("app.hints").inline(self.language)
        total = len(hints_of(self.app.problem))
        self.border_title = Content(f"{title} {self._holder.hints.shown}/{total}")
        self.query_one(Prose).refresh(layout=True)
        self.call_after_refresh(self._scroll_to_latest)

    @property
    def texts(self) -> list[str]:
        revealed = hints_of(self.app.problem)[: self._holder.hints.shown]
        return [it.text(self.app.problem, self.app.puzzle).en for it in revealed]

    @property
    def has_room_for_latest(self) -> bool:
        latest = hints_of(self.app.problem)[self._holder.hints.shown - 1]
        return self.query_one(Prose).size.width >= (ROOM_FOR_CODE if latest.has_code else 1)

    def on_click(self, event: events.Click) -> None:
        if wanted := event.style.meta.get("wanted"):
            self.post_message(self.CodeWanted() if wanted == "code" else self.NextWanted())

    def _scroll_to_latest(self) -> None:
        width = self.query_one(Prose).size.width
        earlier = self._blocks(self.language, width)[: max(self._holder.hints.shown - 1, 0)]
        self.scroll_to(y=sum(len(wrapped(block, width)) + 1 for block in earlier), animate=False)

    def _blocks(self, language: Language, width: int) -> list[Content]:
        hints, shown = hints_of(self.app.problem), self._holder.hints.shown
        blocks = [self._revealed(n, hint, width) for n, hint in enumerate(hints[:shown], 1)]
        if shown < len(hints):
            offer = Content.assemble(
                (f"{shown + 1} ", HEADING), say("app.reveal").inline(language, "\n  ")
            )
            locked = (Content.styled(f"{n + 1} ···", MUTED) for n in range(shown + 1, len(hints)))
            blocks.append(lines(clickable(offer, wanted="next"), *locked))
        return blocks

    def _revealed(self, number: int, hint: Hint, width: int) -> Content:
        app, language = self.app, self.language
        code = None
        if hint.has_code and width >= ROOM_FOR_CODE:
            # Highlighting loads Pygments, which the launch can do without.
            from wordladder_tui.ui.widgets.code_view import code_block

            code = code_block(hint.code(app.problem, app.written_in, language), width)
        elif hint.has_code:
            code = clickable(heading(say("app.open_code"), language, "underline"), wanted="code")
        title = Content.styled(f"{number} ", HEADING) + heading(hint.title, language)
        return paragraphs(lines(title, stacked(hint.text(app.problem, app.puzzle), language)), code)
