"""Turns that no human interviewer would take."""

from asyncio import run

import pytest

from tests.practice.mocks import examine, go_to, reply, report, write
from wordladder_tui.grammar.repair import repair
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.lesson.hints import hints_of
from wordladder_tui.meaning.values import Choice, choice_in, value_said

CALLS = [None, None, -1, 70]


@pytest.mark.parametrize(
    ("said", "like", "value"),
    [
        ("[3,4] is inside, max keeps 9, so [[1,9]].", [[1, 9]], [[[1, 9]]]),
        ("get 4 is -1, get 7 is 70.", CALLS, [CALLS]),
        ("minus one and 71", CALLS, [[None, None, -1, 71]]),
        ("The last get(1) returns 70.", CALLS, []),
        ("4 goes in the map and 2 needs 7", [0, 1], []),
        ("Time is O(amount * n) because two loops, and space is O(1).", 2, []),
        ("[2,7]", [[2, 7]], [[[2, 7]]]),
        ("The two pointers meet at 3", 3, [3]),
    ],
)
def test_working_is_not_taken_for_the_answer(said, like, value):
    assert value_said(said, like) == value


@pytest.mark.parametrize(
    ("said", "given", "right", "value"),
    [
        ("Key 2 gets evicted, because it is older than key 3.", "Which key goes? 2", 2, [2]),
        ("All six cells are connected, so just one island.", "[1, 1]", 1, [1]),
        ("2 minus 1 is 1, so it waited one day.", "Day 1", 1, [1]),
        ("We return 2, one big island with 4 cells and one single cell.", "[1, 0]", 2, [2]),
        ("Day 0 waited 2 days.", "Day 0 and day 2", 2, [2]),
        ("It returns 2 for 3 nodes.", "", 2, []),
        ("It returns 3.", "", 2, [3]),
    ],
)
def test_a_right_number_among_others_is_never_marked_wrong(said, given, right, value):
    assert value_said(said, right, given) == value


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (
            "longest-substring-without-repeating-characters",
            "Checking all substrings with a set would be O(n^2), too slow. I use sliding window.",
        ),
        (
            "daily-temperatures",
            "The naive way scans forward from every day. I will keep a stack of the indexes.",
        ),
        ("validate-binary-search-tree", "I walk inorder. I don't need to sort anything."),
    ],
)
def test_a_right_plan_beside_a_slower_one_is_taken(begin, problem, said):
    mock = go_to(begin(problem=problem), "approach")
    assert "not the fastest" not in reply(mock, said)
    assert (mock.stage.claims, f"{problem}/approach.plan" in mock.stage.recognised) == ({}, True)


def test_the_cost_of_one_round_is_not_the_solutions(begin):
    mock = go_to(begin(problem="edit-distance"), "code")
    write(mock)
    reply(go_to(mock, "code-review"), "It fills one row of the table, so it takes O(n) time.")
    assert not mock.record.stages["code-review"].claims


def test_the_cost_of_a_slower_way_is_not_theirs(begin):
    mock = go_to(begin(problem="edit-distance"), "approach")
    reply(mock, "I use dynamic programming.")
    reply(go_to(mock, "complexity"), "The brute force is exponential. Mine takes O(m * n) time.")
    stage = mock.record.stages["complexity"]
    assert ([*stage.recognised.values()], stage.claims) == (["Mine takes O(m * n) time."], {})


@pytest.mark.parametrize(("method", "has_steps"), [("heap", True), ("bucket sort", False)])
def test_only_code_like_the_references_is_asked_its_steps(begin, method, has_steps):
    mock = go_to(begin(problem="top-k-frequent-elements"), "code")
    write(mock)
    run(mock.go_on())
    mock.record.code_method = method
    examine(mock)
    assert bool(mock.frame) == has_steps


def test_the_number_that_was_asked_for_is_picked_out():
    said = "When put 2, key 1 is evicted, because 3 was just used."
    assert value_said(said, 1, "Which key gets evicted?") == [1]


def test_a_choice_is_heard_in_the_conclusion():
    choices = {"join": Choice("it joins", "併入", ("merge",)), "new": Choice("it starts one", "新")}
    assert choice_in("It starts at 3, so it merges into [1,6]", choices) == ["join"]


def test_a_follow_up_may_have_another_cost(begin):
    mock = go_to(begin(problem="merge-intervals"), "follow-up")
    reply(mock, "Then I skip the sort and it is O(n) time with one pass.")
    assert not mock.record.stages["follow-up"].claims


@pytest.mark.parametrize("stage", ["approach", "code"])
def test_asking_for_a_hint_gets_the_next_hint(begin, stage):
    mock = go_to(begin(problem="lru-cache"), stage)
    for hint in hints_of(mock.problem)[:2]:
        assert hint.text(mock.problem, None).en in reply(mock, "Can I have a hint?")
    assert (mock.record.hints, mock.record.stage) == (2, stage)


