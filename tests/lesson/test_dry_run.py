"""The dry run's English is read back, and each claim in it is held to the oracle."""

import re
from dataclasses import replace
from itertools import product
from math import inf
from random import Random

import pytest
from hypothesis import given, settings

from tests import oracle
from tests.puzzles import HIT_COG, diamonds, puzzle, small_puzzles
from wordladder_tui.base import content
from wordladder_tui.lesson.script import dry_run_lines
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.rules import (
    GENE_MUTATION,
    OPEN_THE_LOCK,
    WORD_LADDER,
    WORD_LADDER_II,
)


def said(a_puzzle):
    lines = dry_run_lines(a_puzzle)
    assert len({line.id for line in lines}) == len(lines) <= 19
    assert all(len(line.text.en.split()) <= 24 for line in lines)
    return {line.id.partition("/dry-run.")[2]: line.text.en for line in lines}


def all_paths(a_puzzle):
    return replace(a_puzzle, rules=WORD_LADDER_II)


def test_hit_to_cog():
    assert said(HIT_COG) == {
        "input": "Let's walk through hit to cog. "
        "The dictionary has hot, dot, dog, lot, log and cog.",
        "level-0": "The queue starts with hit at level 1.",
        "level-1": "I pop hit. Now the queue has hot, at level 2.",
        "level-2": "I pop hot. Now the queue has dot and lot, at level 3.",
        "level-3": "I pop dot and lot. Now the queue has dog and log, at level 4. "
        "I skipped words we've visited, like hot.",
        "level-4": "I pop dog and log. Now the queue has cog, at level 5. "
        "I skipped words we've visited, like dot.",
        "result": "I pop cog at level 5. That's our target, so I return 5.",
    }


def test_all_paths_are_found_by_walking_back():
    assert list(said(all_paths(HIT_COG)).values())[6:] == [
        "I pop cog at level 5, so the search is done. Now let's walk back through the parents.",
        "The parents of cog are dog and log.",
        "The parent of dog is dot. The parent of log is lot.",
        "The parent of dot and lot is hot.",
        "The parent of hot is hit.",
        "Reading forward, one path is hit, hot, dot, dog, cog. "
        "The other is hit, hot, lot, log, cog.",
        "Following every parent gives us all the shortest paths, so I return 2 paths.",
    ]


@pytest.mark.parametrize(
    ("a_puzzle", "name", "part"),
    [
        (puzzle("a", "h", ""), "input", "The dictionary is empty."),
        (puzzle("a", "h", "b"), "result", "doesn't have h, so I return 0 right away"),
        (puzzle("aa", "zz", "zz"), "result", "no path from aa to zz"),
        (puzzle("a", "a", "a"), "result", "We're already at a, so I return 1."),
        (puzzle("a", "h", "b c d e f g h"), "level-1", "7 words, including h,"),
        (LadderPuzzle(OPEN_THE_LOCK, "0000", "0001", ("0000",)), "result", "0000 is a dead end"),
        (LadderPuzzle(OPEN_THE_LOCK, "0000", "5555", ("0001",)), "level-1", "0001, a dead end"),
        (diamonds(30), "level-58", "Levels 8 to 59 work the same way."),
        (all_paths(diamonds(30)), "back-5", "all the way back"),
        (all_paths(diamonds(30)), "result", "1,073,741,824 paths"),
    ],
)
def test_unusual_puzzles(a_puzzle, name, part):
    assert part in said(a_puzzle)[name]


def test_a_whole_dictionary_is_summed_up():
    words = [word for word in content.dictionary() if len(word) == 4]
    lines = said(all_paths(puzzle("cold", "warm", words)))
    assert lines["input"].endswith(f" and {len(words) - 3:,} more.")
    assert "including warm" in lines["level-4"]


def assert_names(text, words):
    """A spoken list is of exactly these words, or of some and a count of the rest."""
    named = re.split(", | and ", text)
    more = int(named.pop().split()[0]) if text.endswith(" more") else 0
    assert set(named) <= set(words)
    assert len(set(named)) + more == len(set(words))


