"""How each kind of problem is drawn and typed in. A kind's package is imported on first use."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from wordladder_tui.families.problems import problem_of
from wordladder_tui.families.puzzle import Puzzle
from wordladder_tui.families.replay import Frame
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.explorer.scenes.scene import Scene


def scene_of(frame: Frame, page: int = 0) -> Scene[Any, Any]:
    return _scene_class(frame.replay.puzzle)(frame, page=page)


def form_for(like: Puzzle, check: Callable[[Puzzle], object] = lambda _: None) -> Dialog[Puzzle]:
    """`like` fills the fields. `check` may refuse the result with an InputError."""
    return _scene_class(like).form(like, check)


def _scene_class(puzzle: Puzzle) -> type[Scene[Any, Any]]:
    scene: type[Scene[Any, Any]] = import_module(f"{__name__}.{problem_of(puzzle).kind}").SCENE
    return scene
