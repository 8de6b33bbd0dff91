"""The plan, lived through by simulated learners on real SQLite."""

from dataclasses import replace
from datetime import date
from random import Random
from statistics import fmean

import pytest

from tests.catalogue import PROBLEMS
from tests.practice.learners import attempt, sit_with_lapses
from wordladder_tui.lesson.frames import frames
from wordladder_tui.lesson.patterns import patterns
from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.day import Day
from wordladder_tui.practice.planner import Planner
from wordladder_tui.practice.schedule import DAY, start_of
from wordladder_tui.practice.task import CODED, Chore, Status, Task
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.paste.reading import read_paste
from wordladder_tui.store.day import load_day, save_day
from wordladder_tui.store.own_problems import add_problem
from wordladder_tui.store.reviews import load_memories, load_plan, make_due
from wordladder_tui.store.settings import save_setting

MONDAY = date(2030, 3, 4)
TIMED = (*CODED, Chore.MOCK)


def planner(number=0, attempts=(), days=14, minutes=60, problems=PROBLEMS):
    interview = days and MONDAY + DAY * days
    return Planner(MONDAY + DAY * number, interview, minutes, problems, attempts)


def past(number, problem="word-ladder", hints=0, solved=True, kind="practice"):
    return PastAttempt(problem, kind, start_of(MONDAY + DAY * number) + 70_000, 600, hints, solved)


def names(tasks):
    return [(it.chore, it.problem and it.problem.id) for it in tasks]


def follow(days, minutes, hinted=0.0):
    """Each day's tasks, up to the interview's."""
    attempts, lived, random = [], [], Random(1)
    for number in range(days + 1):
        lived.append(planner(number, tuple(attempts), days, minutes).tasks())
        for task in (it for it in lived[-1] if it.chore in TIMED):
            kind = "interview" if task.chore is Chore.MOCK else "practice"
            attempts.append(past(number, task.problem.id, random.random() < hinted, kind=kind))
    return lived


