import pytest

from tests import oracle
from wordladder_tui.base.content import dictionary
from wordladder_tui.problems.puzzle import Difficulty
from wordladder_tui.search.ladder.random_puzzles import random_puzzle
from wordladder_tui.search.ladder.rules import WORD_LADDER


@pytest.mark.parametrize(("difficulty", "length"), list(zip(Difficulty, [4, 5, 7], strict=True)))
def test_puzzles_are_small_real_repeatable_and_have_a_dead_end(difficulty, length):
    def make(seed):
        return random_puzzle(WORD_LADDER, dictionary(), difficulty, seed, 5000)

    puzzles = [make(seed) for seed in range(20)]
    assert len(set(puzzles)) == 20
    assert make(3) == puzzles[3]
    for puzzle in puzzles:
        assert {puzzle.begin, *puzzle.words} <= set(dictionary())
        assert len(puzzle.words) <= 12
        ladders = oracle.shortest_ladders(puzzle.begin, puzzle.end, puzzle.words)
        assert len(ladders[0]) == length
        distance = oracle.distances(puzzle.begin, puzzle.words)
        early = {word for word in distance if distance[word] < length - 1}
        assert early - {word for ladder in ladders for word in ladder}
