"""Grids that catch wrong or slow solutions, for any problem's rules."""

from collections.abc import Callable, Iterator
from random import Random

from wordladder_tui.families.grid.puzzle import GridPuzzle
from wordladder_tui.families.grid.random_grids import random_grid

Rules = type[GridPuzzle]
Shape = Callable[[Rules, Random, int], Iterator[GridPuzzle]]
SHAPES: dict[str, Shape] = {}


def shape(function: Shape) -> Shape:
    SHAPES[function.__name__] = function
    return function


@shape
def scatter(rules: Rules, random: Random, size: int) -> Iterator[GridPuzzle]:
    height = random.randint(1, size)
    yield random_grid(rules, random, height, height if rules.square else random.randint(1, size))
