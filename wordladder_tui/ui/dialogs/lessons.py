"""A lesson of one screen for each pattern, and the longer one on graphs."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.graphs import graph_lesson
from wordladder_tui.lesson.patterns import PatternLesson, patterns
from wordladder_tui.problems.languages import DEFAULT_CODE_LANGUAGE, code_language
from wordladder_tui.problems.listings import Listing
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.keys import Steps
from wordladder_tui.ui.text import heading, lines, paragraphs, stacked
from wordladder_tui.ui.voice.keys import Speaks
from wordladder_tui.ui.widgets.code_view import code_block
from wordladder_tui.ui.widgets.marking_view import labelled
from wordladder_tui.ui.widgets.prose import Prose


class LessonDialog(Dialog[None], Steps, Speaks):
    def __init__(self, pattern: str) -> None:
        """An unknown pattern opens the first."""
        super().__init__(say("app.lesson"))
        self._pages: list[PatternLesson | None] = [*patterns().values(), None]
        self._place = [*patterns()].index(pattern) if pattern in patterns() else 0

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Prose(self._draw)

    def relabel(self) -> None:
        page = self._pages[self._place]
        title = (page.title if page else say("app.graphs")).inline(self.language)
        self.query_one("#box").border_title = Content(
            f"{self._place + 1}/{len(self._pages)} {title}"
        )

    def to_say(self) -> str | None:
        return page.words.en if (page := self._pages[self._place]) else None

    def action_step(self, step: int) -> None:
        self._place = (self._place + step) % len(self._pages)
        self.relabel()
        self.query_one("#box Prose").refresh(layout=True)
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _draw(self, language: Language, width: int) -> Content:
        if not (page := self._pages[self._place]):
            return _draw_graphs(language)
        outline = Listing(code_language(DEFAULT_CODE_LANGUAGE), page.outline)
        rows = {
            "signs": stacked(page.signs, language),
            "outline": None,
            "cost": stacked(page.cost, language),
            "words": stacked(page.words, language.for_speech, "bold"),
        }
        return lines(
            *(
                labelled(say(f"app.lesson_{name}"), body, language, width)
                if body
                else code_block(outline, width)
                for name, body in rows.items()
            )
        )


def _draw_graphs(language: Language) -> Content:
    parts = []
    for passage in graph_lesson():
        parts.append(lines(heading(passage.title, language), stacked(passage, language)))
        parts.append(Content.styled(passage.figure, "bold"))
    return paragraphs(*parts)
