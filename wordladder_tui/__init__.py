"""The public Python API. Every module below this one is private; see docs/api.md."""

from wordladder_tui.base.errors import InputError
from wordladder_tui.core.search import Side
from wordladder_tui.core.strategy import Strategy
from wordladder_tui.families.ladder.layers import Layer
from wordladder_tui.families.ladder.solution import Solution
from wordladder_tui.families.ladder.solver import Solver, solve

__all__ = ["InputError", "Layer", "Side", "Solution", "Solver", "Strategy", "solve"]
