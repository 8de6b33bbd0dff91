"""A code editor that indents, and that knows the two languages that Textual does not."""

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module

from textual import events
from textual.message import Message
from textual.widgets import TextArea
from textual.widgets.text_area import Edit, EditResult, Selection
from tree_sitter import Language as Grammar

from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.widgets.text_boxes import SafeTextArea

MOST_HIGHLIGHTED_BYTES = 16 * 1024
"""Each key colours the whole text again, and parsing a long run of comments is quadratic."""


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _ends_python_block(line: str) -> bool:
    is_whole = sum(map(line.count, "([{")) == sum(map(line.count, ")]}")) and line[-1:] != "\\"
    return is_whole and bool(re.match(r"\s*(?:return|break|continue)\b", line))


@cache
def _grammar(function: str, query_modules: tuple[str, ...]) -> tuple[Grammar, str]:
    module, name = function.split(":")
    # A grammar that extends another has only the queries for what it adds.
    query = "\n".join(import_module(it).HIGHLIGHTS_QUERY for it in query_modules)
    return Grammar(getattr(import_module(module), name)()), query


class Editor(SafeTextArea):
    BINDINGS = [
        key("escape", "leave", "leave_editor", priority=True),
        key("shift+tab", "dedent", "dedent", show=False),
    ]

    _language_id: str | None = None
    _has_been_long = False

    class Left(Message):
        pass

    def __init__(self) -> None:
        super().__init__(
            soft_wrap=True, tab_behavior="indent", show_line_numbers=True, compact=True
        )

    def on_mount(self) -> None:
        self.watch(self.app, "theme", self._follow_theme)

    def _follow_theme(self) -> None:
        self.theme = "vscode_dark" if self.app.current_theme.dark else "github_light"

    def open(self, text: str, language: CodeLanguage) -> None:
        """Show other text, with no Changed message: it is not the learner's edit."""
        if language.grammar:
            self.register_language(language.id, *_grammar(language.grammar, language.queries))
        self.indent_width = language.indent
        with self.prevent(TextArea.Changed):
            self.load_text("")
            self._language_id, self._has_been_long = language.id, False
            self.prepare_for(len(text.encode()))
            self.load_text(text)

    def prepare_for(self, size: int) -> None:
        super().prepare_for(size)
        is_long = size > MOST_HIGHLIGHTED_BYTES
        self._has_been_long |= is_long
        if is_long:
            self._highlight_as(None)
        elif len(self.text.encode()) <= MOST_HIGHLIGHTED_BYTES:
            self._highlight_as(self._language_id)

    def edit(self, edit: Edit) -> EditResult:
        result = super().edit(edit)
        # A long text that has just been cut short gets its colours back.
        self.prepare_for(len(self.text.encode()))
        return result

    def undo(self) -> None:
        self._through_history(super().undo)

    def redo(self) -> None:
        self._through_history(super().redo)

    def _through_history(self, step: Callable[[], None]) -> None:
        # The step may bring a long text back, and there is no asking beforehand.
        if self._has_been_long:
            self._highlight_as(None)
        step()
        self.prepare_for(len(self.text.encode()))

    def _highlight_as(self, language_id: str | None) -> None:
        if language_id != self.language:
            # A change of language sends the cursor to the top.
            selection, scrolled = self.selection, self.scroll_y
            self.language = language_id
            self.scroll_to(y=scrolled, animate=False, immediate=True)
            self.selection = selection

    def go_to_line(self, number: int) -> None:
        row = min(number, self.document.line_count) - 1
        self.move_cursor((row, len(_indent(self.document[row]))), center=True)

    def _indent_after(self, line: str) -> str:
        indent, step = _indent(line), " " * self.indent_width
        if re.search(r"[:{(\[]\s*$", line):
            return indent + step
        # Braces end a block in the other languages.
        ends_block = self._language_id == "python" and _ends_python_block(line)
        return indent.removesuffix(step) if ends_block else indent

    def key_ctrl_d(self, event: events.Key) -> None:
        """It steps through the code after a run, so before one it must not delete."""
        event.stop()

    def on_key(self, event: events.Key) -> None:
        row, column = min(self.selection)
        before = self.document[row][:column]
        in_indent = self.selection.is_empty and before.isspace()
        if event.key == "enter":
            indent = self._indent_after(before)
            self.replace("\n" + indent, *self.selection, maintain_selection_offset=False)
        elif event.key == "tab" and self.selection.start[0] != self.selection.end[0]:
            self._shift_selected_rows(lambda line: " " * self.indent_width + line)
        elif event.key == "backspace" and in_indent and before.endswith(" "):
            self._dedent(row)
        else:
            if event.character == "}" and in_indent:
                self._dedent(row)
            return
        event.prevent_default()
        event.stop()

    def _selected_rows(self) -> range:
        (first, _), (last, column) = sorted(self.selection)
        return range(first, last + (column > 0 or first == last))

    def _dedent(self, row: int) -> None:
        if step := self._last_step(self.document[row]):
            self.delete((row, 0), (row, step))

    def _last_step(self, line: str) -> int:
        """How many characters to remove to reach the previous tab stop."""
        if not (indent := _indent(line)):
            return 0
        return 1 if indent[0] == "\t" else len(indent) % self.indent_width or self.indent_width

    def _shift_selected_rows(self, shifted: Callable[[str], str]) -> None:
        """As one edit, because each edit costs as much as the whole text."""
        rows, selection = self._selected_rows(), self.selection
        old = {row: self.document[row] for row in rows}
        new = [shifted(line) for line in old.values()]
        if new == list(old.values()):
            return
        self.replace("\n".join(new), (rows[0], 0), (rows[-1], len(old[rows[-1]])))

        def moved(row: int, column: int) -> tuple[int, int]:
            growth = len(self.document[row]) - len(old[row]) if row in old else 0
            return row, max(column + growth, 0)

        self.selection = Selection(moved(*selection.start), moved(*selection.end))

    def action_leave(self) -> None:
        self.post_message(self.Left())

    def action_dedent(self) -> None:
        self._shift_selected_rows(lambda line: line[self._last_step(line) :])
