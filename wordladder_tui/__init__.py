"""The public Python API. Every module below this one is private; see docs/api.md."""

from wordladder_tui.base.errors import InputError
from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.layers import Layer
from wordladder_tui.search.ladder.solution import Solution
from wordladder_tui.search.ladder.solver import Solver, solve
from wordladder_tui.search.strategy import Strategy

__all__ = ["InputError", "Layer", "Side", "Solution", "Solver", "Strategy", "solve"]
