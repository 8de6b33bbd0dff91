"""What the interviewer says back."""

import pytest

from tests import oracle
from tests.catalogue import PROBLEMS, each_of
from tests.practice.mocks import PYTHON, examine, go_to, reply, report, write
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.judge.judging import Judge
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.mock.code_review import read_code
from wordladder_tui.mock.interviewer import phrases
from wordladder_tui.mock.mock import Activity
from wordladder_tui.mock.record import MockMode
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.problems.listings import reference
from wordladder_tui.store.drafts import Draft
from wordladder_tui.store.problems import past_attempts

COUNTS_MOVES = ("level = 1", "level = 0")


def says(kind, text):
    return any(way.en in text for way in phrases()[kind])


def model_answer(mock):
    return " ".join(it.say or it.text.en for it in mock.interviewer.rubric.lines)


@each_of(PROBLEMS)
@pytest.mark.one_in(3)
def test_the_scripts_own_answers_are_never_challenged_or_asked_for_again(begin, problem):
    mock = begin(problem=problem.id)
    for stage in ("restate", "approach", "complexity", "wrap-up"):
        if not mock.record.stages[stage].closed:
            reply(go_to(mock, stage), model_answer(mock))
        sat = mock.record.stages[stage]
        assert (sat.closed, sat.claims, sat.helped, sat.unchecked) == (True, {}, [], []), stage
        assert sat.recognised, stage


def test_an_approach_that_was_never_given_does_not_sound_good(begin):
    mock = go_to(begin(), "approach")
    answer = reply(mock, "Does that sound good?")
    assert not says("agree_approach", answer)
    assert answer.count("?") == 1


def test_a_correction_is_taken_and_is_not_asked_for_again(begin, mocks):
    mock = go_to(begin(), "approach")
    assert "depth first" in reply(mock, "I think I can use DFS and keep a visited set.")
    answer = reply(mock, "Oh sorry, you are right. I should use BFS, it go layer by layer.")
    assert says("right", answer)
    assert ("Which kind of search" in answer, mock.stage.helped) == (False, [])
    go_to(mock, None)
    assert "You said: I think I can use DFS and keep a visited set.\n- In fact" in report(mocks)


def test_half_an_answer_is_asked_only_for_its_other_half(begin):
    mock = begin()
    assert reply(mock, "I return how many word in the shortest chain.").endswith("be done?")
    reply(mock, "return zero")
    assert "word-ladder/restate.result" in mock.stage.recognised


def test_what_was_said_in_one_stage_is_not_asked_for_in_another(begin):
    mock = go_to(begin(problem="two-sum"), "approach")
    reply(mock, "I use a hash map of what I have seen, so the time is O(n).")
    asked = go_to(mock, "complexity").stage.question.text.en
    assert ("memory" in asked, "time" in asked) == (True, False)
    reply(mock, "O(n) for the map")
    assert mock.record.stage == "follow-up"


def test_a_false_fact_about_a_structure_is_challenged_and_reported(begin, mocks):
    mock = go_to(begin(), "approach")
    said = "The set lookup is O(log n) because Python set is a balanced tree."
    assert "hash table" in reply(mock, said)
    assert "O(1)" in reply(mock, "I don't know")
    go_to(mock, None)
    assert f"False: “{said}”" in report(mocks)


def test_a_slower_way_is_asked_to_do_better_and_costs_follow_the_code(begin):
    mock = go_to(begin(problem="two-sum"), "approach")
    assert "do better" in reply(mock, "I can use two loops to check every pair, it is O(n^2).")
    write(mock)
    go_to(mock, "complexity")
    assert "running time" in reply(mock, "The time is O(n log n).")
    assert "O(N)" in reply(mock, "It is O(n log n).")


def test_a_doubt_is_a_question_and_never_a_verdict(begin):
    mock = go_to(begin(problem="two-sum"), "approach")
    assert "trie" in reply(mock, "I would use a trie.")
    reply(mock, "It can store the digits of each number.")
    assert (mock.stage.claims, mock.stage.helped) == ({}, [])


def test_it_repeats_its_last_words(begin):
    mock = go_to(begin(), "clarify")
    answer = reply(mock, "How big is the list?")
    for _ in range(2):
        assert reply(mock, "Sorry, can you say that again more slowly?").split(". ", 1)[1] == answer


def test_own_words_that_cannot_be_checked_are_neither_credited_nor_given_away(begin, mocks):
    mock = go_to(begin(problem="two-sum"), "approach")
    reply(mock, "I use a hash map.")
    reply(mock, "Since whichever comes later finds the earlier.")
    assert (mock.stage.unchecked, mock.stage.helped) == (["two-sum/approach.why"], [])
    go_to(mock, None)
    assert "finds the earlier.\n- Model: This works because" in report(mocks, "two-sum")


