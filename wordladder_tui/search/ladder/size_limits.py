"""Refusing an oversized list or case before it is copied or split.

Splitting text takes twenty times its memory, and reading a row takes microseconds. These checks
count in place and stop at the limit, so a refusal costs the same however large the text is.
"""

import re
from collections.abc import Iterator
from itertools import islice

from wordladder_tui.base.errors import InputError
from wordladder_tui.search.ladder.rules import LONGEST_WORD, Rules

MOST_ENTRIES = 1_000_000
# A title and a few phrases are no reason to refuse a list that is at the limit.
SLACK = 100
# A number beside a word, as in `hot 120` or `1. hot`.
COUNT = r"\(?[-+]?\d[\d._]*+(?:[eE][-+]?\d+)?[%):]?"

_MARKS = ",;|，；、｜"
_SEPARATORS = rf"\s{_MARKS}"
_COMMENT = r"[#＃][^\r\n]*+"
_IN_A_FIELD = f"[^{_SEPARATORS}#＃]"
_FIELD = re.compile(rf"\s*+[^{_SEPARATORS}]*+\s*+[{_MARKS}]?")
_ROW = re.compile(rf"\s*+(?:{_COMMENT}\s*+)*+[^\r\n]*+")
_UNBROKEN = re.compile(f"[^{_SEPARATORS}]{{500000}}")


def refuse_past_limit(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise _too_many()


def refuse_oversized(text: str, rules: Rules) -> None:
    if len(text) <= MOST_ENTRIES:
        return
    # Even with a blank line or a comment after each entry, more lines than this are too many.
    refuse_past_limit(max(text.count("\n"), text.count("\r")) // 2 - SLACK)
    # A run of a million characters covers one of these starts and the half million after it.
    if any(_UNBROKEN.match(text, start) for start in range(0, len(text), 500_000)):
        raise InputError("word_too_long", limit=LONGEST_WORD)
    for number, row in enumerate(_ROW.finditer(text)):
        if number > MOST_ENTRIES + SLACK:
            raise _too_many()
        if row.end() - row.start() > MOST_ENTRIES:
            # Room for a count beside each entry.
            _refuse_more_than(2 * MOST_ENTRIES, _FIELD.finditer(text, *row.span()))
    _refuse_more_than(MOST_ENTRIES, _entry(rules).finditer(text))


def _entry(rules: Rules) -> re.Pattern[str]:
    """A field, with the separators, comments and counts before it."""
    word = f"[{rules.alphabet}]++(?![._%):eE])"
    count = f"""["']?(?!{word}){COUNT}["']?(?!{_IN_A_FIELD})"""
    gap = f"[{_SEPARATORS}]*+"
    return re.compile(f"{gap}(?:(?:{_COMMENT}|{count}){gap})*+{_IN_A_FIELD}*+")


def _refuse_more_than(limit: int, matches: Iterator[re.Match[str]]) -> None:
    if next(islice(matches, limit + SLACK, None), None):
        raise _too_many()


def _too_many() -> InputError:
    return InputError("too_many_entries", limit=f"{MOST_ENTRIES:,}")
