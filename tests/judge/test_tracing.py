import json

import pytest

from tests.catalogue import SEARCHES, each_of
from tests.judge.samples import edited_reference, samples
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.problems.listings import reference
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.tracing.recording import MOST_STEPS
from wordladder_tui.tracing.stepper import Stepper
from wordladder_tui.tracing.tracer import UntraceableError, trace

LANGUAGES = [it.id for it in code_languages()]
HIT_TO_COG = ["hit", "hot", "dot", "lot", "dog", "log", "cog"]
RECURSIVE = """
def ladderLength(begin, end, words):
    def best(word, left):
        if word == end:
            return 1
        near = [it for it in left if sum(a != b for a, b in zip(it, word)) == 1]
        found = [best(it, left - {it}) for it in near]
        return min((it + 1 for it in found if it), default=0)
    return best(begin, set(words))
"""


@pytest.fixture
def traced(judge_for):
    def run(language="python", edits=(), code=None, example=0):
        judge = judge_for(language)
        code = code or edited_reference(language, edits)
        return trace(judge, code, judge.problem.puzzles[example])

    return run


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_search_is_read_from_the_variables(traced, language):
    found = traced(language)
    assert [it.node for it in found.insight.search.taken] == HIT_TO_COG
    assert {*found.insight.search.queues, "words", "level"} <= {*found.insight.key_variables}
    assert len(found.stops) < 50 < len(found.steps)
    assert found.steps[-1].variables["level"] == found.trial.got == 5
    assert found.observation is None
    assert json.loads(json.dumps(found.as_json()))["order"] == HIT_TO_COG


@pytest.mark.parametrize("language", ["python", "javascript"])
@each_of(SEARCHES)
def test_each_problems_reference_is_drawn(judge_for, problem, language):
    judge = judge_for(language, problem.id)
    found = trace(judge, reference(problem, judge.toolchain.language).code, problem.puzzles[0])
    assert found.insight.search.taken[0].node in found.insight.space.starts
    assert found.observation is None


@pytest.mark.parametrize("sample", [*samples("correct.toml")])
@pytest.mark.one_in(4)
def test_right_code_of_any_style_is_stepped_through_with_no_alarm(judge_for, sample):
    judge = judge_for(sample["language"], sample["problem"])
    found = trace(judge, sample["code"], judge.problem.puzzles[0])
    assert found.trial.passed
    assert found.observation is None
    assert {it.line for it in found.steps} <= {*range(1, sample["code"].count("\n") + 2)}


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (
            ("range(len(letters))", "range(1, len(letters))"),
            "dot is one move from hot, but was never",
        ),
        (("level = 1", "level = 0"), "No difference was seen in the search itself"),
        (("letters[i] = original", "pass"), "hot is one move from hit, but was never queued"),
    ],
)
def test_the_first_difference_is_an_observation(traced, edit, said):
    assert said in traced(edits=[edit]).observation.text.en


def test_a_stack_takes_a_word_out_of_turn(judge_for):
    judge = judge_for("python")
    code = edited_reference("python", [("popleft()", "pop()")])
    puzzle = LadderPuzzle(
        judge.problem.inputs.rules, "aa", "cc", ("ba", "ab", "ac", "bb", "bd", "bc", "cc")
    )
    found = trace(judge, code, puzzle)
    assert "on an earlier level, was still waiting" in found.observation.text.en


@pytest.mark.parametrize(
    ("language", "mark"),
    [("python", "words.remove(candidate)"), ("go", "delete(words, candidate)")],
)
def test_a_loop_is_recorded_up_to_the_cap(traced, language, mark):
    edits = [(mark, "pass" if language == "python" else "")]
    edits += [("word == endWord", "word == endWord + beginWord")]
    found = traced(language, edits)
    assert found.is_cut
    assert len(found.steps) <= MOST_STEPS
    assert "third time" in found.observation.text.en


@pytest.mark.parametrize(
    ("language", "crash"),
    [("python", "return level // 0"), ("java", "return level / 0;"), ("cpp", "throw level;")],
)
def test_a_crash_ends_on_its_line(traced, language, crash):
    code = edited_reference(language, [("return level" + ";" * (language != "python"), crash)])
    found = traced(language, code=code)
    assert found.trial.stopped
    assert crash in code.splitlines()[found.steps[-1].line - 1]


def test_recursion_shows_its_depth(traced):
    found = traced(code=RECURSIVE)
    assert found.insight.search is None
    assert max(it.depth for it in found.steps) > 5


def test_prints_arrive_with_their_line_and_leave_when_stepping_back(traced):
    found = traced(edits=[("level += 1", "print('level', level); level += 1")])
    assert found.printed_by(len(found.steps)).splitlines() == [f"level {n}" for n in range(1, 5)]
    assert found.printed_by(0) == ""


def test_code_that_answers_differently_when_traced_is_refused(traced):
    code = "import sys\ndef ladderLength(a, b, c):\n    return 1 if sys.gettrace() else 5\n"
    with pytest.raises(UntraceableError, match="answers differently"):
        traced(code=code)


def test_a_zoom_keeps_the_place(traced):
    stepper = Stepper(traced())
    stepper.move(6)
    stop = stepper.index
    stepper.every_line = True
    stepper.move(1)
    assert stepper.index == stop + 1
    stepper.move(-1)
    stepper.every_line = False
    stepper.move(-99)
    assert (stepper.position[0], stepper.trace.insight.search_at(stepper.index).taken) == (1, set())
    stepper.move(99)
    assert stepper.is_at_end
    assert stepper.trace.insight.search_at(stepper.index).levels[2] == ["dot", "lot"]


def test_an_island_that_is_searched_twice_is_seen(judge_for):
    judge = judge_for("python", "number-of-islands")
    code = edited_reference("python", [("(-1, 0), ", "")], "number-of-islands")
    said = trace(judge, code, judge.problem.puzzles[1]).observation.text.en
    assert said == "(0,2) is one move from (1,2), but your code started a new search there."
