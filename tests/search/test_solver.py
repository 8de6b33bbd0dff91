import os
import subprocess
import sys
from itertools import islice, pairwise, permutations, product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given

from tests import oracle
from tests.puzzles import WORDS, diamonds, small_puzzles
from wordladder_tui import InputError, Side, Solver, Strategy, solve

every_strategy = pytest.mark.parametrize("strategy", Strategy)


@every_strategy
@given(small_puzzles())
def test_answers_match_the_oracle(strategy, puzzle):
    expected = oracle.shortest_ladders(puzzle.begin, puzzle.end, puzzle.words)
    solution = solve(puzzle.begin, puzzle.end, puzzle.words, strategy=strategy)
    assert sorted(solution.ladders()) == expected
    assert solution.count == len(expected)
    assert solution.answer == solution.length == (len(expected[0]) if expected else 0)
    assert solution.ladder in (expected or [[]])


@every_strategy
@given(small_puzzles())
def test_each_layer_holds_the_words_at_its_distance(strategy, puzzle):
    solution = solve(puzzle.begin, puzzle.end, puzzle.words, strategy=strategy)
    for side, root in enumerate([puzzle.begin, puzzle.end]):
        distance = oracle.distances(root, puzzle.words)
        for depth, layer in enumerate(it for it in solution.layers if it.side == side):
            assert set(layer.parents) == {word for word in distance if distance[word] == depth}


@every_strategy
@pytest.mark.parametrize(
    ("begin", "end", "words", "answer", "obstacle"),
    [
        ("hit", "cog", WORDS, 5, None),
        ("hit", "cog", WORDS * 2, 5, None),
        ("hit", "cog", WORDS[:-1], 0, "end_unlisted"),
        ("hit", "hit", ["hot"], 0, "end_unlisted"),
        ("hit", "hit", ["hit"], 1, None),
        ("hit", "cog", ["hot", "cog"], 0, "unreachable"),
        ("ＨＩＴ", "Hot", ["HOT", "longer"], 2, None),
    ],
)
def test_the_stated_rules(strategy, begin, end, words, answer, obstacle):
    solution = solve(begin, end, words, strategy=strategy)
    assert (solution.answer, solution.obstacle) == (answer, obstacle)


@every_strategy
def test_a_billion_ladders_are_counted_and_paged_without_listing(strategy):
    puzzle = diamonds(30)
    solution = solve(puzzle.begin, puzzle.end, puzzle.words, strategy=strategy)
    assert solution.count == 2**30
    ladders = [*islice(solution.ladders(), 3), solution.ladder_at(2**30 - 1)]
    assert len(set(map(tuple, ladders))) == 4
    assert all(all(map(oracle.one_apart, ladder, ladder[1:])) for ladder in ladders)
    with pytest.raises(IndexError):
        solution.ladder_at(2**30)


def test_a_solver_answers_many_questions():
    solver = Solver(WORDS)
    ends = [("hit", "cog"), ("cog", "hot"), ("hit", "cog"), ("hot", "hit")]
    assert [solver.solve(*pair).length for pair in ends] == [5, 4, 5, 0]


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("hit", "cogs", WORDS), {}, "lengths_differ"),
        (("", "cog", WORDS), {}, "word_missing"),
        (("a" * 101, "cog", WORDS), {}, "word_too_long"),
        (("hit", "cog", ["c0g"]), {}, "bad_letters"),
        (("hit", "cog", "cog"), {}, "not_a_list"),
        (("hit", "cog", WORDS), {"strategy": "dfs"}, "unknown_choice"),
    ],
)
def test_bad_input_names_its_cause(arguments, options, cause):
    with pytest.raises(InputError) as caught:
        solve(*arguments, **options)
    assert caught.value.cause == cause


def test_results_do_not_depend_on_the_hash_seed():
    script = (
        "import itertools, wordladder_tui as w\n"
        "words = list(map(''.join, itertools.product('abc', repeat=3)))\n"
        "for s in w.Strategy: print(list(w.solve('aaa', 'ccc', words, strategy=s).ladders()))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1


def test_the_api_needs_the_standard_library_alone():
    script = "import wordladder_tui as w; print(w.solve('hit', 'hot', ['hot']).answer)"
    root = Path(__file__).parents[2]
    # -S leaves every installed package out of reach, and -E the environment's paths.
    assert subprocess.check_output([sys.executable, "-SE", "-c", script], cwd=root).strip() == b"2"


@every_strategy
def test_a_long_search_keeps_the_order_that_a_queue_would_give(strategy):
    """Large enough to group the list part-way through, and to sort a frontier."""
    every_word = [*map("".join, product("abcdefgh", repeat=4))]
    words = sorted({*Random(0).sample(every_word, 3000), "hhhh"})
    solution = solve("aaaa", "hhhh", words, strategy=strategy)
    for side in Side:
        layers = [layer.parents for layer in solution.layers if layer.side is side]
        seen = set()
        for before, layer in pairwise(layers):
            parents = {word: [it for it in before if oracle.one_apart(it, word)] for word in layer}
            assert {word: list(found) for word, found in layer.items()} == parents
            one_move_on = {
                word[:at] + letter + word[at + 1 :]
                for word in before
                for at, letter in product(range(4), "abcdefgh")
            }
            seen |= set(before)
            assert set(layer) == one_move_on.intersection(words) - seen
            rows = {word: row for row, word in enumerate(before)}
            first_parents = [rows[found[0]] for found in layer.values()]
            assert first_parents == sorted(first_parents)
    assert solution.length == 5
    assert solution.count == sum(
        all(
            "".join("h" if it in order[:done] else "a" for it in range(4)) in words
            for done in (1, 2, 3)
        )
        for order in permutations(range(4))
    )