def assert_true_as_spoken(a_puzzle, allowed, adjacent=oracle.one_apart):
    rules, begin, end = a_puzzle.rules, a_puzzle.begin, a_puzzle.end
    lines = said(a_puzzle)
    distance = oracle.distances(begin, allowed, adjacent)
    paths = oracle.shortest_ladders(begin, end, allowed, adjacent)
    if a_puzzle.words:
        assert_names(re.search(r" has (.*)\.", lines["input"])[1], a_puzzle.words)
    farthest = max(it for it in distance.values() if it < inf)
    last = len(paths[0]) - 1 if paths else farthest + 1 if end in allowed else -1
    depths = [int(name[6:]) for name in lines if name.startswith("level-")]
    assert max(depths, default=-1) == last
    for depth in depths[1:]:
        if "the same way" not in (line := lines[f"level-{depth}"]):
            assert_level(line, a_puzzle, depth, distance, allowed, adjacent)
    if rules.returns == "ladders":
        assert_walk(lines, paths)
        answer = f"{len(paths)} path" if paths else "an empty list"
    else:
        answer = (len(paths[0]) if paths else 0) - 1 + rules.first_level
    assert re.search(rf"I return {answer}s?\b", lines["result"])


def assert_level(line, a_puzzle, depth, distance, allowed, adjacent):
    popped, queued = ({it for it in distance if distance[it] == d} for d in (depth - 1, depth))
    pop, queue, *skip = line.removesuffix(".").split(". ")
    if pop != "I pop that level":
        assert_names(pop.removeprefix("I pop "), popped)
    if queued:
        held, level = re.fullmatch(r"Now the queue has (.*), at level (\d+)", queue).groups()
        assert int(level) == depth + a_puzzle.rules.first_level
        assert_names(
            re.sub(
                r"(\d+) \w+, including (\w+)", lambda m: f"{m[2]} and {int(m[1]) - 1} more", held
            ),
            queued,
        )
    else:
        assert queue.endswith("the queue is empty")

    def next_to_popped(words):
        return {word for word in words if any(adjacent(word, it) for it in popped)}

    dead_ends = next_to_popped(a_puzzle.words if a_puzzle.rules.list_forbids else ())
    skipped = dead_ends or next_to_popped(it for it in allowed if distance[it] < depth)
    assert bool(skip) == bool(skipped)
    for sentence in skip:
        assert ("dead end" if dead_ends else "visited") in sentence
        example = r"like (\w+)" if len(skipped) > 1 else r"skipped (\w+),"
        assert re.search(example, sentence)[1] in skipped


def assert_walk(lines, paths):
    assert ("back-1" in lines) == bool(paths and len(paths[0]) > 1)
    for step in range(1, 5):
        links = {(path[-step], path[-step - 1]) for path in paths if len(path) > step}
        claims = re.findall(r"of (.*?) (?:is|are) (.*?)\.", lines.get(f"back-{step}", ""))
        assert bool(claims) == bool(links)
        for words, parents in claims:
            children = {words} if len(claims) == 2 else {child for child, _ in links}
            assert_names(words, children)
            assert_names(parents, {parent for child, parent in links if child in children})
    named = [it.split(", ") for it in re.findall(r" is (.*?)\.", lines.get("paths", ""))]
    assert all(path in paths for path in named)
    if re.search("the path|The other", lines.get("paths", "")):
        assert sorted(named) == paths


@pytest.mark.parametrize("rules", [WORD_LADDER, WORD_LADDER_II], ids=lambda it: it.id)
@settings(max_examples=200)
@given(small_puzzles())
def test_every_claim_about_words_is_true(rules, a_puzzle):
    assert_true_as_spoken(replace(a_puzzle, rules=rules), a_puzzle.words)


@pytest.mark.parametrize("rules", [WORD_LADDER_II, GENE_MUTATION], ids=lambda it: it.id)
def test_every_claim_about_wide_and_long_searches_is_true(rules):
    letters = rules.fold("acgt")
    every = ["".join(it).ljust(8, letters[0]) for it in product(letters, repeat=4)]
    for seed in range(40):
        random = Random(seed)
        words = random.sample(every, random.choice([30, 45, 80]))
        assert_true_as_spoken(
            LadderPuzzle(rules, random.choice(every), words[0], tuple(words)), words
        )


def one_turn(a, b):
    turns = [(int(x) - int(y)) % 10 for x, y in zip(a, b, strict=True) if x != y]
    return turns in ([1], [9])


def test_every_claim_about_the_lock_is_true():
    """Dead ends wall in a corner of the lock, small enough for the oracle."""
    corner = set(map("".join, product("0", "01", "901", "8901")))
    nearby = map("".join, product("901", "9012", "89012", "789012"))
    wall = {it for it in nearby if any(one_turn(it, inner) for inner in corner)} - corner
    for seed in range(30):
        random = Random(seed)
        allowed = ["0000", *random.sample(sorted(corner - {"0000"}), random.randint(8, 23))]
        dead_ends = tuple(sorted(wall | corner - set(allowed)))
        lock = LadderPuzzle(OPEN_THE_LOCK, "0000", random.choice(allowed), dead_ends)
        assert_true_as_spoken(lock, allowed, one_turn)
