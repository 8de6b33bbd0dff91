"""What one tab asks of another."""

from dataclasses import dataclass

from textual.message import Message

from wordladder_tui.practice.task import Task
from wordladder_tui.problems.puzzle import Difficulty, Puzzle


@dataclass
class Watch(Message):
    """Open the animation on a puzzle, or on a fresh random one."""

    puzzle: Puzzle | Difficulty
    depth: int | None = 0
    """How many steps in, at the coarsest zoom. None is the end."""
    strategy: str = ""


@dataclass
class Begin(Message):
    """Asks for a task to be started, on its problem and in its tab."""

    task: Task
    may_drop_text: bool = False
    """Whether the learner has already agreed to that."""