def test_a_point_that_was_given_away_is_not_credited(begin):
    mock = begin()
    reply(mock, "I don't know.")
    asked = mock.stage.pending
    assert says("helping", reply(mock, "Could you give me a hint?"))
    reply(mock, model_answer(mock))
    assert (asked in mock.record.stages["restate"].recognised, mock.record.helps) == (False, 1)
    assert mock.record.due == [asked]


def test_a_dry_run_is_answered_in_sentences(begin):
    mock = begin()
    write(mock)
    puzzle = go_to(mock, "dry-run").interviewer.puzzle
    distance = oracle.distances(puzzle.begin, puzzle.words)
    first, second = (" and ".join(w for w in distance if distance[w] == at) for at in (1, 2))
    reply(mock, f"I pop {puzzle.begin} and we can get {first}, so push them to queue")
    reply(mock, f"From there I find {puzzle.end}")
    reply(mock, "")
    assert (
        mock.record.levels_right,
        second.split()[0] in " ".join(t.text.en for t in mock.stage.turns[-4:]),
    ) == (
        [True, False, None],
        True,
    )


def test_a_second_list_of_edge_cases_is_no_prediction(begin):
    mock = go_to(begin(), "edge-cases")
    reply(mock, "I would test a list with duplicate words.")
    assert says("more_tests", reply(mock, "Also I want to test a list with 1 word"))
    assert {case.right for case in mock.record.edge_cases} == {None}


def test_only_the_long_mock_begins_and_ends_with_the_learner(begin):
    assert [*begin(20).record.stages][::9] == ["restate", "wrap-up"]
    mock = begin(45)
    assert "about yourself" in mock.record.turns[0].text.en
    assert "project" in reply(
        mock, "I am backend engineer with five year experience, I work on payment system."
    )
    assert "today's problem" in reply(mock, "I rebuilt our settlement service.")
    assert "questions for me" in go_to(mock, "closing").stage.question.text.en
    assert "Anything else?" in reply(mock, "What does your team work on?")
    reply(mock, "No, thank you.")
    assert mock.record.finished


SCAN = "class Solution:\n    def search(self, a, x):\n        return a.index(x) if x in a else -1\n"


@pytest.mark.parametrize(
    ("code", "asked", "level"), [(None, "while left", 4), (SCAN, "show me where", 3)]
)
def test_a_method_is_credited_only_where_the_code_shows_it(begin, mocks, code, asked, level):
    mock = go_to(begin(problem="search-in-rotated-sorted-array"), "approach")
    reply(mock, "I use binary search, so the time is O(log n).")
    write(mock, code=code)
    assert asked in go_to(mock, "code-review").stage.question.text.en
    go_to(mock, None)
    assert mocks.latest_report(mock.problem.id).scores[1].level == level


@each_of(PROBLEMS)
def test_the_references_method_is_seen_in_every_language(problem):
    facts = facts_of(problem)
    for language in code_languages():
        method = read_code(reference(problem, language).code, language, facts).method
        assert facts.best_way_among([method]), (language.id, method)


def test_requests_are_answered_and_cost_no_try(begin):
    mock = begin(mode=MockMode.REAL)
    reply(mock, "We have two words.")
    question, tries = mock.stage.question.text.en, dict(mock.stage.tries)
    assert reply(mock, "Can you repeat that?").endswith(question)
    assert says("run_when_done", reply(mock, "Can I run the code?"))
    assert "ladder" in reply(mock, "What does ladder mean?").lower()
    assert says("small_talk", reply(mock, "How is the weather there?"))
    assert "20 minutes" in reply(mock, "How much time do we have left?")
    assert mock.stage.tries == tries


def test_a_good_follow_up_goes_deeper_and_a_skipped_one_does_not(begin):
    def second_question(answer):
        mock = go_to(begin(45), "follow-up")
        first = next(
            it for it in mock.interviewer.rubric.expectations if it.line.id == mock.stage.pending
        )
        reply(mock, first.line.text.en if answer else "")
        return mock.stage.pending == first.deeper

    assert (second_question(answer=True), second_question(answer=False)) == (True, False)


def test_it_keeps_time_once(begin, clock):
    mock = begin()
    clock.now += 601
    mock.save_time()
    mock.save_time()
    assert ["10 minutes" in it.text.en for it in mock.record.turns] == [False, True]


