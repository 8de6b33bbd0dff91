import pytest

from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.practice.attempt import Attempt
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store.problems import ProblemStore, past_attempts, solved_problems

ACCEPTED = Report(Verdict.ACCEPTED)


@pytest.fixture
def open_attempt(database, clock):
    problem = load_problem("word-ladder")
    return lambda: Attempt(problem, ProblemStore(database, problem), clock)


def test_reading_is_not_an_attempt_and_the_first_accepted_submission_ends_it(
    open_attempt, database, clock
):
    attempt = open_attempt()
    clock.now += 500
    attempt.countdown.begin()
    clock.now += 30
    attempt.save_time()
    assert open_attempt().countdown.spent == 0
    attempt.reveal_hint()
    assert not attempt.note_report(ACCEPTED, submitted=False)
    for _ in range(2):
        clock.now += 30
        assert attempt.note_report(ACCEPTED, submitted=True)
    attempt.start_again()
    attempt.countdown.begin()
    clock.now += 7
    attempt.note_edit()
    attempt.start_again()
    assert [it[3:] for it in past_attempts(database)] == [(60, 1, True), (7, 0, False)]
    assert solved_problems(database) == {"word-ladder"}


def test_an_idle_copy_keeps_the_hints_the_time_and_the_solve(open_attempt, database, clock):
    attempt = open_attempt()
    attempt.reveal_hint()
    idle = open_attempt()
    attempt.reveal_hint()
    attempt.reveal_hint()
    clock.now += 100
    attempt.note_report(ACCEPTED, submitted=True)
    clock.now += 900
    idle.reveal_hint()
    idle.save_time()
    stored = open_attempt()
    assert (stored.hints.used, stored.countdown.spent, stored.countdown.stopped) == (3, 100, True)
    idle.note_report(ACCEPTED, submitted=True)
    assert len(past_attempts(database)) == 1


def test_an_idle_copy_does_not_bring_back_an_attempt_that_was_given_up(open_attempt, clock):
    attempt = open_attempt()
    attempt.reveal_hint()
    idle = open_attempt()
    attempt.start_again()
    clock.now += 60
    idle.save_time()
    assert (open_attempt().hints.used, open_attempt().countdown.spent) == (0, 0)