@pytest.mark.parametrize("minutes", [5, 30, 60, 120, 240])
@pytest.mark.parametrize("days", [3, 14, 90])
def test_every_day_is_full_and_the_last_is_light(days, minutes):
    *working, eve, _ = lived = follow(days, minutes, hinted=0.4)
    assert {sum(task.minutes for task in tasks) for tasks in working} == {minutes}
    assert sum(task.minutes for task in eve) <= max(minutes // 2, 15)
    assert not any(task.chore in TIMED for tasks in lived[-2:] for task in tasks)
    solved = set()
    for task in (task for tasks in lived for task in tasks):
        assert task.problem in (None, *solved) or task.chore in TIMED
        solved.add(task.problem)
    drills = [task.minutes for tasks in working for task in tasks if task.chore is Chore.DRILL]
    assert minutes < 60 or fmean(drills) < 0.45 * minutes


@pytest.mark.parametrize("minutes", [30, 60, 120])
@pytest.mark.parametrize("hinted", [0, 0.4, 1])
def test_patterns_come_once_each_and_four_mocks_are_on_unseen_problems(minutes, hinted):
    timed = [task for tasks in follow(14, minutes, hinted) for task in tasks if task.chore in TIMED]
    met = [*dict.fromkeys(task.problem for task in timed)]
    first_round = [problem.file.pattern for problem in met[: len(patterns())]]
    assert first_round == ["bfs", *(it for it in patterns() if it != "bfs")][: len(met)]
    assert minutes < 60 or len(first_round) == len(patterns())
    mocks = [place for place, task in enumerate(timed) if task.chore is Chore.MOCK]
    assert len(mocks) == 4
    assert all(timed[at].problem not in (it.problem for it in timed[:at]) for at in mocks)
    assert not hinted or any(task.chore is Chore.AGAIN for task in timed)


@pytest.mark.parametrize("outcome", [{"hints": 2}, {"solved": False}], ids=str)
def test_a_failed_or_hinted_problem_comes_back_until_it_is_neither(outcome):
    attempts, again = [past(0, **outcome)], ("again", "word-ladder")
    assert [again in names(planner(n, attempts).tasks()) for n in (1, 2)] == [False, True]
    assert again not in names(planner(5, [*attempts, past(2)]).tasks())


def test_a_missed_week_makes_a_new_plan_and_no_pile():
    tasks = planner(8, [past(0), past(0, "two-sum", hints=1)]).tasks()
    assert sum(task.minutes for task in tasks) == 60


def test_with_no_time_for_a_mock_no_pattern_is_held_back():
    met = [it.problem.file.pattern for tasks in follow(14, 20) for it in tasks if it.chore in TIMED]
    assert len(met) == len({*met}) == len(patterns())


def test_the_problem_of_an_unfinished_mock_is_in_no_other_task():
    mock = Task(Chore.MOCK, 20, load_problem("two-sum"))
    tasks = replace(planner(4, [past(0)], minutes=120), half_done=[mock]).tasks()
    assert [task for task in tasks if task.problem is mock.problem] == [mock]


def test_a_pasted_problem_goes_ahead_of_ours():
    own = add_problem(read_paste("Mine\nSay how to count sheep."))
    tasks = planner(1, [past(0)], problems=[*PROBLEMS, own]).tasks()
    assert names(tasks)[1:3] == [("solve", own.id), ("retell", own.id)]


@pytest.mark.parametrize(("days", "minutes"), [(14, 60), (7, 30)])
def test_the_forecast_of_what_is_left_out_holds(days, minutes):
    met = {task.problem for tasks in follow(days, minutes) for task in tasks}
    assert planner(0, (), days, minutes).left_out() == [it for it in PROBLEMS if it not in met]


def test_leaving_a_problem_drops_what_would_spoil_it():
    day = Day(planner()).replanned()
    untried, tried = (day.leave(day.current, was_tried=it) for it in (False, True))
    assert [task.is_open for task in untried.tasks] == [False, False, False, True]
    assert [task.is_open for task in tried.tasks] == [False, True, False, True]


def test_every_task_can_be_swapped_for_something_else():
    day = Day(planner(3, [past(0, hints=1)], minutes=120)).replanned()
    for task in day.tasks:
        swapped = day.swap(task)
        assert not swapped.open_like(task)
        assert 95 <= sum(it.minutes for it in swapped.tasks) <= 120


def test_new_terms_keep_what_is_done(database, clock):
    save_day(database, load_day(database, clock()))
    attempt(database, "word-ladder", clock())
    save_setting(database, "day_minutes", 120)
    tasks = load_day(database, clock()).tasks
    assert [task.status for task in tasks[:2]] == [Status.DONE, Status.OPEN]
    assert (names(tasks)[1], sum(it.minutes for it in tasks)) == (("predict", "word-ladder"), 120)


def test_no_line_of_an_unsolved_problem_is_drilled_unless_it_is_asked_for(database, clock):
    def has_its_lines():
        cards = load_plan(database, clock()).deck
        return any("BFS" in card.line.text.en for card in cards if card.line)

    attempt(database, "word-ladder", solved=False)
    attempt(database, "two-sum")
    database.write(lambda connection: make_due(connection, ["approach.bfs"], clock()))
    assert not has_its_lines()
    save_setting(database, "drilled_early", ["word-ladder"])
    assert has_its_lines()


@pytest.mark.parametrize("minutes", [60, 30, 120])
@pytest.mark.one_in(3)
def test_a_fortnight(drill, database, clock, minutes):
    """Run with -s for the figures. This learner needs a hint on four problems in ten."""
    random, first_evening, overruns, lived = Random(1), clock.now, [], []
    save_setting(database, "interview_date", MONDAY + DAY * 14)
    save_setting(database, "day_minutes", minutes)
    for number in range(14):
        clock.now = first_evening + number * DAY.total_seconds()
        save_day(database, day := load_day(database, clock()))
        lived += day.tasks
        for task in day.tasks:
            if task.chore is Chore.DRILL:
                overruns.append(sit_with_lapses(drill, database, clock, random) - task.minutes)
            elif task.chore in TIMED:
                kind = "interview" if task.chore is Chore.MOCK else "practice"
                attempt(database, task.problem.id, clock(), hints=random.random() < 0.4, kind=kind)
    covered, known = load_day(database, clock()).patterns_solved, load_memories(database)
    met = [frame for frame in frames().values() if frame.card_id in known]
    problems = {task.problem for task in lived if task.chore in TIMED}
    print(f"\n{minutes} minutes: {len(problems)} problems, {len(covered)} patterns,", end=" ")
    print(f"{len(met)} frames, drill over by {fmean(overruns):.1f}, at most {max(overruns):.1f}")
    assert (max(overruns) <= 1, fmean(overruns) > -0.1 * minutes) == (True, True)
    assert minutes < 60 or (len(covered), len(met)) == (len(patterns()), len(frames()))
