from dataclasses import replace
from datetime import date

import pytest

from tests.catalogue import PROBLEMS
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.day import Day, Share
from wordladder_tui.practice.schedule import DAY, start_of

MONDAY = date(2030, 3, 4)


def day(number=0, attempts=(), days=14, minutes=60, **more):
    interview = days and MONDAY + DAY * days
    return Day(
        MONDAY + DAY * number,
        interview,
        minutes,
        PROBLEMS,
        attempts,
        Share(minutes // 3, False),
        Share(4, False),
        **more,
    )


def attempt(number, problem="word-ladder", hints=0, kind="practice"):
    return PastAttempt(problem, kind, start_of(MONDAY + DAY * number) + 70_000, 600, hints, True)


def names(a_day):
    return [(it.chore, it.problem and it.problem.id) for it in a_day.tasks]


def follow(days=14, **options):
    attempts, lived = [], []
    for number in range(days + 1):
        lived.append(today := day(number, tuple(attempts), days, **options))
        for chore, problem in names(today):
            if chore in ("solve", "again", "mock"):
                attempts.append(
                    attempt(number, problem, kind="interview" if chore == "mock" else "practice")
                )
    return lived


def solved_in(lived):
    return [problem for it in lived for chore, problem in names(it) if chore == "solve"]


def test_the_first_day_is_word_ladder_alone():
    assert names(day()) == [("drill", None), ("solve", "word-ladder"), ("predict", "word-ladder")]
    assert day(days=3).shortfall is None


def test_finishing_a_task_ticks_it_and_moves_nothing():
    before, after = (
        day(1, [attempt(0)]),
        day(1, [attempt(0), attempt(1, "gene-mutation")], days=None),
    )
    assert names(replace(before, interview=None)) == names(after)
    assert [it.problem.id for it in after.tasks if it.done] == ["gene-mutation"]


def test_a_problem_that_needed_hints_comes_back_until_it_does_not():
    past = [
        attempt(0),
        attempt(1),
        attempt(1, "gene-mutation", hints=2),
        attempt(1, "open-the-lock"),
    ]
    assert ("again", "gene-mutation") not in names(day(2, past))
    assert [it for it in names(day(3, past)) if it[0] == "again"] == [("again", "gene-mutation")]
    assert ("again", "gene-mutation") not in names(
        day(6, [*past, attempt(3, "gene-mutation")], minutes=200)
    )


def test_with_time_enough_every_problem_is_met_in_order():
    assert solved_in(follow(24, minutes=120)) == [it.id for it in PROBLEMS]


@pytest.mark.parametrize(("days", "minutes"), [(14, 60), (14, 30), (7, 60), (4, 90)])
def test_when_time_is_short_the_least_useful_go_and_the_forecast_holds(days, minutes):
    lived = follow(days, minutes=minutes)
    met, dropped = solved_in(lived), lived[1].dropped
    assert {it.id for it in PROBLEMS} - {*met} == {it.id for it in dropped}
    assert all(
        it.file.worth <= kept.file.worth for it in dropped for kept in PROBLEMS if kept.id in met
    )
    assert [("mock", "word-ladder") in names(it) for it in lived[-3:]] == [True, True, False]
    assert ("cheat_sheet", "word-ladder") in names(lived[-1])
    for today in lived:
        is_one_task = sum(bool(it.problem) for it in today.tasks) == 1
        assert sum(it.minutes for it in today.tasks) <= minutes or is_one_task


def test_word_ladder_only_shows_nothing_else():
    seen = {it for today in follow(first_problem_only=True) for it in names(today)}
    assert {problem for _, problem in seen} == {None, "word-ladder"}
    assert {chore for chore, _ in seen} == {
        "drill",
        "solve",
        "again",
        "predict",
        "mock",
        "cheat_sheet",
    }
