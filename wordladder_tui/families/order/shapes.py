"""Graphs and word lists that catch wrong or slow solutions."""

from collections.abc import Callable, Iterator
from random import Random

from wordladder_tui.families.order.family import random_order
from wordladder_tui.families.order.puzzle import OrderPuzzle

Rules = type[OrderPuzzle]
Shape = Callable[[Rules, Random, int, int], Iterator[OrderPuzzle]]
SHAPES: dict[str, Shape] = {}


def shape(function: Shape) -> Shape:
    SHAPES[function.__name__] = function
    return function


@shape
def acyclic(rules: Rules, random: Random, _: int, size: int) -> Iterator[OrderPuzzle]:
    count = random.randint(1, size)
    yield random_order(rules, random, count, random.randint(0, 2 * count))
