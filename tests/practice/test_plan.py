import time
from collections import defaultdict
from datetime import date, datetime, timedelta
from random import Random

import pytest
from fsrs import Rating

from tests.catalogue import SEARCHES, each_of
from tests.systems import not_on_windows
from wordladder_tui import InputError
from wordladder_tui.practice.budget import MOST_MINUTES, parse_minutes
from wordladder_tui.practice.deck import deck_of
from wordladder_tui.practice.forecast import left_out
from wordladder_tui.practice.overview import plan_in_words
from wordladder_tui.practice.pace import Pace
from wordladder_tui.practice.plan import NEW_A_DAY, Plan
from wordladder_tui.practice.schedule import rated
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language

DECK = deck_of([load_problem("word-ladder")], code_language("python"))
CORE = [card for card in DECK if card.core]
FIRST_DAY = date(2030, 3, 4)


def evening(day):
    return (datetime(2030, 3, 4, 19) + timedelta(days=day)).timestamp()


def in_days(days):
    return None if days is None else FIRST_DAY + timedelta(days)


def simulate(days, interview, rate=lambda: Rating.Good, minutes=MOST_MINUTES):
    """The days on which each card was seen, by a learner who finishes every day's plan."""
    memories, seen = {}, defaultdict(set)
    for day in days:
        now = evening(day)
        while card := Plan(
            DECK, memories, now, interview, minutes, seconds_spent=now - evening(day)
        ).next_card():
            memories[card.id] = rated(memories.get(card.id), rate(), now, interview)
            seen[card.id].add(day)
            now += 20
    return seen


@pytest.mark.parametrize("days", [3, 14, 40])
@pytest.mark.parametrize("ratings", [[4], [1, 2, 3, 3, 3, 4]], ids=str)
def test_with_time_enough_every_line_comes_back_in_the_last_two_days(days, ratings):
    random = Random(1)
    seen = simulate(range(days), in_days(days), lambda: random.choice(ratings))
    assert len(seen) == len(DECK)
    assert all(max(on) >= days - 2 and len(on) >= 2 for on in seen.values())


def test_missed_days_are_made_up():
    seen = simulate([0, 1, 9, 13], in_days(14))
    assert [max(on) for on in seen.values()] == [13] * len(DECK)


def test_with_no_date_the_intervals_are_the_packages_own():
    seen = simulate(range(15), None, minutes=20)
    assert sorted(seen[CORE[0].id]) == [0, 2, 13]
    assert len([on for on in seen.values() if 0 in on]) == NEW_A_DAY


@pytest.mark.parametrize("minutes", [5, 20])
def test_a_far_date_gives_as_many_new_lines_as_no_date(minutes):
    far, none = (simulate(range(6), in_days(days), minutes=minutes) for days in (300, None))
    assert far == none
    assert len(far) > 6


