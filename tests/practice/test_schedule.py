import time
from collections import defaultdict
from datetime import date, datetime, timedelta
from math import ceil
from random import Random

import pytest

from wordladder_tui.lesson.listings import code_language
from wordladder_tui.lesson.problems import load_problem
from wordladder_tui.practice.deck import deck_of
from wordladder_tui.practice.schedule import NEW_A_DAY, Plan, rated

DECK = deck_of([load_problem("word-ladder")], code_language("python"))
FIRST_DAY = date(2030, 3, 4)


def evening(day):
    return (datetime(2030, 3, 4, 19) + timedelta(days=day)).timestamp()


def simulate(days, interview, rate=lambda: 3):
    """The days on which each card was seen, by a learner who finishes every day's plan."""
    memories, seen = {}, defaultdict(set)
    for day in days:
        now = evening(day)
        while card := Plan(DECK, memories, now, interview).next_card():
            memories[card.id] = rated(memories.get(card.id), rate(), now, interview)
            seen[card.id].add(day)
            now += 20
    return seen


@pytest.mark.parametrize("days", [3, 14, 60])
@pytest.mark.parametrize("ratings", [[3], [4], [1, 2, 3, 3, 3, 4]], ids=str)
def test_new_lines_are_spread_and_all_come_back_in_the_last_two_days(days, ratings):
    random = Random(1)
    seen = simulate(range(days), FIRST_DAY + timedelta(days), lambda: random.choice(ratings))
    assert len(seen) == len(DECK)
    assert all(max(on) >= days - 2 and len(on) >= 2 for on in seen.values())
    new_each_day = [sum(min(on) == day for on in seen.values()) for day in range(days - 1)]
    assert 0 < min(new_each_day) <= max(new_each_day) == ceil(len(DECK) / (days - 1))


def test_missed_days_are_made_up():
    seen = simulate([0, 1, 9, 13], FIRST_DAY + timedelta(14))
    assert [max(on) for on in seen.values()] == [13] * len(DECK)


def test_with_no_date_the_intervals_are_the_packages_own():
    seen = simulate(range(60), None)
    assert sorted(seen[DECK[0].id])[:3] == [0, 2, 13]
    assert sum(0 in on for on in seen.values()) == NEW_A_DAY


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


def test_the_weakest_stage_is_the_one_forgotten():
    memories = {
        card.id: rated(None, 1 if card.stage.id == "complexity" else 4, evening(0), None)
        for card in DECK
    }
    assert Plan(DECK, memories, evening(1), None).weakest_stages()[0].id == "complexity"
