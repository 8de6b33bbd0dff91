"""Orders, as the rest of the app meets them."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from random import Random

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.lesson.prediction import Listed
from wordladder_tui.lesson.replay import Sentence, Zoom
from wordladder_tui.problems.puzzle import Arguments, Difficulty, ReadCase
from wordladder_tui.search.family import Solved
from wordladder_tui.search.level_question import Fault, LevelQuestion
from wordladder_tui.search.order.puzzle import Clue, OrderPuzzle
from wordladder_tui.search.order.replay import OrderFrame, OrderReplay
from wordladder_tui.search.order.rules import RULES
from wordladder_tui.search.wave_family import WaveFamily
from wordladder_tui.search.waves import WaveLevel

WIDEST_LEVEL, MOST_CLUES_SAID, MOST_IN_AN_ANSWER = 3, 6, 10
_NODES_EDGES_LEVELS = {
    Difficulty.EASY: (4, 4, 3),
    Difficulty.MEDIUM: (6, 6, 4),
    Difficulty.HARD: (8, 10, 5),
}


def random_order(rules: type[OrderPuzzle], random: Random, count: int, edges: int) -> OrderPuzzle:
    """With no cycle."""
    pairs = list(combinations(random.sample(range(count), count), 2))
    return rules.from_edges(count, random.sample(pairs, min(edges, len(pairs))), random)


class OrderFamily(WaveFamily[OrderPuzzle, OrderFrame]):
    @cached_property
    def rules(self) -> type[OrderPuzzle]:
        """Under this problem's id, which a copy of the folder changes."""
        rules = self.rules_among(RULES)
        return (
            rules
            if rules.id == self.problem.id
            else type(rules.__name__, (rules,), {"id": self.problem.id})
        )

    def from_case(self, case: Arguments) -> OrderPuzzle:
        return self.rules.from_case(case)

    def read_case(self, text: str) -> ReadCase:
        return ReadCase(self.rules.read(text))

    def random_puzzle(self, difficulty: Difficulty, seed: int) -> OrderPuzzle:
        """One in which something waits for two others."""
        (count, edges, levels), random = _NODES_EDGES_LEVELS[difficulty], Random(seed)
        while True:
            puzzle = random_order(self.rules, random, count, edges)
            sizes = [len(it) for it in puzzle.levels()]
            has_a_join = max(map(len, puzzle.before)) > 1
            if len(sizes) == levels and 1 < max(sizes) <= WIDEST_LEVEL and has_a_join:
                return puzzle

    def showcase(self) -> tuple[Phrase, OrderPuzzle]:
        return say("explorer.large"), random_order(self.rules, Random(0), 40, 70)

    def solve(self, puzzle: OrderPuzzle) -> Solved:
        return Solved(puzzle.answer, puzzle.size)

    def facts(self, puzzle: OrderPuzzle) -> dict[str, object]:
        names = [puzzle.name(it) for it in puzzle.order[:MOST_IN_AN_ANSWER]]
        names += ["…"] * (puzzle.count > MOST_IN_AN_ANSWER)
        answer = (
            self.say("nothing") if puzzle.reason else Phrase(", ".join(names), "、".join(names))
        )
        counts = {"count": puzzle.count, "taken": len(puzzle.order)}
        return self.problem.facts | counts | {"answer": answer, "cycle": " → ".join(puzzle.ring())}

    def example(self, puzzle: OrderPuzzle) -> tuple[Phrase, Phrase]:
        return Phrase.same(json.dumps(puzzle.answer)), self.why(puzzle)

    def why(self, puzzle: OrderPuzzle) -> Phrase:
        return self.say(f"why_{puzzle.reason or 'result'}", **self.facts(puzzle))

    def conclusion(self, puzzle: OrderPuzzle) -> Phrase:
        return self.say(puzzle.reason or "result", **self.facts(puzzle))

    def json_keys(self, puzzle: OrderPuzzle) -> dict[str, object]:
        return {"answer": puzzle.answer, "reason": puzzle.reason}

    def first_frame(
        self,
        puzzle: OrderPuzzle,
        strategy: str = "",
        watcher: Watcher | None = None,
    ) -> OrderFrame:
        return OrderFrame(OrderReplay(puzzle, watcher))

    def names(self, frame: OrderFrame, nodes: Sequence[int]) -> Sequence[str]:
        return [frame.replay.puzzle.name(it) for it in nodes]

    def opening(self, frame: OrderFrame) -> Iterator[Sentence]:
        puzzle = frame.replay.puzzle
        yield Sentence("input", self.say("input", count=puzzle.count), 0)
        for number, clue in enumerate(puzzle.clues[:MOST_CLUES_SAID]):
            yield Sentence(f"pair-{number}", self._clue(clue), 0)
        if len(puzzle.clues) > MOST_CLUES_SAID:
            yield Sentence("pairs", say("trace.and_so_on"), 0)

    def sentence(self, frame: OrderFrame) -> Phrase:
        if frame.clue and frame.zoom is Zoom.NODE:
            return self._clue(frame.clue)
        return self.say("build") if frame.is_building else super().sentence(frame)

    def _clue(self, clue: Clue) -> Phrase:
        words = {"earlier": printable(clue.earlier, 12), "later": printable(clue.later, 12)}
        if clue.letters:
            return self.say("clue", first=clue.letters[0], then=clue.letters[1], **words)
        return self.say("impossible_clue" if clue.is_impossible else "no_clue", **words)

    def last_marks(self, frame: OrderFrame) -> tuple[str, ...]:
        return ("early",) if frame.replay.puzzle.is_impossible else ("result",)

    def question(self, frame: OrderFrame) -> LevelQuestion | None:
        return FreedQuestion(self, frame, level) if (level := frame.next_level) else None


class FreedQuestion(LevelQuestion):
    def __init__(self, family: OrderFamily, frame: OrderFrame, level: WaveLevel) -> None:
        self._frame, replay = frame, frame.replay
        self.puzzle, self.names = replay.puzzle, family.names(frame, replay.nodes(level.places))
        self.depth = level.depth + 1
        self.prompt = family.say("predict" if level.depth else "predict_seed", level=level.depth)
        self.called = family.say("called", level=level.depth)

    @cached_property
    def listed(self) -> Listed:
        *_, (name, items) = self.puzzle.as_case().items()
        return Listed(
            Phrase.same(name), [str(it).replace(" ", "") for it in items], keeps_order=True
        )

    def names_in(self, typed: str) -> Iterable[str]:
        text = unicodedata.normalize("NFKC", typed).lower()
        return re.findall(r"\d{1,9}|[a-z]", re.sub(r"\b(?:and|none|courses?|letters?)\b", "", text))

    def without_prose(self, clause: str) -> str:
        """Each letter of a word could pass for a node."""
        return re.sub(r"\b(?:I(?:['’]\w+)?|[A-Za-z'’]{2,})\b", " ", super().without_prose(clause))

    def fault_of(self, name: str) -> Fault:
        node = self._frame.replay.puzzle.node_named(int(name) if name.isdecimal() else name)
        if node is None:
            return Fault.UNLISTED
        return Fault.VISITED if self._frame.has_found(node) else Fault.WAITING


FAMILY = OrderFamily
