"""Whole mocks, on real SQLite and with no screen."""

import sqlite3
from asyncio import run
from contextlib import closing
from itertools import combinations

import pytest

from tests.practice.mocks import PYTHON, examine, go_to, reply, report, write
from tests.waiting import RULES
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.mock import agenda
from wordladder_tui.mock.mock import Mock
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store.problems import (
    half_done,
    is_a_surprise,
    past_attempts,
    started_problems,
)
from wordladder_tui.store.reviews import load_plan


@pytest.mark.parametrize("minutes", [20, 45])
def test_the_stages_share_out_the_whole_time(begin, minutes):
    budgets = (stage.budget for stage in begin(minutes).record.stages.values())
    assert sum(budgets) == pytest.approx(minutes * 60)


def test_a_whole_mock_moves_on_by_itself(begin, mocks, database, clock):
    mock = begin(problem="two-sum")
    clock.now += 40
    for said in [
        "We need find two number that sum is target and give the index.",
        "Can the numbers be negative?",
        "No more questions.",
        "I use hash map to save the number I have seen.",
        "When I reach second number, the first is already in the map.",
        "The trade-off is it use more memory.",
        "First I check the map, because same index cannot use twice.",
    ]:
        reply(mock, said)
    mock.note_report(Report(Verdict.ACCEPTED), write(mock), submitted=True)
    examine(mock)
    nums, target = mock.record.dry_run.values()
    for number in nums[: mock.record.levels]:
        reply(mock, f"For {number} we need {target - number}")
    while mock.record.stage in ("dry-run", "edge-cases"):
        if shown := mock.stage.question.shows:
            pairs = combinations(range(len(shown["nums"])), 2)
            i, j = next(p for p in pairs if sum(shown["nums"][k] for k in p) == shown["target"])
            reply(mock, f"It return index {j} and {i}")
        else:
            reply(mock, "I will test two same values and negative numbers.")
    reply(mock, "Because the lookup is constant time.")
    reply(mock, "Time is O(n) and space is O(n).")
    while not mock.record.finished:
        reply(mock, "")

    made = mocks.latest_report("two-sum")
    assert ([score.level for score in made.scores], made.estimate.verdict.en) == ([4] * 4, "Hire")
    assert "You asked: “Can the numbers be negative?”" in report(mocks, "two-sum")
    assert past_attempts(database)[0][3:] == (40, 0, True)
    assert "frame/sum-up" in {card.id for card in load_plan(database, clock()).due}


def test_an_answer_that_was_sent_is_replied_to_after_a_crash(begin, resume):
    go_to(begin(), "clarify").send("How big is the list?")
    run((mock := resume()).reply())
    assert "5,000" in mock.record.last_words[0].text.en


def test_a_surprise_is_unseen_and_keeps_its_title_until_asked(mocks, database, clock):
    first = load_problem("word-ladder")
    picks = {mocks.surprise(first, seed) for seed in range(40)}
    assert len(picks) > 10
    assert first.file.pattern not in {problem.file.pattern for problem in picks}
    problem = load_problem("coin-change")
    mocks.add(record := agenda.new_record(problem, PYTHON, 20, 1, clock(), is_surprise=True))
    assert problem not in {mocks.surprise(first, seed) for seed in range(40)}
    mock = Mock(record, mocks, clock, RULES)
    assert is_a_surprise(database, problem)
    assert "10,000" in reply(mock, "What are the constraints?")
    assert "Coin Change" in reply(mock, "What is this problem called?")
    assert not is_a_surprise(database, problem)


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
    monkeypatch.setattr("wordladder_tui.base.content.dictionary", lambda: ())
    assert report(mocks) == before


def test_a_stage_that_the_content_has_lost_is_passed_over(begin):
    mock = begin()
    stages = mock.record.stages
    mock.record.stages = {"restate": stages["restate"], "gone": stages["code"], **stages}
    run(mock.go_on())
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
    assert half_done(database, load_problem("word-ladder")) == past_attempts(database) == []
    assert started_problems(database) == {"word-ladder"}
    go_to(begin(), None)
    kept = "SELECT count(*) FROM interviews WHERE problem = 'maze'"
    assert database.read(lambda it: it.execute(kept).fetchone()) == (2,)
