"""Ladders, as the judge meets them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from wordladder_content.mistakes import Probe, ladder

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.puzzle import Answer
from wordladder_tui.problems.smaller import halvings, without_runs
from wordladder_tui.search.judging import Judging
from wordladder_tui.search.ladder.family import LadderFamily
from wordladder_tui.search.ladder.faults import ladder_fault
from wordladder_tui.search.ladder.probes import probe_of
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.shapes import Sketch
from wordladder_tui.search.ladder.solver import solve_puzzle
from wordladder_tui.search.ladder.space import LadderSpace
from wordladder_tui.search.ladder.sweeps import SHAPES
from wordladder_tui.search.space import Space
from wordladder_tui.search.strategy import Strategy

MOST_ANSWER_WORDS = 100_000


class LadderJudging(Judging[LadderPuzzle]):
    models = ladder.MODULES
    family: LadderFamily

    def check_limits(self, puzzle: Any) -> None:
        limits, rules, words = self.family.limits, puzzle.rules, puzzle.words
        if not limits.min_length <= len(puzzle.begin) <= limits.max_length:
            raise InputError("length_limit", least=limits.min_length, most=limits.max_length)
        if not limits.min_words <= len(words) <= limits.max_words:
            raise InputError("list_limit", least=limits.min_words, most=limits.max_words)
        if len(set(words)) < len(words):
            raise InputError("duplicates")
        if puzzle.begin == puzzle.end and not rules.fixed_begin:
            raise InputError("equal_ends")
        if puzzle.graph.forbids(puzzle.end):
            raise InputError("end_forbidden")
        if rules.returns == "ladders":
            solution = solve_puzzle(puzzle, Strategy.BUCKETS)
            if solution.count * solution.length > MOST_ANSWER_WORDS:
                raise InputError("answer_limit", most=MOST_ANSWER_WORDS)

    def accepts(self, puzzle: LadderPuzzle, expected: Answer, got: Answer) -> bool:
        """Ladders may come in any order."""
        if isinstance(expected, list):
            return isinstance(got, list) and sorted(map(repr, got)) == sorted(map(repr, expected))
        return super().accepts(puzzle, expected, got)

    def fault(self, puzzle: LadderPuzzle, expected: Answer, got: Answer) -> Phrase | None:
        return ladder_fault(puzzle, expected, got) if isinstance(expected, list) else None

    def goes_in_circles(self, puzzle: LadderPuzzle) -> bool:
        return bool(solve_puzzle(puzzle).obstacle and puzzle.graph.by_letter_swap(puzzle.begin))

    def shaped(
        self, shape: str, random: Random, length: int, size: int
    ) -> Iterator[LadderPuzzle] | None:
        if shape not in SHAPES:
            return None
        return SHAPES[shape](Sketch(self.family.rules, random, length), size)

    def simplifications(self, puzzle: LadderPuzzle) -> Iterator[LadderPuzzle]:
        rules, words = puzzle.rules, puzzle.words
        solution = solve_puzzle(puzzle, Strategy.BUCKETS)
        path = solution.ladder

        def keeping(
            kept: Sequence[str], begin: str = puzzle.begin, end: str = puzzle.end
        ) -> LadderPuzzle:
            wanted = set(words if rules.list_forbids else kept)
            return LadderPuzzle(rules, begin, end, tuple(it for it in words if it in wanted))

        yield keeping(path)
        for cut in halvings(len(path) - 1):
            nearer = [word for it in solution.layers[: len(path) - cut] for word in it.parents]
            yield keeping(nearer, end=path[-1 - cut])
            if not rules.fixed_begin:
                gone = set(path[: cut + 1])
                yield keeping([word for word in words if word not in gone], begin=path[cut])
        yield from (replace(puzzle, words=fewer) for fewer in without_runs(words))
        for at in range(0 if rules.word_length else len(puzzle.begin)):
            begin, end, *rest = (
                it[:at] + it[at + 1 :] for it in (puzzle.begin, puzzle.end, *words)
            )
            yield LadderPuzzle(rules, begin, end, tuple(dict.fromkeys(rest)))

    def bulk(self, puzzle: LadderPuzzle) -> int:
        return len(puzzle.begin)

    def probe(self, puzzle: LadderPuzzle) -> Probe:
        return probe_of(puzzle)

    def space(self, puzzle: LadderPuzzle) -> Space:
        return LadderSpace(puzzle)


JUDGING = LadderJudging
