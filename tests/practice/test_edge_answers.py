import json
from pathlib import Path

import pytest

from tests.practice.mocks import go_to, reply
from tests.practice.test_listening import rubric
from tests.practice.test_new_kinds import ALIEN, COURSES, ISLANDS, MATRIX, ORANGES

# Model-written and model-labelled. The rules were fitted to them, so they measure nothing.
ANSWERS = Path(__file__).with_name("edge_answers.jsonl")


@pytest.mark.parametrize(
    ("problem", "case", "right", "wrong", "corrected"),
    [
        (ISLANDS, "If it's all land, we return {}.", "one", "zero", "1"),
        (ORANGES, "With only empty cells, the answer is {}.", "0", "-1", "Oh, zero."),
        (MATRIX, "A single open cell gives {}.", "1", "2", "It should return one."),
        (COURSES, "With no pairs, I return {}.", "any order", "just an empty list", "[1, 0]"),
        (ALIEN, "For abc before ab, I return {}.", "empty", "any order", "Empty string."),
    ],
)
def test_the_wrong_answer_to_a_named_case_is_challenged(problem, case, right, wrong, corrected):
    listen = rubric(problem, "edge-cases").listen
    assert not listen(case.format(right)).wrong
    heard = listen(case.format(wrong))
    (claim,) = heard.wrong
    assert (claim.endswith(".answer"), heard.covered) == (True, {})
    assert listen(corrected, claim).retracted
    assert not listen(f"Okay, I still think that we return {wrong}.", claim).retracted


def test_a_bare_wrong_answer_is_understood():
    heard = rubric(COURSES, "edge-cases").listen("An empty list", "free.answer")
    assert (heard.wrong, heard.retracted) == ({"free.answer": "An empty list"}, False)


def test_one_mistake_is_one_claim():
    heard = rubric(ORANGES, "edge-cases").listen("If there are no fresh oranges, return -1.")
    assert [*heard.wrong] == ["nothing-fresh"]


def test_the_interviewer_asks_twice_and_then_gives_the_solvers_answer(begin):
    mock = go_to(begin(problem=ISLANDS), "edge-cases")
    assert "that case again" in reply(mock, "If it's all land, we return zero.")
    assert "The answer is 1. Why?" in reply(mock, "There is only one group, so I return zero.")
    assert "all land, I return 1." in reply(mock, "I don't know.")


def test_only_wrong_answers_are_challenged():
    rows = [*map(json.loads, ANSWERS.read_text("utf-8").splitlines())]
    challenged = [it for it in rows if rubric(it["problem"], it["stage"]).listen(it["said"]).wrong]
    assert [it["said"] for it in challenged if not it["wrong"]] == []
    assert len(challenged) >= 0.5 * sum(bool(it["wrong"]) for it in rows)
