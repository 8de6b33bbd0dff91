"""A recording of a folder's solver, drawn by the shared drawers."""

from contextlib import suppress

from textual.content import Content
from textual.geometry import Size

from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.lesson.recorded import FilmFrame, RecordedWalkthrough
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.listings import reference
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.ui.explorer.scenes.scene import Scene
from wordladder_tui.ui.pictures import draw_pictures, draw_values
from wordladder_tui.ui.widgets.code_view import code_block
from wordladder_tui.ui.workers import AbandonedError, search_watcher


class FilmScene(Scene[FilmFrame, None]):
    def picture(self, size: Size, language: Language) -> Content:
        return draw_pictures(self.frame.moment, size, language)

    def containers(self, language: Language, width: int) -> Content:
        return draw_values(self.frame.moment)

    def details(self, language: Language, size: Size) -> Content:
        return Content()


def prepare(problem: Problem, puzzle: Puzzle | None, language: CodeLanguage) -> None:
    """In a worker: record the solver and load the highlighter, before the film is asked for."""
    if puzzle and isinstance(walkthrough := walkthrough_of(problem), RecordedWalkthrough):
        # What is wrong with a folder is said when its film is opened.
        with suppress(AbandonedError, ContentError, RefusalError):
            walkthrough.prepare(puzzle, search_watcher())
            code_block(reference(problem, language) or walkthrough.solver, 80)


SCENE = FilmScene
