"""What tells one grid problem from another: where the search starts, and what is returned."""

from collections.abc import Iterator

from wordladder_tui.base.watcher import Watcher
from wordladder_tui.search.grid.puzzle import GridPuzzle, GridResult
from wordladder_tui.search.waves import Levels, spread


class ShortestPath(GridPuzzle):
    id = "shortest-path-in-binary-matrix"
    enters, mix = "0", "00011"
    diagonal = square = True
    first_level = 1

    @property
    def goal(self) -> int:
        return len(self.rows) * (self.width + 1) - 2

    @property
    def ends(self) -> dict[str, str]:
        return {"begin": self.name(0), "end": self.name(self.goal)}

    def search(self, watcher: Watcher | None) -> Iterator[Levels]:
        if self.flat[0] == self.flat[self.goal] == self.enters:
            yield spread([0], self.neighbours, self.goal, watcher)

    def outcome_of(self, searches: list[Levels]) -> GridResult:
        if not searches:
            return GridResult(-1, "forbidden")
        (levels,) = searches
        return GridResult(len(levels)) if self.goal in levels[-1] else GridResult(-1, "unreachable")


class RottingOranges(GridPuzzle):
    id = "rotting-oranges"
    cells, enters, mix = "012", "1", "0011111112"

    @property
    def stops_early(self) -> bool:
        return not self.outcome.reason

    def search(self, watcher: Watcher | None) -> Iterator[Levels]:
        yield spread(self.holding("2"), self.neighbours, watcher=watcher)

    def outcome_of(self, searches: list[Levels]) -> GridResult:
        minutes = searches[0][1:] if searches else []
        if sum(map(len, minutes)) < self.flat.count(self.enters):
            return GridResult(-1, "unreachable")
        return GridResult(len(minutes))


class Islands(GridPuzzle):
    id = "number-of-islands"
    enters, mix = "1", "01"
    as_characters = restarts = True

    def search(self, watcher: Watcher | None) -> Iterator[Levels]:
        visited: set[int] = set()
        for cell in self.holding(self.enters):
            if cell not in visited:
                yield (levels := spread((cell,), self.neighbours, watcher=watcher))
                visited.update(*levels)

    def outcome_of(self, searches: list[Levels]) -> GridResult:
        return GridResult(len(searches))


RULES = {it.id: it for it in GridPuzzle.__subclasses__()}
