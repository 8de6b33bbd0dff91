"""Fresh grids."""

from random import Random

from wordladder_tui.problems.puzzle import Difficulty
from wordladder_tui.search.grid.puzzle import GridPuzzle

WIDEST_LEVEL, MOST_STARTS = 4, 3
MOST_DRAWS = 10_000
_SIDE_AND_LEVELS = {Difficulty.EASY: (3, 4), Difficulty.MEDIUM: (4, 5), Difficulty.HARD: (5, 7)}


def random_grid(
    rules: type[GridPuzzle], random: Random, height: int, width: int = 0, mix: str = ""
) -> GridPuzzle:
    cells = (random.choices(mix or rules.mix, k=width or height) for _ in range(height))
    return rules(tuple(map("".join, cells)))


def teaching_grid(rules: type[GridPuzzle], difficulty: Difficulty, random: Random) -> GridPuzzle:
    """One with an answer, a branch and an obstacle, whose levels can be said aloud.

    A few hundred draws find one. A rule that allows none gets the last.
    """
    side, count = _SIDE_AND_LEVELS[difficulty]
    for _ in range(MOST_DRAWS):
        grid = random_grid(rules, random, side, side if rules.square else side + 1)
        searches = grid.searches()
        sizes = [len(level) for levels in searches for level in levels]
        if len(sizes) != count or grid.outcome.reason or not 1 < max(sizes) <= WIDEST_LEVEL:
            continue
        # Where the problem is about several starts, it has a few.
        if grid.goal is not None or 1 < sum(len(levels[0]) for levels in searches) <= MOST_STARTS:
            break
    return grid
