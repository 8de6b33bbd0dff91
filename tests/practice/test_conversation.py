"""What the interviewer says back."""

import pytest

from tests.practice.mocks import PYTHON, go_to, reply, report, write
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.judge.judging import Judge
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.mock.interviewer import phrases
from wordladder_tui.mock.mock import Activity
from wordladder_tui.mock.record import MockMode
from wordladder_tui.search.ladder.rules import RULES
from wordladder_tui.store.drafts import Draft
from wordladder_tui.store.problems import past_attempts

COUNTS_MOVES = ("level = 1", "level = 0")


def says(kind, text):
    return any(way.en in text for way in phrases()[kind])


def model_answer(mock):
    return " ".join(it.say or it.text.en for it in mock.interviewer.lines())


@pytest.mark.parametrize("problem", RULES)
@pytest.mark.parametrize("stage", ["restate", "approach", "complexity", "wrap-up"])
def test_the_scripts_own_answer_earns_agreement(begin, problem, stage):
    mock = go_to(begin(problem=problem), stage)
    answer = reply(mock, model_answer(mock))
    assert (mock.stage.closed, mock.stage.claims, mock.stage.helped) == (True, {}, [])
    assert not says("move_on", answer)


def test_an_approach_that_was_never_given_does_not_sound_good(begin):
    mock = go_to(begin(), "approach")
    answer = reply(mock, "Does that sound good?")
    assert says("nothing_to_go_on", answer)
    assert answer.count("?") == 1


def test_a_wrong_claim_is_challenged_and_can_be_taken_back(begin, mocks):
    mock = go_to(begin(), "approach")
    assert reply(mock, "I think I can use DFS and keep a visited set.").endswith("?")
    assert mock.stage.pending in mock.stage.claims
    assert says("right", reply(mock, "Ah, no. BFS is better, it goes level by level."))
    assert mock.stage.helped == []
    go_to(mock, None)
    assert "| Wrong claims | 1 |" in report(mocks)
    assert "| I think I can use DFS and keep a visited set" in report(mocks)


def test_after_two_tries_it_helps_and_counts_that(begin):
    mock = begin()
    first = reply(mock, "Bananas are yellow.")
    second = reply(mock, "Bananas are yellow.")
    assert says("not_understood", first)
    assert (first != second, mock.record.helps) == (True, 0)
    assert says("helping", reply(mock, "Bananas are yellow."))
    assert mock.record.helps == 1


def test_a_point_that_was_given_away_is_not_ticked(begin):
    mock = begin()
    reply(mock, "I don't know.")
    asked = mock.stage.pending
    reply(mock, "Could you give me a hint?")
    reply(mock, model_answer(mock))
    mock.go_on(PYTHON)
    assert [line for line, ticked in mock.stage.ticks.items() if not ticked] == [asked]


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
        mock.say(first.line.text.en if answer else "")
        return mock.stage.pending == first.deeper

    assert (second_question(answer=True), second_question(answer=False)) == (True, False)


def test_it_keeps_time_once(begin, clock):
    mock = begin()
    clock.now += 601
    mock.save_time()
    mock.save_time()
    assert ["10 minutes" in it.text.en for it in mock.stage.turns] == [False, True]


def test_too_much_text_is_refused(begin):
    with pytest.raises(InputError):
        begin().say("a" * 5001)


def test_wrong_code_is_traced_and_can_be_fixed(begin, mocks):
    mock = begin()
    write(mock, COUNTS_MOVES)
    go_to(mock, "dry-run")
    (trace,) = mock.record.traces
    assert (mock.activity, mock.stage.question.shows) == (Activity.TALKING, trace.arguments)
    answer = reply(mock, f"It returns {trace.answer - 1}")
    assert f"Your code returns {trace.answer - 1}; it should return {trace.answer}." in answer
    mock.go_back_to_code()
    write(mock)
    go_to(mock, "dry-run")
    assert mock.activity is Activity.PREDICTING
    go_to(mock, None)
    assert "| Bugs traced | 1/1 |" in report(mocks)
    assert "| Last verdict | Accepted |" in report(mocks)


def test_a_true_prediction_about_wrong_code_is_right(begin):
    mock = begin()
    write(mock, COUNTS_MOVES)
    go_to(mock, "edge-cases").add_test(mock.problem.puzzles[0])
    mock.take(mock.examination()())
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
    turn = mock.last_words[0]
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


@pytest.mark.parametrize("corrected", [False, True])
def test_only_ticks_that_the_learner_chose_are_self_rated(begin, mocks, corrected):
    mock = begin()
    mock.say("We change one letter in each step.")
    mock.go_on(PYTHON)
    if corrected:
        mock.tick_all()
    mock.go_on(PYTHON)
    go_to(mock, None)
    row = say("interview.covered_in", stage=mock.script["restate"].title).en
    assert (row in report(mocks)) is corrected


def test_the_report_keeps_text_as_text_and_ends_with_three_things(begin, mocks):
    mock = begin()
    mock.say("<b>We change one letter</b> | [x](y)")
    go_to(mock, None)
    assert r"**You:** \<b\>We change one letter\</b\> \| \[x\](y)" in report(mocks)
    assert [row[:2] for row in report(mocks).splitlines()[-3:]] == ["1.", "2.", "3."]


def test_the_report_and_the_history_count_the_same_hints(begin, mocks, database):
    mock = go_to(begin(), "approach")
    mock.say("Could you give me a hint?")
    mock.reveal_hint()
    go_to(mock, None)
    assert past_attempts(database)[-1].hints == 2
    assert "| Hints | 2 |" in report(mocks)
