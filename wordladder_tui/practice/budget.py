"""The minutes a day that the learner gives to practice, and to its drills."""

import re
import unicodedata

from wordladder_tui.base.errors import InputError

DEFAULT_MINUTES, LEAST_MINUTES, MOST_MINUTES = 20, 5, 240
DEFAULT_DAY_MINUTES = 60
SHORT, LONG = MOCK_MINUTES = (20, 45)


def drill_share(day_minutes: int) -> int:
    return max(day_minutes // 3, LEAST_MINUTES)


def parse_minutes(typed: str, default: int = DEFAULT_MINUTES) -> int:
    """Nothing gives the default."""
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if not text:
        return default
    number = re.fullmatch(r"(\d{1,4})\s*(?:m|mins?|minutes?|分鐘?)?", text)
    if not (number and LEAST_MINUTES <= int(number[1]) <= MOST_MINUTES):
        raise InputError("bad_minutes", least=LEAST_MINUTES, most=MOST_MINUTES)
    return int(number[1])
