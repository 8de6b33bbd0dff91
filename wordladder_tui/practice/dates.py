"""The interview date, as people type it."""

import re
import unicodedata
from datetime import date, timedelta

from wordladder_tui.base.errors import InputError

FURTHEST = timedelta(days=3650)


def parse_interview_date(typed: str, today: date) -> date | None:
    """A year-first date, or a number of days from today. Nothing clears the date."""
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if not text:
        return None
    try:
        if days := re.fullmatch(r"\+?(\d{1,4})\s*(?:d|days?|天後?)?", text):
            day = today + timedelta(days=int(days[1]))
        elif parts := re.fullmatch(r"(\d{4})\s*[-/.年]\s*(\d\d?)\s*[-/.月]\s*(\d\d?)\s*日?", text):
            day = date(*map(int, parts.groups()))
        else:
            day = date.fromisoformat(text)
    except ValueError:
        raise InputError("bad_date", typed=typed, example=today + timedelta(days=14)) from None
    if not today <= day <= today + FURTHEST:
        raise InputError("date_out_of_range", day=day)
    return day
