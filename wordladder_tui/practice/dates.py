"""The interview date, as people type it."""

import re
import unicodedata
from datetime import date, timedelta

from wordladder_tui.base.errors import InputError

_NUMERALS = {"一": 1, "兩": 2, "三": 3, "四": 4}
FURTHEST = timedelta(days=3650)


def parse_interview_date(typed: str, today: date) -> date | None:
    """A date with its year or month first, or days or weeks from today. Nothing clears the date."""
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if not text:
        return None
    try:
        if days := re.fullmatch(r"\+?(\d{1,4})\s*(?:d|days?|天後?)?", text):
            day = today + timedelta(days=int(days[1]))
        elif weeks := re.fullmatch(r"(\d\d?|[一兩三四]) ?(?:w|weeks?|個?(?:週|星期)後?)", text):
            day = today + timedelta(weeks=_NUMERALS.get(weeks[1]) or int(weeks[1]))
        elif this_year := re.fullmatch(r"(\d\d?)\s*[/月]\s*(\d\d?)\s*日?", text):
            day = _next(today, *map(int, this_year.groups()), is_month_first="月" in text)
        elif parts := re.fullmatch(r"(\d{4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)\s*日?", text):
            day = date(*map(int, parts.groups()))
        else:
            day = date.fromisoformat(text)
    except ValueError:
        raise InputError("bad_date", typed=typed, example=today + timedelta(days=14)) from None
    if not today <= day <= today + FURTHEST:
        raise InputError("date_out_of_range", day=day)
    return day


def _next(today: date, month: int, day: int, *, is_month_first: bool) -> date:
    if not (is_month_first or day > 12 or day == month):
        raise ValueError("it may be the day first")
    return date(today.year + ((month, day) < (today.month, today.day)), month, day)
