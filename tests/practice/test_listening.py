import json
from functools import cache
from pathlib import Path

import pytest

from wordladder_tui.lesson.script import script_of
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.listening.rubric_files import rubric_file
from wordladder_tui.meaning.gists import Speech
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.search.ladder.rules import RULES

# Model-written and model-labelled. The rules were fitted to them, so they measure nothing.
ANSWERS = Path(__file__).with_name("answers.jsonl")
STAGES = ["restate", "approach", "code", "edge-cases", "complexity", "follow-up", "wrap-up"]


@cache
def rubric(problem_id, stage):
    problem = load_problem(problem_id)
    return Rubric(problem, script_of(problem, code_language("python")), stage)


@pytest.mark.parametrize(
    ("gist", "said", "unsaid"),
    [
        ("add queue", "I push it onto the queue", "The queue is where I add it"),
        ("begin .. queue", "The start word goes first into my queue", "A queue with the start"),
        ("begin + queue", "A queue with the start word", "A queue"),
        ("bfs/dfs", "depth-first search", "binary search"),
        ("not dfs", "I won't use DFS", "I'll use DFS"),
        ("dfs", "I'll use DFS", "I won't use DFS"),
        ("'layer", "one layer", "one level"),
        ("good-catch", "Oh, good catch", "Good, I catch it"),
    ],
)
def test_the_parts_of_a_gist(gist, said, unsaid):
    assert Speech(said, {}).find(gist)
    assert not Speech(unsaid, {}).find(gist)


@pytest.mark.parametrize("problem", RULES)
@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.one_in(3)
def test_the_script_makes_its_own_points_and_no_wrong_claim(problem, stage):
    listening = rubric(problem, stage)
    for expectation in listening.expectations:
        line = expectation.line
        heard = listening.listen(line.text.en)
        assert (line.id in heard.covered, heard.wrong) == (True, {}), line.name
    for name in rubric_file(listening.problem).wrong:
        assert name not in listening.listen(listening.challenge(name).correction.en).wrong


@pytest.mark.parametrize(
    "said",
    [
        "You might think we can use DFS here.",
        "I'll use DFS, sorry, BFS.",
        "I could use DFS, but it may find a longer path first.",
    ],
)
def test_a_claim_that_is_not_meant_is_not_challenged(said):
    assert rubric("word-ladder", "approach").listen("I'll use DFS.").wrong
    assert not rubric("word-ladder", "approach").listen(said).wrong


def test_labelled_answers_keep_their_hearing():
    found = false = labelled = challenged = wrong = 0
    for row in map(json.loads, ANSWERS.read_text("utf-8").splitlines()):
        listening = rubric(row["problem"], row["stage"])
        heard = listening.listen(row["said"])
        covered = {it.line.name for it in listening.expectations if it.line.id in heard.covered}
        labelled += len(row["covers"])
        found += len(covered & {*row["covers"]})
        false += len(covered - {*row["covers"]})
        assert row["wrong"] or not heard.wrong, row["said"]
        wrong += bool(row["wrong"])
        challenged += bool(heard.wrong)
    assert found >= 0.9 * labelled
    assert false <= 0.1 * (found + false)
    assert challenged >= 0.75 * wrong
