"""Grids that catch wrong or slow solutions, for any problem's rules.

A shape says which cells may be entered, and the rules say how those are written.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import product
from random import Random

from wordladder_tui.search.grid.puzzle import GridPuzzle
from wordladder_tui.search.grid.random_grids import random_grid

Rules = type[GridPuzzle]
Position = tuple[int, int]
Shape = Callable[[Rules, Random, int], Iterator[GridPuzzle]]
SHAPES: dict[str, Shape] = {}


def shape(function: Shape) -> Shape:
    SHAPES[function.__name__] = function
    return function


def wall_of(rules: Rules) -> str:
    return rules.cells.replace(rules.enters, "")[0]


def _drawn(
    rules: Rules,
    height: int,
    width: int,
    is_open: Callable[[int, int], object],
    starts: Collection[Position] = ((0, 0),),
) -> GridPuzzle:
    """The starts are open, or hold the kind of cell that a search spreads from, if there is one."""
    wall = wall_of(rules)
    rows = [[rules.enters if is_open(r, c) else wall for c in range(width)] for r in range(height)]
    for row, column in starts:
        rows[row][column] = rules.cells.replace(wall, "")[-1]
    return rules(tuple(map("".join, rows)))


def _sides(rules: Rules, random: Random, size: int) -> Position:
    height = random.randint(size // 2 + 1, size)
    return height, height if rules.square else random.randint(size // 2 + 1, size)


def _noise(rules: Rules, random: Random, height: int, width: int, share: float) -> GridPuzzle:
    """The corners are open, so that the answer takes a search."""
    last = (height - 1, width - 1)
    return _drawn(rules, height, width, lambda *at: at == last or random.random() < share)


@shape
def every(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    """All the grids of up to this many cells."""
    for height, width in product(range(1, size + 1), repeat=2):
        if height * width <= size and (height == width or not rules.square):
            rows = map("".join, product(rules.cells, repeat=width))
            yield from map(rules, product(rows, repeat=height))


@shape
def every_block(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    """All the grids of up to this many cells that have two rows and two columns."""
    return (it for it in every(rules, _, size) if min(len(it.rows), it.width) > 1)


@shape
def detour(rules: Rules, random: Random, size: int) -> Iterator[GridPuzzle]:
    """A grid whose shortest way is longer than it looks, which misleads an estimate."""
    while (grid := _noise(rules, random, size, size, 0.62)).outcome.answer <= size:
        pass
    yield grid


@shape
def scatter(rules: Rules, random: Random, size: int) -> Iterator[GridPuzzle]:
    mix = rules.mix + rules.enters * random.randint(0, len(rules.mix))
    yield random_grid(rules, random, *_sides(rules, random, size), mix)


@shape
def rubble(rules: Rules, random: Random, size: int) -> Iterator[GridPuzzle]:
    """With so many walls that the open cells barely hold together."""
    share = random.uniform(0.45, 0.7) if rules.diagonal else random.uniform(0.55, 0.9)
    yield _noise(rules, random, *_sides(rules, random, size), share)


@shape
def full_rubble(rules: Rules, random: Random, size: int) -> Iterator[GridPuzzle]:
    yield _noise(rules, random, size, size, 0.6)


@shape
def maze(rules: Rules, random: Random, size: int) -> Iterator[GridPuzzle]:
    """Corridors that turn every way, with a few holes between them."""
    height, width = _sides(rules, random, size)
    field = _drawn(rules, height, width, lambda *_: True, ())
    trail, dug = [0], {0}
    while trail:
        onward = {*field.neighbours(trail[-1])} - dug
        if clear := sorted(it for it in onward if len(dug.intersection(field.neighbours(it))) == 1):
            trail.append(random.choice(clear))
            dug.add(trail[-1])
        else:
            trail.pop()
    holes = random.choices(field.holding(rules.enters), k=random.randint(0, size // 2))
    opened = {*map(field.position, [*dug, *holes]), (height - 1, width - 1)}
    yield _drawn(rules, height, width, lambda *at: at in opened)


@shape
def field(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    yield _drawn(rules, size, size, lambda *_: True)


@shape
def walled(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    """A field whose last corner is cut off, so that no search can stop early."""
    yield _drawn(rules, size, size, lambda *at: min(at) != size - 2)


@shape
def solid(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    """One grid for each kind of cell."""
    return (rules((kind * size,) * size) for kind in rules.cells)


@shape
def checkerboard(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    yield _drawn(rules, size, size, lambda row, column: (row + column) % 2 == 0)


@shape
def snake(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    """One corridor through half of the cells: across, and then up and down."""
    last = size - 1

    def is_open(row: int, column: int) -> bool:
        return row % 2 == 0 or column == (last if row % 4 == 1 else 0) or row == column == last

    yield _drawn(rules, size, size, is_open)
    yield _drawn(rules, size, size, lambda row, column: is_open(column, row))


@shape
def comb(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    """A long queue, in which every cell is the only way to those behind it."""
    yield _drawn(rules, size, size, lambda row, column: row == 0 or column % 2 == 0)


@shape
def spiral(rules: Rules, _: Random, size: int) -> Iterator[GridPuzzle]:
    """One corridor that winds inwards: rings, each cut once and joined to the next."""

    def is_open(row: int, column: int) -> bool:
        ring = min(row, column, size - 1 - row, size - 1 - column)
        return (ring % 2 == 0) != (column == ring == row - 1)

    yield _drawn(rules, size, size, is_open)


@shape
def strip(rules: Rules, random: Random, size: int) -> Iterator[GridPuzzle]:
    """One row or one column, whole and broken."""
    for height, width in () if rules.square else ((1, size), (size, 1)):
        yield _drawn(rules, height, width, lambda *_: True, [(height - 1, width - 1)])
        yield random_grid(rules, random, height, width)