@not_on_windows("tzset")
def test_today_is_the_local_day(monkeypatch):
    noon_utc = 1_900_000_000 // 86400 * 86400 + 12 * 3600
    memories = {card.id: rated(None, 4, noon_utc, None) for card in DECK[:NEW_A_DAY]}
    new = {}
    for zone in ("UTC0", "CST-8"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            new[zone] = len(Plan(DECK, memories, noon_utc + 5 * 3600, None).new)
        time.tzset()
    assert new == {"UTC0": 0, "CST-8": NEW_A_DAY}


@pytest.mark.parametrize(("days", "recall"), [(None, 0.92), (0, 0.92), (14, 0.69), (-3, 0.92)])
def test_recall_is_for_the_interview_day_or_tomorrow_and_names_the_weakest(days, recall):
    memories = {
        card.id: rated(None, 2 if card.stage.id == "restate" else 4, evening(0), None)
        for card in DECK
        if card.stage.id != "complexity"
    }
    plan = Plan(DECK, memories, evening(0), in_days(days))
    shown = {it.stage.id: round(it.recall, 2) for it in plan.stages}
    assert (shown["complexity"], shown["restate"]) == (0, recall)
    assert [shown[stage.id] for stage in plan.weakest_stages()] == sorted(shown.values())[:3]


def test_small_talk_is_never_named_as_a_weak_stage():
    memories = {card.id: rated(None, 4, evening(0), None) for card in CORE}
    weakest = Plan(DECK, memories, evening(0), None).weakest_stages()
    assert len(weakest) == 3
    assert {"opening", "closing"}.isdisjoint(stage.id for stage in weakest)


def test_a_backlog_keeps_to_the_minutes_with_the_shakiest_lines_first():
    memories = {card.id: rated(None, 4, evening(0), None) for card in DECK[:80]}
    shaky = CORE[10]
    memories[shaky.id] = rated(rated(None, 1, evening(0), None), 4, evening(0), None)
    plan = Plan(DECK, memories, evening(20), None, minutes_a_day=5)
    assert (plan.next_card(), plan.minutes, plan.new) == (shaky, 5, [])
    assert (len(plan.due), len(plan.postponed)) == (12, 68)
    assert "68 due lines have to wait" in plan_in_words(plan)[0].en


def test_core_lines_come_first_and_the_main_problem_before_the_others():
    plan = Plan(deck_of(SEARCHES, code_language("python")), {}, evening(0), None)
    core = [card for card in plan.deck if card.core]
    rest = [card for card in plan.deck if not card.core]
    assert [card.id for card in plan.unseen] == [card.id for card in core + rest]
    assert plan.unseen[: len(CORE)] == CORE


def test_the_main_problem_adds_about_30_core_cards_to_the_frames():
    assert 28 <= sum(not card.carries_over for card in CORE) <= 35
    assert "word-ladder/dry-run" in [card.id for card in CORE]


@each_of(SEARCHES)
def test_each_problem_adds_few_core_cards(problem):
    core = [card for card in deck_of([problem], code_language("python")) if card.core]
    assert len({card.id for card in core} - {card.id for card in CORE}) <= 15


def test_a_cheat_sheet_line_is_never_asked_even_if_it_was_once_rated():
    memories = {"cheat-sheet.move": rated(None, 1, evening(0), None)}
    plan = Plan(DECK, memories, evening(5), None)
    assert plan.due == []
    assert "cheat-sheet" not in {card.stage.id for card in plan.deck}


def test_the_forecast_names_what_will_not_fit():
    short, ample = (Plan(DECK, {}, evening(0), in_days(14), minutes) for minutes in (5, 60))
    unmet = left_out(short)
    assert unmet == short.unseen[-len(unmet) :]
    assert left_out(ample) == []
    assert left_out(Plan(DECK, {}, evening(0), None)) is None


def test_the_time_of_a_line_is_the_mean_of_its_repeats_under_fsrs():
    pace, random, now = Pace(), Random(1), evening(0)

    def drill(memory, askings=3):
        seconds, chances = pace.habit_for(memory)
        memory = rated(memory, random.choices([*chances], [*chances.values()])[0], now, None)
        return seconds + (drill(memory, askings - 1) if memory.is_repeating and askings > 1 else 0)

    known = rated(None, 4, now, None)
    for memory in (None, known, *(rated(it, n, now, None) for it in (None, known) for n in (1, 3))):
        mean = sum(drill(memory) for _ in range(1500)) / 1500
        assert pace.seconds_for(memory) == pytest.approx(mean, rel=0.04)


@pytest.mark.parametrize(
    ("typed", "minutes"), [("30", 30), ("３０ 分鐘", 30), ("5 min", 5), ("240", 240), (" ", 60)]
)
def test_minutes_as_people_type_them(typed, minutes):
    assert parse_minutes(typed) == minutes


@pytest.mark.parametrize("typed", ["4", "241", "-20", "7.5", "1h", "9" * 5000], ids=lambda s: s[:5])
def test_other_minutes_are_refused(typed):
    with pytest.raises(InputError, match="bad minutes"):
        parse_minutes(typed)
