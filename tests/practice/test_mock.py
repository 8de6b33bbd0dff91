"""Whole mocks, on real SQLite and with no screen."""

import sqlite3
from contextlib import closing

import pytest

from tests import oracle
from tests.practice.mocks import PYTHON, go_to, report
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.mock import agenda
from wordladder_tui.store.problems import interrupted_problems, past_attempts, started_problems
from wordladder_tui.store.reviews import load_plan


def test_the_stages_share_out_the_whole_time():
    assert sum(it.share for it in agenda.agenda().values()) == 100


def test_a_whole_mock(begin, mocks, database, clock):
    mock = begin()
    clock.now += 40
    mock.go_on(PYTHON)
    clock.now += 500
    for line in mock.lines_to_tick():
        if line.name not in ("restate.opening", "restate.move"):
            mock.toggle_tick(line)
    mock.go_on(PYTHON)
    mock.say("How big is the list?")
    go_to(mock, "code")
    mock.reveal_hint()
    mock.note_report(Report(Verdict.WRONG_ANSWER), "", submitted=True)
    mock.watch_search()
    assert mock.leaves_code_unsolved
    mock.note_report(Report(Verdict.ACCEPTED), "", submitted=True)
    dry_run = go_to(mock, "dry-run").interviewer
    distance = oracle.distances(dry_run.puzzle.begin, dry_run.puzzle.words)
    while level := dry_run.next_level:
        words = " ".join(word for word in distance if distance[word] == level.depth)
        mock.predict_level(level.check(words), words)
    go_to(mock, "edge-cases").say("")
    while not mock.stage.closed:
        mock.say("zero")
    go_to(mock, None)

    for row in ["Hints | 2", "Levels right | 3/3", "Edge cases right | 2/5", "aim 0:48 | 0:40"]:
        assert f"{row} |" in report(mocks)
    assert past_attempts(database)[0][3:] == (40, 2, True)
    assert [it[-12:] for it in load_plan(database, clock()).memories] == ["restate.move"]


@pytest.mark.parametrize("jump", [520 * 60, -3600])
def test_only_time_awake_counts(begin, clock, jump):
    mock = begin()
    clock.now += 10
    clock.jump(jump)
    clock.now += 5
    assert mock.countdown.spent == 15


def test_new_content_does_not_rewrite_a_report(begin, mocks, monkeypatch):
    go_to(begin(), None)
    before = report(mocks)
    monkeypatch.setattr(agenda, "agenda", lambda: {})
    monkeypatch.setattr("wordladder_tui.base.content.dictionary", lambda: ())
    assert report(mocks) == before


def test_a_stage_that_the_content_has_lost_is_passed_over(begin):
    mock = begin()
    stages = mock.record.stages
    mock.record.stages = {"restate": stages["restate"], "gone": stages["code"], **stages}
    mock.go_on(PYTHON)
    mock.go_on(PYTHON)
    assert mock.record.stage == "clarify"


def test_a_report_compares_mocks_of_the_same_length(begin, mocks):
    for minutes, hints in [(20, 1), (45, 2), (20, 3)]:
        mock = begin(minutes)
        for _ in range(hints):
            mock.reveal_hint()
        go_to(mock, None)
        if minutes == 45:
            assert "| Hints | 2 | - |" in report(mocks)
    assert "| Hints | 3 | 1 |" in report(mocks)


def test_an_idle_copy_neither_overwrites_nor_outranks(begin, resume, clock):
    mock, idle, told = begin(), resume(), []
    idle.on_overtaken = lambda: told.append("overtaken")
    clock.now += 5
    idle.save_time()
    go_to(mock, "approach")
    assert not told
    idle.save_time()
    idle.reveal_hint()
    idle.abandon()
    assert told
    assert (resume().record.stage, resume().hints.used) == ("approach", 0)


def test_a_copy_whose_clock_stood_still_does_not_turn_it_back(begin, resume, clock):
    mock, idle = begin(), resume()
    idle.step_away(True)
    clock.now += 300
    mock.save_time()
    idle.save_time()
    assert resume().countdown.spent == 300


def test_a_finished_mock_is_never_reopened(begin, mocks, database):
    mock = begin()
    go_to(mock, None)
    mock.record.stage = "restate"
    mock.reveal_hint()
    mock.abandon()
    assert mocks.unfinished("word-ladder") is None
    assert "| Hints | 0 |" in report(mocks)
    assert len(past_attempts(database)) == 1


def test_a_stale_copy_does_not_take_the_place_of_the_next_mock(begin, resume):
    first, idle = begin(20), resume()
    first.abandon()
    begin(45)
    idle.reveal_hint()
    assert resume().record.minutes == 45


def test_a_mock_outlasts_a_locked_file(begin, resume, database):
    mock = begin()
    mock.on_overtaken = pytest.fail
    database.read(lambda it: it.execute("PRAGMA busy_timeout = 0"))
    with closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        mock.reveal_hint()
    mock.reveal_hint()
    assert resume().hints.used == 2


def test_an_unknown_problem_is_kept_and_passed_over(begin, mocks, database, clock):
    go_to(begin(problem="open-the-lock"), None)
    begin(problem="open-the-lock")
    for table, column in [("interviews", "problem"), ("attempts", "problem"), ("problems", "id")]:
        statement = f"UPDATE {table} SET {column} = 'maze'"
        database.write(lambda it, statement=statement: it.execute(statement))
    assert (interrupted_problems(database), past_attempts(database)) == (set(), [])
    assert started_problems(database) == {"word-ladder"}
    go_to(begin(), None)
    kept = "SELECT count(*) FROM interviews WHERE problem = 'maze'"
    assert database.read(lambda it: it.execute(kept).fetchone()) == (2,)
