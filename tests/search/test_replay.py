"""The replay against the listed Python, run for real under a tracer."""

import sys
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given

from tests import oracle
from tests.puzzles import HIT_COG, small_puzzles
from wordladder_tui import Side, Strategy
from wordladder_tui.lesson.replay import Zoom
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.listings import reference
from wordladder_tui.search.ladder.frame import Fate, LadderFrame
from wordladder_tui.search.ladder.narration import code_marks
from wordladder_tui.search.ladder.replay import LadderReplay
from wordladder_tui.search.ladder.rules import WORD_LADDER_II

FILES = {Strategy.SUBSTITUTION: "solution"}
every_strategy = pytest.mark.parametrize("strategy", Strategy)


def run_listing(puzzle, strategy):
    """Its answer, its queues just before each pop, and how often each line ran."""
    problem = problem_of(puzzle)
    listing = reference(problem, code_language("python"), FILES.get(strategy, strategy))
    namespace = {}
    exec(compile(listing.code, "listing", "exec"), namespace)
    function = namespace.get(problem.signature.function.name) or getattr(
        namespace["Solution"](), problem.signature.function.name
    )
    pops, queues, runs = listing.lines_marked(["pop"]), [], Counter()

    def trace(frame, event, _):
        if event == "line":
            runs[listing.marks[frame.f_lineno - 1]] += 1
            if frame.f_lineno - 1 in pops:
                names = ["front", "back"] if "front" in frame.f_locals else ["queue"]
                queues.append([list(frame.f_locals[name]) for name in names])
        return trace if frame.f_code.co_name == problem.signature.function.name else None

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        answer = function(*puzzle.as_case().values())
    finally:
        sys.settrace(before)
    return answer, queues, runs


def frames(replay, zoom):
    first = LadderFrame(replay, zoom=zoom)
    return [first.at_step(step) for step in range(first.steps)]


def assert_replay_follows_listing(puzzle, strategy):
    answer, queues, runs = run_listing(puzzle, strategy)
    replay = LadderReplay(puzzle, strategy)
    sides = list(Side) if replay.two_ended else [Side.BEGIN]
    shown = [[list(f.queue(side)[1]) for side in sides] for f in frames(replay, Zoom.NODE)]
    assert shown[: len(queues)] == queues
    took_goal = not replay.two_ended and not replay.solution.obstacle
    assert replay.words_expanded == (len(queues) - 1 if took_goal else len(queues))
    if strategy is not Strategy.BUCKETS:
        assert replay.cost().lookups == runs["check"]
    return answer, replay.solution.answer


@every_strategy
@given(small_puzzles())
def test_the_queue_is_the_listed_codes_queue_at_every_step(strategy, puzzle):
    answer, expected = assert_replay_follows_listing(puzzle, strategy)
    assert answer == expected


@given(small_puzzles())
def test_bucket_members_shown_are_those_that_the_listed_code_looks_at(puzzle):
    shown = frames(LadderReplay(puzzle, Strategy.BUCKETS), Zoom.LETTER)
    members = sum(len(frame.tried[-1].outcomes) for frame in shown if frame.current)
    distinct = type(puzzle)(puzzle.rules, puzzle.begin, puzzle.end, (*dict.fromkeys(puzzle.words),))
    assert members == run_listing(distinct, Strategy.BUCKETS)[2]["check"]


@pytest.mark.parametrize(
    ("strategy", "cost"),
    [
        # Six words are expanded, at three positions, with 25 other letters.
        (Strategy.SUBSTITUTION, (7, 6 * 3 * 25, 2, 6)),
        (Strategy.BUCKETS, (7, 6 * 3, 2, 6 * 3)),
        # hit, hot, cog, then dot and lot.
        (Strategy.BIDIRECTIONAL, (7, 5 * 3 * 25, 2, 6)),
    ],
)
def test_costs_counted_on_paper(strategy, cost):
    assert LadderReplay(HIT_COG, strategy).cost() == cost


@given(small_puzzles())
def test_an_exhausted_search_visits_the_whole_component(puzzle):
    replay = LadderReplay(puzzle, Strategy.BUCKETS)
    if replay.solution.obstacle == "unreachable":
        reached = [d for d in oracle.distances(puzzle.begin, puzzle.words).values() if d < 999]
        widest = max(Counter(reached).values())
        assert replay.cost()[:3] == (len(reached), len(reached) * len(puzzle.begin), widest)


@every_strategy
@given(small_puzzles())
def test_the_zooms_tell_one_story(strategy, puzzle):
    replay = LadderReplay(puzzle, strategy)
    letters = [frame for frame in frames(replay, Zoom.LETTER) if frame.current]
    new = [word for frame in letters for word in frame.tried[-1].having(Fate.NEW)]
    grown = [replay.levels[level.side][level.depth + 1] for level in replay.expanded_levels]
    assert new == [word for level in grown for word in level.words]
    for frame in letters:
        assert LadderFrame(replay, frame.exact_tick, Zoom.NODE).current == frame.current
    assert all(frames(replay, zoom)[-1].is_last for zoom in Zoom)


@every_strategy
@given(small_puzzles())
def test_the_unvisited_words_are_the_list_less_the_visited(strategy, puzzle):
    for frame in frames(LadderReplay(puzzle, strategy), Zoom.NODE):
        visited = {word for side in Side for word in frame.recently_visited(side)}
        expected = [word for word in dict.fromkeys(puzzle.words) if word not in visited]
        count, words = frame.unvisited()
        assert (count, list(words)) == (len(expected), expected)


@pytest.mark.parametrize(
    ("changes", "zoom", "marks"),
    [
        ({}, Zoom.LEVEL, "seed, level next, level next, level next, level next, found"),
        ({}, Zoom.NODE, "seed, " + "pop enqueue, " * 5 + "pop, found"),
        ({"words": ("hot", "cog")}, Zoom.NODE, "seed, pop enqueue, pop, none"),
        ({"words": ("hot",)}, Zoom.NODE, "early"),
        ({"end": "hot"}, Zoom.LETTER, "seed, check, check enqueue parent, check, found"),
        ({"end": "hot", "rules": WORD_LADDER_II}, Zoom.NODE, "seed, pop enqueue, found, walk"),
    ],
)
def test_each_step_lights_the_lines_that_it_runs(changes, zoom, marks):
    replay = LadderReplay(replace(HIT_COG, **changes), Strategy.SUBSTITUTION)
    assert ", ".join(" ".join(code_marks(frame)) for frame in frames(replay, zoom)) == marks
