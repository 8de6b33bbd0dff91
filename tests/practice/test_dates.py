from datetime import date

import pytest

from wordladder_tui import InputError
from wordladder_tui.practice.dates import parse_interview_date


@pytest.mark.parametrize(
    "typed", ["2030-03-18", "2030/3/18", "２０３０年3月18日", "20300318", "14", "14 days"]
)
def test_dates_as_people_type_them(typed):
    assert parse_interview_date(typed, date(2030, 3, 4)) == date(2030, 3, 18)


@pytest.mark.parametrize("typed", ["03/04/2030", "2030-02-30", "2020-01-01", "soon"])
def test_an_ambiguous_or_past_date_is_refused(typed):
    with pytest.raises(InputError):
        parse_interview_date(typed, date(2030, 3, 4))


def test_weeks_and_a_date_with_no_year():
    today = date(2030, 12, 31)
    for typed in ("2 weeks", "兩週", "1/14", "1月14日"):
        assert parse_interview_date(typed, today) == date(2031, 1, 14)
    with pytest.raises(InputError, match="bad date"):
        parse_interview_date("3/4", today)
