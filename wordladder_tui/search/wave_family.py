"""What grids and orders say in the same way. Their words are in each problem's narration.toml."""

import json
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeVar, cast

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say, series
from wordladder_tui.base.text import fitted
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.lesson.replay import Sentence, Zoom
from wordladder_tui.problems.layers import inherited
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.search.family import LEVELS_IN_A_HINT, Family
from wordladder_tui.search.strategy import PLAIN_STRATEGY, Strategy
from wordladder_tui.search.waves import WaveFrame, WaveLevel

P = TypeVar("P", bound=Puzzle)
F = TypeVar("F", bound=WaveFrame)

FILE = "narration.toml"
MOST_NAMED = 4
OPENING_LEVELS, CLOSING_LEVELS = 7, 2
MOST_LEVELS_PRINTED = 40


class WaveFamily(Family[P, F]):
    @cached_property
    def _narration(self) -> dict[str, Phrase]:
        tables = inherited(self.problem, FILE)
        return content.convert(self.problem.folder / FILE, "", tables, dict[str, Phrase])

    def say(self, name: str, /, **facts: object) -> Phrase:
        try:
            return self._narration[name].fill(**self.problem.facts | facts)
        except KeyError as missing:
            raise content.ContentError(self.problem.folder / FILE, name, f"no {missing}") from None

    @abstractmethod
    def names(self, frame: F, nodes: Sequence[int]) -> Sequence[str]: ...

    @abstractmethod
    def opening(self, frame: F) -> Iterator[Sentence]:
        """The lines of a dry run that come before its levels."""

    @abstractmethod
    def conclusion(self, puzzle: P) -> Phrase: ...

    @abstractmethod
    def json_keys(self, puzzle: P) -> dict[str, object]:
        """The keys of `solve --json` that this kind has a value for."""

    def listed(self, frame: F, nodes: Sequence[int]) -> Phrase:
        return series(self.names(frame, nodes), MOST_NAMED)

    def level_facts(self, frame: F, level: WaveLevel) -> dict[str, object]:
        return {"level": level.depth + frame.replay.first_level, "search": level.search + 1}

    def sentence(self, frame: F) -> Phrase:
        replay, level = frame.replay, frame.newest
        if frame.is_finished or not level:
            return self.conclusion(cast(P, replay.puzzle))
        new = replay.nodes(frame.new)
        facts = self.level_facts(frame, level)
        facts |= {"new": self.listed(frame, new) if new else "", "count": len(new)}
        if frame.current is None:
            return self.say("seed_again" if level.search else "seed", **facts)
        if frame.zoom is Zoom.LEVEL:
            return self.say("level", **facts)
        facts |= self.level_facts(frame, replay.level_at(frame.taken - 1))
        node = self.names(frame, [frame.current])[0]
        return self.say("take" if new else "take_nothing", node=node, **facts)

    def marks(self, frame: F) -> tuple[str, ...]:
        if frame.is_building:
            return ("build",)
        if frame.is_finished:
            return self.last_marks(frame)
        if frame.current is None:
            return ("seed",)
        if frame.zoom is Zoom.LEVEL:
            return ("level", "next")
        return ("pop", "enqueue") if frame.new else ("pop", "check")

    def last_marks(self, frame: F) -> tuple[str, ...]:
        return ("result",)

    def dry_run(self, puzzle: P, watcher: Watcher | None = None) -> Iterator[Sentence]:
        first = self.first_frame(puzzle, PLAIN_STRATEGY, watcher)
        yield from self.opening(first)
        count, skipped = len(first.replay.levels), bool(first.replay.prelude)
        middle = range(OPENING_LEVELS, count - CLOSING_LEVELS)
        for index in range(count):
            if index not in middle or len(middle) == 1:
                text = self.sentence(first.zoomed(Zoom.LEVEL).at_step(index + skipped))
            elif index == middle[-1]:
                text = say("trace.and_so_on")
            else:
                continue
            yield Sentence(f"level-{index}", text, index + skipped)
        yield Sentence("result", self.conclusion(puzzle))

    def first_steps(self, puzzle: P) -> Phrase:
        frame = self.first_frame(puzzle)
        rows = [
            self.say(
                "level_holds",
                new=self.listed(frame, frame.replay.nodes(level.places)),
                **self.level_facts(frame, level),
            )
            for level in frame.replay.levels[:LEVELS_IN_A_HINT]
        ]
        return Phrase.joined(rows or [self.conclusion(puzzle)], "\n", "\n")

    def as_text(self, puzzle: P, strategy: Strategy, every: bool) -> Iterator[Phrase]:
        frame = self.first_frame(puzzle)
        levels = frame.replay.levels
        yield self.conclusion(puzzle)
        yield Phrase.same(f"\n  {json.dumps(self.solve(puzzle).answer)}\n")
        has_several = bool(levels and levels[-1].search)
        for level in levels[:MOST_LEVELS_PRINTED]:
            facts = self.level_facts(frame, level)
            label = f"{facts['search']}.{facts['level']}" if has_several else facts["level"]
            names = self.names(frame, frame.replay.nodes(level.places))
            yield Phrase.same(f"{label:>6}  {fitted(names, len(names), 68)}")
        if len(levels) > MOST_LEVELS_PRINTED:
            yield Phrase.same(f"     …  +{len(levels) - MOST_LEVELS_PRINTED:,}")

    def as_json(self, puzzle: P, strategy: Strategy, every: bool) -> Iterator[str]:
        keys = ["answer", "path", "path_count", "reason", *["paths"] * every]
        yield json.dumps(dict.fromkeys(keys) | self.json_keys(puzzle)) + "\n"
