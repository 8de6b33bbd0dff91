"""An order's search, placed in time. A tick for each clue, or else one, builds its graph."""

from dataclasses import dataclass
from functools import cached_property

from wordladder_tui.base.watcher import Watcher
from wordladder_tui.search.order.puzzle import Clue, Edge, OrderPuzzle
from wordladder_tui.search.waves import WaveFrame, WaveReplay


class OrderReplay(WaveReplay):
    puzzle: OrderPuzzle

    def __init__(self, puzzle: OrderPuzzle, watcher: Watcher | None = None) -> None:
        super().__init__(max(len(puzzle.clues), 1))
        self.puzzle = puzzle
        onward = puzzle.after.__getitem__
        self.add_search(puzzle.levels(watcher), onward, waits=True)
        self.take(len(self.order), (), onward)

    @cached_property
    def learned_at(self) -> dict[Edge, int]:
        """The tick of the first clue that gives each edge."""
        puzzle, ticks = self.puzzle, dict[tuple[str, str], int]()
        for tick, clue in enumerate(puzzle.clues):
            if clue.letters:
                ticks.setdefault(clue.letters, tick)
        return dict(zip(puzzle.edges, ticks.values(), strict=False))


@dataclass(frozen=True)
class OrderFrame(WaveFrame):
    replay: OrderReplay

    @property
    def clue(self) -> Clue | None:
        clues = self.replay.puzzle.clues
        return clues[self.tick] if self.tick < len(clues) else None

    def prerequisites(self, node: int) -> list[int]:
        """Those that are known by now."""
        before, learned_at = self.replay.puzzle.before[node], self.replay.learned_at
        return [it for it in before if learned_at.get((it, node), 0) <= self.tick]

    def waits_for(self, node: int) -> list[int]:
        return [it for it in self.prerequisites(node) if not self.has_taken(it)]
