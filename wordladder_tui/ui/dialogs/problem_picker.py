"""Finding a problem, and adding, editing or removing one's own."""

from functools import partial
from typing import Final, Literal

from textual import events, work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.strings import explain, say
from wordladder_tui.base.text import printable
from wordladder_tui.practice.shelf import BrokenFolder, Shelf
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.problems.catalogue import FIRST_PROBLEM, load_problem
from wordladder_tui.problems.problem import FILE, Problem
from wordladder_tui.store.own_problems import (
    add_problem,
    archive_problem,
    can_edit,
    replace_problem,
)
from wordladder_tui.store.problems import best_seconds
from wordladder_tui.ui.dialogs.dialog import Confirm, Dialog
from wordladder_tui.ui.dialogs.paste_forms import PasteForm, ReviewForm
from wordladder_tui.ui.keys import rare
from wordladder_tui.ui.text import BAD, GOOD, MUTED, cell, heading
from wordladder_tui.ui.widgets.text_boxes import ValueBox

DETAILS_WIDTH = 15
_PASTE: Final = "paste"
_Row = Problem | BrokenFolder | Literal["paste"] | None


class _SearchBox(ValueBox):
    is_unsaved = False


class ProblemPicker(Dialog[Problem]):
    DEFAULT_CSS = """
    ProblemPicker #box { height: 100%; max-height: 50; }
    ProblemPicker #box > OptionList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    RARE_ACTIONS = [
        rare("paste", "paste_problem"),
        rare("edit", "edit_problem"),
        rare("remove", "remove_problem"),
        rare("hide(True)", "hide_patterns"),
        rare("hide(False)", "show_patterns"),
    ]

    def __init__(self) -> None:
        super().__init__(say("app.problems"))
        self._shelf, self._best = Shelf(), best_seconds(self.app.database)
        self._rows: list[_Row] = []

    def body(self) -> ComposeResult:
        yield _SearchBox()
        options = OptionList(compact=True)
        options.can_focus = False
        yield options

    @property
    def _chosen(self) -> _Row:
        index = self.query_one(OptionList).highlighted
        return None if index is None else self._rows[index]

    def relabel(self) -> None:
        super().relabel()
        box, options = self.query_one(Input), self.query_one(OptionList)
        box.placeholder = say("app.search_problems").inline(self.language)
        offer = Content(" + " + say("paste.title").inline(self.language))
        rows: list[tuple[_Row, Content]] = [(_PASTE, offer)]
        hides = self.app.settings.hides_patterns
        for title, problems in self._shelf.groups(box.value, hides_patterns=hides):
            rows.append((None, heading(title, self.language)))
            rows += ((problem, self._row(problem)) for problem in problems)
        for broken in self._shelf.broken:
            rows.append((broken, Content.styled(f"✗ {printable(broken.folder.name)}", BAD)))
        self._rows = [what for what, _ in rows]
        options.set_options(Option(text, disabled=what is None) for what, text in rows)
        here = (
            at for at, what in enumerate(self._rows) if what is self.app.problem and not box.value
        )
        options.highlighted = next(
            here, next((at for at, what in enumerate(self._rows) if what and at), 0)
        )

    def _row(self, problem: Problem) -> Content:
        best, difficulty = self._best.get(problem.id), problem.file.difficulty
        is_shown = difficulty and not self.app.settings.hides_patterns
        level = say(f"app.{difficulty}").short(self.language) if is_shown else ""
        width = min(int(self.app.size.width * 0.96), 100) - DETAILS_WIDTH - 10
        return Content.assemble(
            ("   " if best is None else " ✓ ", GOOD),
            cell(printable(problem.title.inline(self.language)), width),
            cell(Content.styled(f" {level}", MUTED), 8),
            ("" if best is None else minutes_and_seconds(best).rjust(6), GOOD),
        )

    def on_input_changed(self) -> None:
        self.relabel()

    def on_key(self, event: events.Key) -> None:
        """The search box keeps the focus, so the list is moved from here."""
        moves = {
            "up": "cursor_up",
            "down": "cursor_down",
            "pageup": "page_up",
            "pagedown": "page_down",
        }
        if event.key in moves:
            self.action_list(moves[event.key])

    def on_input_submitted(self) -> None:
        self.action_list("select")

    def action_list(self, action: str) -> None:
        getattr(self.query_one(OptionList), f"action_{action}")()

    def on_option_list_option_selected(self) -> None:
        if isinstance(chosen := self._chosen, BrokenFolder):
            self.app.tell(say("paste.broken", fault=chosen.fault), "warning")
        elif chosen == _PASTE:
            self.action_paste()
        else:
            self.answer(chosen)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("edit", "remove"):
            return isinstance(chosen := self._chosen, Problem) and chosen.is_own
        if action == "hide":
            return parameters != (self.app.settings.hides_patterns,)
        return super().check_action(action, parameters)

    def action_hide(self, hides: bool) -> None:
        self.app.change_settings(hides_patterns=hides)
        self.relabel()

    @work(group="asking")
    async def action_paste(self) -> None:
        self._open(await self.app.push_screen_wait(PasteForm(add_problem)))

    @work(group="asking")
    async def action_edit(self) -> None:
        problem = self._chosen
        assert isinstance(problem, Problem)
        if can_edit(problem):
            form = ReviewForm(problem.file, partial(replace_problem, problem))
            self._open(await self.app.push_screen_wait(form))
        else:
            self.app.tell(say("paste.edit_the_file", file=printable(str(problem.folder / FILE))))

    def _open(self, problem: Problem | None) -> None:
        if problem:
            self.answer(problem)

    @work(group="asking")
    async def action_remove(self) -> None:
        problem = self._chosen
        assert isinstance(problem, Problem)
        question = Confirm(say("paste.remove"), say("paste.confirm_remove", title=problem.title))
        if not await self.app.push_screen_wait(question):
            return
        try:
            moved = archive_problem(problem)
        except InputError as error:
            self.app.tell(explain(error), "warning")
            return
        self._shelf = Shelf()
        self.relabel()
        self._open(load_problem(FIRST_PROBLEM) if problem.id == self.app.problem.id else None)
        self.app.tell(say("paste.archived", folder=printable(str(moved))))
