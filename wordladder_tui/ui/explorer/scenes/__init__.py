"""How each kind of problem is drawn and typed in. A kind's package is imported on first use."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from wordladder_tui.lesson.replay import Frame
from wordladder_tui.lesson.walkthrough import Walkthrough, walkthrough_of
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.explorer.scenes.scene import Scene


def scene_of(frame: Frame, page: int = 0) -> Scene[Any, Any]:
    return _scene_class(problem_of(frame.replay.puzzle))(frame, page=page)


def form_for(
    problem: Problem, like: Puzzle | None, check: Callable[[Puzzle], object] = lambda _: None
) -> Dialog[Puzzle]:
    """`like` fills the fields. `check` may refuse the result with an InputError."""
    return (_scene_class(problem) if like else Scene).form(problem, like, check)


def _scene_class(problem: Problem) -> type[Scene[Any, Any]]:
    name = (walkthrough_of(problem) or Walkthrough).scene
    scene: type[Scene[Any, Any]] = import_module(f"{__name__}.{name}").SCENE
    return scene
