"""The minutes a day that the learner gives to practice."""

import re
import unicodedata

from wordladder_tui.base.errors import InputError

DEFAULT_DAY_MINUTES, LEAST_MINUTES, MOST_MINUTES = 60, 5, 240
SHORT, LONG = MOCK_MINUTES = (20, 45)


def drill_share(day_minutes: int) -> int:
    """The least of a day that goes to the drill."""
    return min(max(day_minutes // 4, LEAST_MINUTES), day_minutes // 2)


def parse_minutes(typed: str) -> int:
    """Nothing gives the default."""
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if not text:
        return DEFAULT_DAY_MINUTES
    number = re.fullmatch(r"(\d{1,4})\s*(?:m|mins?|minutes?|分鐘?)?", text)
    if not (number and LEAST_MINUTES <= int(number[1]) <= MOST_MINUTES):
        raise InputError("bad_minutes", least=LEAST_MINUTES, most=MOST_MINUTES)
    return int(number[1])
