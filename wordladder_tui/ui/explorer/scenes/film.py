"""A recording of a folder's solver, drawn by the shared drawers."""

from textual.content import Content
from textual.geometry import Size

from wordladder_tui.base.phrase import Language
from wordladder_tui.lesson.recorded import FilmFrame
from wordladder_tui.ui.explorer.scenes.scene import Scene
from wordladder_tui.ui.pictures import draw_pictures, draw_values


class FilmScene(Scene[FilmFrame, None]):
    def picture(self, size: Size, language: Language) -> Content:
        return draw_pictures(self.frame.moment, size, language)

    def containers(self, language: Language, width: int) -> Content:
        return draw_values(self.frame.moment)

    def details(self, language: Language, size: Size) -> Content:
        return Content()


SCENE = FilmScene
