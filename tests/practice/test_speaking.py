from fsrs import Rating

from tests.practice.mocks import go_to, reply, report
from tests.waiting import mark
from wordladder_tui.lesson.script import line_named, script_of
from wordladder_tui.practice.heard import Heard
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language


def test_a_wrong_take_suggests_no_rating():
    script = script_of(load_problem("word-ladder"), code_language("python"))
    line, said = line_named(script, "restate.move"), "In each move we change two letters."
    assert mark(line, said).suggested_rating is Rating.Again
    assert mark(line, said, heard=True).suggested_rating is None


def test_the_report_has_pace_pauses_and_the_longest_silence(begin, mocks):
    mock = begin()
    reply(mock, "corrected by hand", Heard("word " * 30, 20, long_pauses=2))
    go_to(mock, "code")
    mock.overhear(Heard("I will use DFS.", 2, silence_before=40))
    go_to(mock, "dry-run")
    mock.overhear(Heard("", 0, silence_before=75))
    assert not mock.record.stages["code"].claims
    go_to(mock, None)
    for row in ("Words a minute | 90", "3 s or more | 2", "silence in coding | 1:15"):
        assert row in report(mocks)
