from itertools import product

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import oracle
from tests.puzzles import small_puzzles
from tests.search.test_replay import assert_replay_follows_listing
from wordladder_tui import Strategy, solve
from wordladder_tui.judge.judging import referee_of
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.puzzle import Difficulty
from wordladder_tui.search.ladder.cases import parse_case
from wordladder_tui.search.ladder.rules import RULES

every_strategy = pytest.mark.parametrize("strategy", Strategy)
WHEELS = networkx.grid_graph([10] * 4, periodic=True)


@every_strategy
@given(small_puzzles())
def test_ladders_and_genes_match_the_oracle(strategy, puzzle):
    ladders = oracle.shortest_ladders(puzzle.begin, puzzle.end, puzzle.words)
    arguments = (puzzle.begin, puzzle.end, puzzle.words)
    assert sorted(solve(*arguments, strategy=strategy, problem="word-ladder-ii").answer) == ladders
    words = (puzzle.begin, puzzle.end, *puzzle.words)
    begin, end, *bank = (it.translate(str.maketrans("abz", "CGT")).ljust(8, "A") for it in words)
    moves = solve(begin, end, bank, strategy=strategy, problem="gene-mutation").answer
    assert moves == (len(ladders[0]) - 1 if ladders else -1)


near_the_start = st.sampled_from(list(map("".join, product("0", "019", "0129", "0189"))))


@every_strategy
@settings(max_examples=25)
@given(near_the_start, st.lists(near_the_start, max_size=30))
def test_the_lock_matches_a_torus(strategy, target, deadends):
    start, goal, *dead = (tuple(map(int, code)) for code in ["0000", target, *deadends])
    try:
        free = networkx.restricted_view(WHEELS, dead, [])
        expected = networkx.shortest_path_length(free, start, goal)
    except networkx.NetworkXException:
        expected = -1
    solution = solve("0000", target, deadends, strategy=strategy, problem="open-the-lock")
    assert solution.answer == expected


@pytest.mark.parametrize("problem", [*map(load_problem, list(RULES)[1:])], ids=lambda it: it.id)
def test_each_listing_does_what_the_replay_shows(problem):
    puzzles = [case.puzzle for case in referee_of(problem).suite() if case.work < 20][::4]
    puzzles += [problem.inputs.random_puzzle(difficulty, 1) for difficulty in Difficulty]
    for puzzle, strategy in product(puzzles, problem.inputs.strategies):
        got, expected = assert_replay_follows_listing(puzzle, strategy)
        assert referee_of(problem).accepts(puzzle, expected, got)


@pytest.mark.parametrize(
    ("problem", "text", "words"),
    [
        ("open-the-lock", 'Input: deadends = ["0201"], target = "0202"', ("0201",)),
        ("open-the-lock", '[]\n"0202"', ()),
        ("gene-mutation", '{"startGene": "aaaaaaaa", "endGene": "AAAAAAAT", "bank": []}', ()),
    ],
)
def test_cases_take_each_problems_own_names(problem, text, words):
    assert parse_case(text, RULES[problem]).puzzle.words == words