def test_finding_your_own_mistake_is_no_hint(begin):
    mock = go_to(begin(problem="coin-change"), "approach")
    reply(mock, "I use greedy, always take the biggest coin first.")
    said = reply(mock, "It take 4, 1, 1. Oh, but 3 plus 3 is only two. So greedy is wrong, sorry.")
    assert (len(mock.stage.corrected), mock.record.hints) == (1, 0)
    assert "Why does that" not in said


def test_a_cost_that_is_put_right_is_no_hint_and_spoils_no_other(begin):
    mock = go_to(begin(problem="merge-intervals"), "complexity")
    reply(mock, "Time is O(n) because I loop once, and space is O(n).")
    said = reply(mock, "Oh, I forget the sorting. It is not O(n), it is O(n log n).")
    stage = mock.record.stages["complexity"]
    assert (stage.claims, stage.corrected) == ({"cost.time": "Time is O(n)"}, ["cost.time"])
    assert (mock.record.hints, "memory" in said) == (0, False)


def test_a_late_restatement_leaves_room_for_questions(begin):
    mock = go_to(begin(problem="coin-change"), "clarify")
    reply(mock, "Oh, the minimum number of coin to make amount, and -1 if cannot.")
    assert mock.record.stage == "clarify"


def test_a_repeat_leaves_out_the_nod(begin):
    mock = go_to(begin(problem="coin-change"), "approach")
    first = reply(mock, "I use dynamic programming with a table.")
    question = mock.stage.question.text.en
    assert first != question
    assert reply(mock, "Could you repeat the question?").partition(". ")[2] == question


def test_a_test_outside_the_limits_is_said_to_be(begin):
    mock = go_to(begin(minutes=45), "code")
    write(mock)
    go_to(mock, "edge-cases")
    reply(mock, "I would test when there is no path.")
    warned = []
    while mock.record.stage == "edge-cases":
        if "breaks the limits" in mock.stage.turns[-1].text.en:
            warned.append(mock.stage.question.shows["wordList"])
        reply(mock, "dot is the last word, so it returns 3.")
    assert warned == [["hot", "dot"], ["hot", "hot", "dot", "dot"]]


def test_a_word_of_the_input_takes_no_article(begin, mocks):
    mock, said = go_to(begin(), "dry-run"), "tool is the end word."
    mock.interviewer.ask(mock.interviewer.opening, {"endWord": "tool"})
    reply(mock, said)
    go_to(mock, None)
    assert repair(said).repaired == "the tool is the end word."
    assert "the tool" not in report(mocks)
    assert not mocks.slips.history().slips


def test_a_plan_after_no_more_questions_is_no_question(begin):
    mock = go_to(begin(problem="merge-intervals"), "clarify")
    said = reply(mock, "No more questions. I sort by start in any order. Shall I code it?")
    assert "They can come" not in said
    assert "How would you" not in said


def test_a_topic_that_was_offered_is_answered(begin):
    mock = go_to(begin(problem="lru-cache"), "clarify")
    assert "most recent" in reply(mock, "OK... what counts as a use?")
    assert "gone unused" in reply(mock, "which key do we remove when the cache is full?")


def test_a_question_at_the_end_of_an_answer_is_answered(begin):
    mock = begin(problem="merge-intervals")
    said = "We need merge all the overlapping intervals and return them. Can the list be empty?"
    assert "10,000" in reply(mock, said)


def test_a_word_is_explained_along_with_a_repeat(begin):
    said = reply(begin(), "Could you speak more slowly? What is trade-off mean?")
    assert "A trade-off is" in said


def test_a_question_about_a_failure_gets_no_stock_nod(begin):
    mock = go_to(begin(), "code")
    mock.note_report(Report(Verdict.WRONG_ANSWER), "", submitted=True)
    assert "test result" in reply(mock, "Hmm, wrong answer. Which input is failing?")


def test_the_reasons_for_a_plan_are_not_asked_twice(begin):
    mock = go_to(begin(45), "approach")
    reply(mock, "I use BFS with a queue, because every move costs the same.")
    go_to(mock, "code").note_report(Report(Verdict.ACCEPTED), write(mock), submitted=True)
    examine(mock)
    go_to(mock, "complexity")
    assert not any("go with BFS" in turn.text.en for turn in mock.record.turns)


def test_a_request_is_no_evidence_of_explaining(begin, mocks):
    mock = begin()
    reply(mock, "We need find the shortest way from one word to other word.")
    reply(go_to(mock, "approach"), "Sorry, could you speak more slowly please?")
    reply(go_to(mock, "code"), "How much time do I have left?")
    go_to(mock, None)
    summary = report(mocks).split("What was said")[0]
    assert "You explained first" not in summary
    assert "You talked while" not in summary
