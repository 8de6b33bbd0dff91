"""What the mock makes of speech, with the recognizer's words given."""

from asyncio import run

import pytest
from fsrs import Rating

from tests.practice.mocks import go_to, reply, report, write
from tests.waiting import RULES, mark
from wordladder_tui.base.errors import InputError
from wordladder_tui.lesson.script import line_named, script_of
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.own_sentence import OwnSentence
from wordladder_tui.practice.turn_taking import HELD_SECONDS, parse_wait, patience
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language

DFS = "Every move costs the same, so I will use DFS."


def speak(mock, text, **sound):
    return reply(mock, text, Heard(text, 3, **sound))


def overhear(mock, text="", silence=0):
    before = mock.record.turns[-1].number
    mock.overhear(Heard(text, 3 * bool(text), (), silence, silence + 3 * bool(text)))
    run(mock.reply())
    new = (turn for turn in mock.record.turns if turn.number > before)
    return " ".join(turn.text.en for turn in new if turn.speaker == "interviewer")


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("I will use a hash map.", 2),
        ("Can the list be empty?", 2),
        ("If it is empty, I return zero.", 2),
        ("I sort it first and.", 4),
        ("It is sorted, so...", 4),
        ("I will put it in the.", 4),
        ("I pop one. If the queue is empty.", 4),
        ("Hmm, let me think.", HELD_SECONDS),
        ("How do I say it, um", HELD_SECONDS),
        ("Let me think. I will use a heap.", 2),
    ],
)
def test_how_long_a_pause_must_be(said, seconds):
    assert patience(said, 2) == seconds


def test_the_wait_as_people_type_it():
    assert [*map(parse_wait, ["3", "１.５ 秒", "4 s", ""])] == [3, 1.5, 4, 2.5]
    for typed in ("0", "11", "nan", "-2"):
        with pytest.raises(InputError, match="bad wait"):
            parse_wait(typed)


def test_a_wrong_take_suggests_no_rating():
    script = script_of(load_problem("word-ladder"), code_language("python"))
    line, said = line_named(script, "restate.move"), "In each move we change two letters."
    assert mark(line, said).suggested_rating is Rating.Again
    assert mark(line, said, heard=True).suggested_rating is None


@pytest.mark.parametrize(
    ("answer", "is_challenged", "methods"),
    [
        ("Yes.", True, ["dfs"]),
        ("I didn't.", False, []),
        ("I did not say DFS.", False, []),
        ("Right, no, I did not.", False, []),
        ("No, I said BFS.", False, ["bfs"]),
        ("No, not DFS, BFS.", False, ["bfs"]),
        ("No.", False, []),
    ],
)
def test_a_challenge_on_a_heard_word_is_first_a_question(begin, answer, is_challenged, methods):
    mock = go_to(begin(), "approach")
    assert (speak(mock, DFS), mock.stage.claims) == ("Did you say DFS?", {})
    assert "Did you say" not in speak(mock, answer)
    assert (bool(mock.record.stages["approach"].claims), mock.record.methods) == (
        is_challenged,
        methods,
    )


def test_only_a_yes_owns_a_claim_and_only_the_one_that_was_asked_about(begin):
    mock = go_to(begin(), "approach")
    speak(mock, f"{DFS} It takes O of 1 time.")
    assert speak(mock, "Sorry, can you repeat that?").endswith("Did you say DFS?")
    assert "O of 1" in speak(mock, "Yes.")
    assert (
        speak(mock, "No, I will use DFS to find the shortest path, and that is the plan.")
        == "Did you say DFS?"
    )
    assert mock.stage.claims == {}


def test_going_on_sends_heard_words_as_heard(begin, mocks):
    mock, said = begin(), "We need find two number."
    mock.note_typing(said, Heard(said, 2))
    run(mock.go_on())
    assert (mock.record.turns[1].was_heard, mocks.slips.history().slips) == (True, [])


def test_a_heard_prediction_is_not_marked_wrong_until_it_is_confirmed(begin):
    mock = go_to(begin(), "code")
    write(mock)
    go_to(mock, "dry-run")
    wrong = f"I get {mock.interviewer.puzzle.end}"
    assert (speak(mock, wrong), mock.record.levels_right) == (f"Did you say “{wrong}”?", [])
    speak(mock, "Yes")
    assert mock.record.levels_right == [False]
    assert "Did you say" not in speak(mock, "I don't know.")
    assert speak(mock, "I don't know, but maybe it is zebra.").startswith("Did you say")


def test_correcting_takes_back_the_answer_and_its_reply_but_not_the_time(begin, resume, clock):
    mock = go_to(begin(), "clarify")
    turns = [turn.text for turn in mock.record.turns]
    speak(mock, "No more questions.")
    clock.now += 30
    assert mock.record.stage == "approach"
    mock.correct()
    again = resume()
    assert [turn.text for turn in again.record.turns] == turns
    assert (again.record.stage, again.record.seconds) == ("clarify", 30)
    assert (again.unsent, mock.can_correct) == ("No more questions.", False)
    assert "5,000" in reply(mock, "One more question. How big is the list?")
    assert not mock.can_correct


def test_recognition_time_is_given_back(begin, clock):
    mock = begin()
    clock.now += 20
    speak(mock, "We change one letter at a time.", delay=6)
    assert mock.record.seconds == 14


def test_while_they_code_it_answers_only_what_is_put_to_it(begin):
    mock = go_to(begin(), "code")
    assert overhear(mock, "I will use DFS. Hmm, where was I?") == ""
    assert overhear(mock, "Let me think.") == ""
    assert "5,000" in overhear(mock, "I will use DFS. How big is the list?")
    assert "minutes" in overhear(mock, "How much time do I have?")
    assert mock.stage.claims == {}


def test_a_long_silence_is_asked_about_and_then_less_often(begin):
    mock = go_to(begin(), "code")
    asked = [10 * n for n in range(1, 25) if overhear(mock, silence=10)]
    assert asked == [60, 180]


def test_the_report_tells_how_it_sounded_beside_earlier_mocks(begin, mocks):
    for seconds in (30, 20):
        mock = begin()
        said = "We need find the path. " * 6
        reply(mock, said, Heard(said, seconds, ("We need",)))
        go_to(mock, "code")
        overhear(mock, "I make a set.", silence=2 * seconds - 3)
        go_to(mock, "dry-run")
        overhear(mock, silence=20)
        go_to(mock, None)
    for part in (
        "90 words a minute. Until now: 60.",
        "1 long pause, after “We need …”",
        "Silent for 95% of your coding. Until now: 96%.",
        "I heard: We need find the path.",
    ):
        assert part in report(mocks)
    assert mocks.slips.history().slips == []


def test_a_heard_slip_in_an_introduction_is_remembered_with_its_repair(mocks):
    sentence = OwnSentence(RULES, mocks.slips)
    offer = run(sentence.offer_for("I am backend engineer.", was_heard=True))
    assert (offer.remark.en.startswith("I heard"), mocks.slips.history().slips) == (True, [])
    assert run(sentence.offer_for(offer.text)) is None
    assert len(mocks.slips.history().slips) == 1
