from datetime import date, datetime, timedelta

import msgspec
import pytest
from fsrs import Rating

from wordladder_tui.practice.schedule import Memory, rated, recall_on

EVENING = datetime(2030, 3, 4, 19).timestamp()
TODAY = date(2030, 3, 4)
HOUR, DAY = 3600, 86400


@pytest.mark.parametrize(
    ("days_left", "interval"), [(None, 8), (300, 8), (31, 8), (30, 3), (14, 3), (-1, 8)]
)
def test_lines_come_back_sooner_in_the_last_month(days_left, interval):
    interview = days_left and TODAY + timedelta(days_left)
    assert rated(None, Rating.Easy, EVENING, interview).due == EVENING + interval * DAY


def stability_after(start, wait):
    return rated(rated(None, Rating.Good, start, None), Rating.Good, start + wait, None).stability


def test_the_next_day_counts_as_a_day_whatever_the_hour():
    a_day = stability_after(EVENING, 24 * HOUR)
    assert stability_after(EVENING, 23 * HOUR) == stability_after(EVENING, 12 * HOUR) == a_day
    assert stability_after(EVENING, 47 * HOUR) == stability_after(EVENING, 48 * HOUR) > a_day
    assert stability_after(EVENING, 600) < a_day


def test_midnight_within_a_sitting_is_not_a_day():
    assert stability_after(EVENING + 5 * HOUR - 60, 600) == stability_after(EVENING, 600)


def test_a_line_whose_last_rating_is_again_counts_as_not_known():
    tomorrow, mature = TODAY + timedelta(1), rated(None, Rating.Easy, EVENING - 30 * DAY, None)
    for before in (None, mature):
        failed = rated(before, Rating.Again, EVENING, None)
        assert recall_on(tomorrow, failed) == 0
        assert 0.5 < recall_on(tomorrow, rated(failed, Rating.Good, EVENING + 60, None)) < 1


def test_a_memory_is_stored_under_its_released_names():
    stored = (
        b'{"due":9.0,"state":3,"step":1,"stability":2.5,"difficulty":6.0,'
        b'"first_review":4.0,"last_review":8.0}'
    )
    memory = Memory(9.0, 3, 1, 2.5, 6.0, 4.0, 8.0)
    assert msgspec.json.decode(stored, type=Memory) == memory
    assert msgspec.json.encode(memory) == stored[:-1] + b',"failed":false,"ratings":0}'
