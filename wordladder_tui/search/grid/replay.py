"""A grid's searches, placed in time."""

from dataclasses import dataclass
from functools import cached_property

from wordladder_tui.base.watcher import Watcher
from wordladder_tui.search.grid.puzzle import GridPuzzle
from wordladder_tui.search.waves import WaveFrame, WaveReplay


class GridReplay(WaveReplay):
    puzzle: GridPuzzle

    def __init__(self, puzzle: GridPuzzle, watcher: Watcher | None = None) -> None:
        super().__init__()
        self.puzzle, self.first_level = puzzle, puzzle.first_level
        onward = puzzle.neighbours
        for levels in puzzle.searches(watcher):
            self.add_search(levels, onward)
            if puzzle.goal is not None and puzzle.goal in levels[-1]:
                # The code tests a cell as it leaves the queue, so those ahead of the goal grow.
                known = set().union(*levels[-2:])
                beyond = (near for it in levels[-1] for near in onward(it) if near not in known)
                self.take(self.order.index(puzzle.goal), beyond, onward)
                self.taken_at.append(self.finish_tick)
            elif not puzzle.stops_early:
                self.take(len(self.order), (), onward)

    @cached_property
    def path(self) -> list[int]:
        """One shortest path, where the problem has a goal and it is reached."""
        goal = self.puzzle.goal
        return self.way_back(goal)[::-1] if goal is not None and goal in self.places else []

    @cached_property
    def path_count(self) -> int:
        ways = dict.fromkeys(self.path[:1], 1)
        for level in self.levels[1:] if self.path else ():
            before, ways = ways, {}
            for cell in self.nodes(level.places):
                ways[cell] = sum(before.get(it, 0) for it in self.puzzle.neighbours(cell))
        return ways[self.path[-1]] if self.path else 0

    @cached_property
    def reachable(self) -> int:
        """The cells that a search starts from or may enter."""
        starts = self.nodes(self.levels[0].places) if self.levels else ()
        flat, enters = self.puzzle.flat, self.puzzle.enters
        return flat.count(enters) + sum(flat[it] != enters for it in starts)


@dataclass(frozen=True)
class GridFrame(WaveFrame):
    replay: GridReplay
