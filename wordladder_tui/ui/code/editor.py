"""A code editor that indents, and that knows the two languages that Textual does not."""

import re
from functools import cache
from importlib import import_module

from textual import events
from textual.message import Message
from textual.widgets import TextArea
from tree_sitter import Language as Grammar

from wordladder_tui.lesson.listings import CodeLanguage
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.widgets.text_boxes import SafeTextArea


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
            self.language = language.id
            self.load_text(text)

    def go_to_line(self, number: int) -> None:
        row = min(number, self.document.line_count) - 1
        self.move_cursor((row, len(_indent(self.document[row]))), center=True)

    def _indent_after(self, line: str) -> str:
        indent, step = _indent(line), " " * self.indent_width
        if re.search(r"[:{(\[]\s*$", line):
            return indent + step
        # Braces end a block in the other languages.
        ends_block = self.language == "python" and _ends_python_block(line)
        return indent.removesuffix(step) if ends_block else indent

    def on_key(self, event: events.Key) -> None:
        row, column = min(self.selection)
        before = self.document[row][:column]
        in_indent = self.selection.is_empty and before.isspace()
        if event.key == "enter":
            indent = self._indent_after(before)
            self.replace("\n" + indent, *self.selection, maintain_selection_offset=False)
        elif event.key == "tab" and self.selection.start[0] != self.selection.end[0]:
            for row in self._selected_rows():
                self.insert(" " * self.indent_width, (row, 0))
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
        if indent := _indent(self.document[row]):
            extra = 1 if indent[0] == "\t" else len(indent) % self.indent_width
            self.delete((row, 0), (row, extra or self.indent_width))

    def action_leave(self) -> None:
        self.post_message(self.Left())

    def action_dedent(self) -> None:
        for row in self._selected_rows():
            self._dedent(row)
