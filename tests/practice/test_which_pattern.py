from asyncio import run
from itertools import pairwise

import pytest
from fsrs import Rating

from tests.practice.learners import reveal_and_rate
from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.meaning.methods import methods
from wordladder_tui.practice.schedule import DAY
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.practice.which_pattern.catalog import Part, scenarios
from wordladder_tui.practice.which_pattern.verdicts import verdicts_on
from wordladder_tui.store.reviews import load_plan, review_count

RIGHT_ANSWERS = ["BFS", "the graph is unweighted", "people", "friendships"]


@pytest.fixture
def open_drill(drill):
    return lambda: drill.start(Task(Chore.WHICH_PATTERN, 4)) or drill


def outcome(scenario, part, text):
    answers = {Part.METHOD: methods()[scenario.method].title.en, Part(part): text}
    return verdicts_on(scenario, answers)[part].outcome


def finish(drill, rating=Rating.Good):
    cards = []
    while drill.exercise:
        cards.append(drill.exercise.card)
        reveal_and_rate(drill, rating)
    return cards


def test_no_method_comes_twice_in_a_row():
    assert all(a.method != b.method for a, b in pairwise(scenarios().values()))


@pytest.mark.parametrize("scenario", scenarios().values(), ids=scenarios())
def test_the_model_is_right_and_an_empty_or_misplaced_answer_is_not(scenario):
    for part in scenario.answers:
        assert outcome(scenario, part, scenario.model(part).en) == "right", part
        for vague in ("the nodes", "the edges", "states", "moves", "it is fast", "I don't know"):
            assert outcome(scenario, part, vague) == "unsure", (part, vague)
    if scenario.nodes:
        assert outcome(scenario, "nodes", scenario.edges.en) == "unsure"
        assert outcome(scenario, "edges", scenario.nodes.en) == "unsure"
    for name in scenario.right_methods:
        assert outcome(scenario, "method", methods()[name].title.en) == "right", name
    for name in scenario.wrong.keys() - {"backtracking"}:
        assert outcome(scenario, "method", methods()[name].title.en) == "wrong", name


@pytest.mark.parametrize(
    ("name", "part", "text", "expected"),
    [
        ("scooter", "nodes", "I think the intersections", "right"),
        ("scooter", "nodes", "streets between intersections", "unsure"),
        ("scooter", "nodes", "not the intersections", "unsure"),
        ("scooter", "edges", "roads, and the weight is the minutes", "right"),
        ("scooter", "edges", "unweighted streets", "unsure"),
        ("scooter", "method", "I'd use Dijkstra's", "right"),
        ("scooter", "method", "dijkstra with a min heap", "right"),
        ("scooter", "method", "BFS with a priority queue", "right"),
        ("scooter", "method", "Not BFS. Dijkstra.", "right"),
        ("scooter", "method", "Dijkstra, because BFS does not see weights", "right"),
        ("scooter", "method", "plain breadth-first search with a queue", "wrong"),
        ("scooter", "method", "BFS because we want the shortest path", "wrong"),
        ("scooter", "method", "BFS or Dijkstra", "unsure"),
        ("scooter", "method", "not BFS", "unsure"),
        ("scooter", "method", "BFS won't work", "unsure"),
        ("scooter", "method", "BFS that relaxes distances", "unsure"),
        ("scooter", "method", "Dijkstra does not work", "unsure"),
        ("scooter", "method", "Dijkstra is too slow", "unsure"),
        ("scooter", "reason", "the streets have different weights", "right"),
        ("scooter", "reason", "it is a weighted graph", "right"),
        ("scooter", "reason", "the graph is unweighted", "unsure"),
        ("scooter", "reason", "all edges have the same weight", "unsure"),
        ("scooter", "reason", "different weights, and some are negative", "unsure"),
        ("knight", "method", "Dijkstra", "unsure"),
        ("knight", "reason", "shortest path in an unweighted graph", "right"),
        ("knight", "reason", "the edges have different weights", "unsure"),
        ("fire-exits", "edges", "adjacent cells", "right"),
        ("fire-exits", "edges", "adjacent and diagonal cells", "unsure"),
        ("fire-exits", "method", "BFS from all the exits at once", "right"),
        ("fire-exits", "method", "BFS", "unsure"),
        ("tolls", "method", "zero one BFS", "right"),
        ("tolls", "method", "BFS with a deque", "unsure"),
        ("spreadsheet", "method", "Kahn's algorithm, with BFS", "right"),
        ("cables", "method", "disjoint sets", "right"),
        ("cables", "reason", "edges arrive one by one", "right"),
        ("garbage", "reason", "edges arrive one by one", "unsure"),
        ("cables", "edges", "directed cables", "unsure"),
        ("two-tables", "edges", "guests who do not dislike each other", "unsure"),
        ("story", "method", "DFS with memoization", "right"),
        ("story", "method", "backtracking", "wrong"),
        ("keycards", "nodes", "cells", "unsure"),
        ("keycards", "nodes", "(position, keys)", "right"),
        ("tiles", "nodes", "each tile on the board", "unsure"),
        ("stuck-threads", "reason", "we need to detect a cycle", "right"),
        ("stuck-threads", "reason", "we need to search the graph", "unsure"),
    ],
)
def test_verdicts(name, part, text, expected):
    assert outcome(scenarios()[f"which-search/{name}"], part, text) == expected


def test_four_right_parts_suggest_good_even_in_overtime(open_drill, clock):
    exercise = open_drill().exercise
    clock.now += 150
    for text in RIGHT_ANSWERS:
        assert not exercise.revealed
        run(exercise.answer(text))
    clock.now += 60
    assert (exercise.countdown.left, exercise.suggested_rating) == (-30, Rating.Good)


@pytest.mark.parametrize(("method", "suggested"), [("DFS", Rating.Again), ("hmm", None)])
def test_a_reason_needs_its_method(open_drill, method, suggested):
    exercise = open_drill().exercise
    for text in (method, *RIGHT_ANSWERS[1:]):
        run(exercise.answer(text))
    assert exercise.verdicts[Part.REASON].outcome == "unsure"
    assert exercise.suggested_rating is suggested


@pytest.mark.parametrize("text", ["每個人是一個節點", "a" * 5001], ids=["chinese", "long"])
def test_a_refused_answer_leaves_the_question_open(open_drill, database, text):
    drill = open_drill()
    with pytest.raises(InputError):
        run(drill.answer(text))
    drill.rate(Rating.Good)
    assert (drill.exercise.asking, review_count(database)) == (Part.METHOD, 0)


def test_one_that_is_due_comes_with_a_new_one_and_none_twice_in_a_day(open_drill, clock):
    cards = list(scenarios())
    assert finish(open_drill(), Rating.Again) + finish(open_drill()) == cards[:4]
    clock.now += DAY.total_seconds()
    assert finish(open_drill()) == [cards[0], cards[4]]


def test_the_lines_plan_is_untouched(open_drill, database, clock):
    def figures():
        plan = load_plan(database, clock())
        return plan.cards, plan.seconds, plan.seconds_spent, plan.pace, plan.stages

    before = figures()
    finish(open_drill(), Rating.Again)
    assert figures() == before


def test_an_unknown_method_names_its_scenario(monkeypatch):
    read = content.read
    monkeypatch.setattr(
        content,
        "read",
        lambda file: read(file).replace('method = "dynamic programming"', 'method = "magic"'),
    )
    with pytest.raises(content.ContentError, match="story: no method 'magic'"):
        scenarios.__wrapped__()
