"""A ladder's search, as a tree that grows a column at a time."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from textual.content import Content
from textual.geometry import Offset, Size

from wordladder_tui.base.phrase import Language
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.search.ladder.frame import LadderFrame
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.replay import Node
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.explorer.scenes.ladder.comparison import Comparison
from wordladder_tui.ui.explorer.scenes.ladder.details import Details
from wordladder_tui.ui.explorer.scenes.ladder.picture import Picture
from wordladder_tui.ui.explorer.scenes.ladder.puzzle_form import PuzzleForm
from wordladder_tui.ui.explorer.scenes.ladder.surround import surrounded
from wordladder_tui.ui.explorer.scenes.ladder.view import View
from wordladder_tui.ui.explorer.scenes.scene import Scene


class LadderScene(Scene[LadderFrame, Node]):
    @cached_property
    def view(self) -> View:
        solution = self.frame.replay.solution
        is_lit = self.frame.is_finished and solution.count
        ladder = solution.ladder_at(self.page) if is_lit else ()
        return View(self.frame, self.selected, ladder, self.page)

    def picture(self, size: Size, language: Language) -> Content:
        return surrounded(self._picture(size), language)

    def _picture(self, size: Size) -> Picture:
        return Picture(self.view, size.width, size.height - 2)

    def picked(self, size: Size, at: Offset, meta: Mapping[str, Any]) -> Node | None:
        if "depth" not in meta:
            return self._picture(size).node_at(at.x, at.y - 1)
        # The bar that was clicked may have been drawn for an earlier puzzle.
        levels = self.frame.replay.levels[meta["side"]][meta["depth"] :]
        node = Node(levels[0], 0) if levels and levels[0].words else None
        return node if node and self.view.shows(node) else None

    def moved(self, columns: int, rows: int) -> Node:
        return self.view.moved(columns, rows)

    def containers(self, language: Language, width: int) -> Content:
        return Details(self.view, language, width).containers()

    def details(self, language: Language, size: Size) -> Content:
        return Details(self.view, language, size.width).step(size.height)

    def comparison(self) -> Dialog[None]:
        return Comparison(self.frame.replay.puzzle)

    @classmethod
    def form(
        cls, problem: Problem, like: LadderPuzzle, check: Callable[[Puzzle], object]
    ) -> Dialog[Puzzle]:
        return PuzzleForm(like, check)


SCENE = LadderScene
