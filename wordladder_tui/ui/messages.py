"""What one tab asks of another."""

from dataclasses import dataclass

from textual.message import Message

from wordladder_tui.core.strategy import Strategy
from wordladder_tui.families.puzzle import Difficulty, Puzzle


@dataclass
class WatchSearch(Message):
    """Open the animation on a puzzle, or on a fresh random one."""

    puzzle: Puzzle | Difficulty
    depth: int | None = 0
    """How many layers in. None is the end."""
    strategy: Strategy = Strategy.SUBSTITUTION
