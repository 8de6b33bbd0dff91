"""Grids, as the rest of the app meets them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.lesson.replay import Sentence, Zoom
from wordladder_tui.problems.puzzle import Arguments, Difficulty, ReadCase
from wordladder_tui.search.family import Solved
from wordladder_tui.search.grid.puzzle import GridPuzzle
from wordladder_tui.search.grid.random_grids import random_grid, teaching_grid
from wordladder_tui.search.grid.reading import read_grid
from wordladder_tui.search.grid.replay import GridFrame, GridReplay
from wordladder_tui.search.grid.rules import RULES
from wordladder_tui.search.level_question import Fault, LevelQuestion
from wordladder_tui.search.wave_family import WaveFamily
from wordladder_tui.search.waves import WaveLevel

SHOWCASE_SIDE = 60


class GridFamily(WaveFamily[GridPuzzle, GridFrame]):
    @cached_property
    def rules(self) -> type[GridPuzzle]:
        """Under this problem's id, which a copy of the folder changes."""
        rules = self.rules_among(RULES)
        return (
            rules
            if rules.id == self.problem.id
            else type(rules.__name__, (rules,), {"id": self.problem.id})
        )

    def from_case(self, case: Arguments) -> GridPuzzle:
        return self.rules(tuple("".join(map(str, row)) for row in case["grid"]))

    def from_table(self, example: dict[str, Any]) -> GridPuzzle:
        return read_grid("\n".join(example["grid"]), self.rules)

    def read_case(self, text: str) -> ReadCase:
        return ReadCase(read_grid(text, self.rules))

    def random_puzzle(self, difficulty: Difficulty, seed: int) -> GridPuzzle:
        return teaching_grid(self.rules, difficulty, Random(seed))

    def showcase(self) -> tuple[Phrase, GridPuzzle]:
        random = Random(SHOWCASE_SIDE)
        while not (grid := random_grid(self.rules, random, SHOWCASE_SIDE)).searches():
            pass
        return say("explorer.large"), grid

    def written(self, value: Any) -> str:
        return "\n".join(" ".join(map(str, row)) for row in value)

    def stored(self, puzzle: GridPuzzle) -> Any:
        return puzzle.rows

    def restored(self, value: Any) -> GridPuzzle:
        return self.rules(tuple(value))

    def solve(self, puzzle: GridPuzzle) -> Solved:
        return Solved(puzzle.outcome.answer, puzzle.size)

    def facts(self, puzzle: GridPuzzle) -> dict[str, object]:
        answer = puzzle.outcome.answer
        return self.problem.facts | puzzle.ends | {"answer": answer, "level": answer}

    def why(self, puzzle: GridPuzzle) -> Phrase:
        if path := GridReplay(puzzle).path:
            return Phrase.same(" → ".join(map(puzzle.name, path)))
        return self.say(f"why_{puzzle.outcome.reason or 'result'}", **self.facts(puzzle))

    def conclusion(self, puzzle: GridPuzzle) -> Phrase:
        return self.say(puzzle.outcome.reason or "result", **self.facts(puzzle))

    def json_keys(self, puzzle: GridPuzzle) -> dict[str, object]:
        keys: dict[str, object] = puzzle.outcome._asdict()
        if puzzle.goal is not None:
            replay = GridReplay(puzzle)
            keys |= {"path": [*map(puzzle.position, replay.path)], "path_count": replay.path_count}
        return keys

    def first_frame(
        self,
        puzzle: GridPuzzle,
        strategy: str = "",
        watcher: Watcher | None = None,
    ) -> GridFrame:
        return GridFrame(GridReplay(puzzle, watcher))

    def names(self, frame: GridFrame, nodes: Sequence[int]) -> Sequence[str]:
        return [frame.replay.puzzle.name(it) for it in nodes]

    def opening(self, frame: GridFrame) -> Iterator[Sentence]:
        puzzle = frame.replay.puzzle
        yield Sentence("input", self.say("input", rows=len(puzzle.rows), columns=puzzle.width), 0)

    def last_marks(self, frame: GridFrame) -> tuple[str, ...]:
        puzzle = frame.replay.puzzle
        if puzzle.goal is None:
            return ("result",)
        return {None: ("found",), "forbidden": ("early",)}.get(puzzle.outcome.reason, ("none",))

    def question(self, frame: GridFrame) -> LevelQuestion | None:
        return CellsQuestion(self, frame, level) if (level := frame.next_level) else None


class CellsQuestion(LevelQuestion):
    def __init__(self, family: GridFamily, frame: GridFrame, level: WaveLevel) -> None:
        self._frame, self._level, replay = frame, level, frame.replay
        self.puzzle, self.names = replay.puzzle, family.names(frame, replay.nodes(level.places))
        self.depth = replay.step_at(frame.tick, Zoom.LEVEL) + 1
        facts = family.level_facts(frame, level)
        self.prompt = family.say("predict" if level.depth else "predict_seed", **facts)
        self.called = family.say("called" if level.depth else "called_seed", **facts)

    def names_in(self, typed: str) -> Iterable[str]:
        """A row and a column, with anything or nothing between two digits."""
        pairs = re.findall(
            r"(\d{1,7})\D{1,3}?(\d{1,7})", text := unicodedata.normalize("NFKC", typed)
        )
        is_small = max(len(self._frame.replay.puzzle.rows), self._frame.replay.puzzle.width) <= 10
        if is_small and re.fullmatch(r"(?:\D*+\d\d(?!\d))++\D*+", text):
            pairs = re.findall(r"(\d)(\d)", text)
        return (f"({int(row)},{int(column)})" for row, column in pairs)

    def fault_of(self, name: str) -> Fault:
        puzzle = self._frame.replay.puzzle
        cell = puzzle.cell_at(*map(int, name[1:-1].split(",")))
        if cell is not None and self._frame.has_found(cell):
            return Fault.VISITED
        if cell is None or puzzle.flat[cell] != puzzle.enters:
            return Fault.BLOCKED
        return Fault.TOO_FAR if self._level.depth else Fault.NOT_FIRST


FAMILY = GridFamily