def test_too_much_text_is_refused(begin):
    with pytest.raises(InputError):
        begin().send("a" * 5001)


def test_wrong_code_is_traced_and_can_be_fixed(begin, mocks):
    mock = begin()
    write(mock, COUNTS_MOVES)
    go_to(mock, "dry-run")
    (trace,) = mock.record.traces
    assert mock.stage.question.shows == trace.arguments
    answer = reply(mock, f"It returns {trace.answer - 1}")
    assert f"Your code returns {trace.answer - 1}; it should return {trace.answer}." in answer
    reply(mock, "Yes, let me fix it.")
    assert mock.activity is Activity.CODING
    write(mock)
    go_to(mock, "dry-run")
    assert mock.frame
    go_to(mock, None)
    assert "1 of 1 predictions" in report(mocks)
    assert "Accepted, after 1 failure" in report(mocks)


def test_a_true_prediction_about_wrong_code_is_right(begin):
    mock = begin()
    write(mock, COUNTS_MOVES)
    go_to(mock, "edge-cases").add_test(mock.problem.puzzles[0])
    examine(mock)
    assert "Your code returns 4; it should return 5." in reply(mock, "4")
    assert mock.record.edge_cases[0].right


def test_a_prediction_is_no_claim_about_the_problem(begin):
    mock, said = go_to(begin(), "edge-cases"), "If there is no path, it returns -1."
    assert Rubric(mock.problem, mock.script, "edge-cases").listen(said).wrong
    reply(mock, "I would test a list with duplicate words.")
    reply(mock, said)
    assert (mock.record.edge_cases[0].right, mock.stage.claims) == (False, {})


def test_proposed_cases_come_first(begin):
    mock = go_to(begin(), "edge-cases")
    reply(mock, "I would test a list with duplicate words.")
    assert mock.record.edge_cases[0].line.endswith("duplicates")


@pytest.mark.parametrize("mode", MockMode)
def test_what_a_real_mock_holds_back(begin, mode):
    mock, coached = go_to(begin(mode=mode), "code"), mode is MockMode.COACHED
    assert mock.ask_to_run() is coached
    reply(mock, "I'm done.")
    assert mock.ask_to_run()
    source = write(mock, COUNTS_MOVES)
    judged = Judge(mock.problem, PYTHON).submit(source)
    mock.note_report(judged, source, submitted=True)
    assert (bool(mock.as_shown(judged).diagnosis), mock.record.hints) == (coached, coached)


def test_chinese_in_a_real_mock_is_counted_once_a_turn(begin):
    mock = begin(mode=MockMode.REAL)
    turn = mock.record.last_words[0]
    assert mock.subtitles.language_of(turn, Language.CHINESE) is Language.ENGLISH
    mock.translate()
    mock.translate()
    assert (mock.subtitles.language_of(turn, Language.ENGLISH), mock.record.translations) == (
        Language.BOTH,
        1,
    )


@pytest.mark.parametrize(
    ("minutes", "coding", "offered"), [(45, 5, True), (45, 30, False), (20, 1, False)]
)
def test_an_early_finisher_changes_the_code(begin, clock, minutes, coding, offered):
    mock = go_to(begin(minutes), "code")
    source = write(mock)
    clock.now += coding * 60
    go_to(go_to(go_to(mock, "dry-run"), "follow-up"), "rework" if offered else "wrap-up")
    assert bool(mock.record.rework) is offered
    if offered:
        problem, name = mock.draft
        assert Draft(problem.id, f"{name}.py").glance() == source.strip()
        for code in (source, source + "x = 1"):
            mock.note_report(Report(Verdict.ACCEPTED), code, submitted=True)
        assert mock.record.rework.verdicts == [Verdict.ACCEPTED]


def test_the_report_keeps_text_as_text_and_scores_only_what_it_saw(begin, mocks):
    mock = begin()
    reply(mock, "<b>We change one letter</b> | [x](y)")
    go_to(mock, None)
    made = mocks.latest_report("word-ladder")
    assert r"**You:** \<b\>We change one letter\</b\> \| \[x\](y)" in made.markdown(
        Language.ENGLISH
    )
    assert [score.level for score in made.scores] == [None] * 4
    assert (made.estimate.verdict.en, len(made.advice)) == ("No estimate", 3)


def test_the_report_and_the_history_count_the_same_hints(begin, mocks, database):
    mock = go_to(begin(), "approach")
    reply(mock, "Could you give me a hint?")
    mock.watch_search()
    go_to(mock, None)
    assert past_attempts(database)[-1].hints == 2
    assert "| Hints | 2 |" in report(mocks)
