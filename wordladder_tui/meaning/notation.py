"""Numbers and costs, so that O(N·L²), "N times L squared" and "M K square" are one concept."""

import re
from collections.abc import Sequence

from wordladder_tui.meaning.vocabulary import Entry

_VARIABLES = re.compile(r"[nmlk]{1,3}|log")
_POWERS = {"squared": 2, "square": 2, "cubed": 3, "cube": 3}
_TIMES = {"times", "time", "x", "by", "multiply", "multiplied"}


def notation_at(words: Sequence[str], start: int) -> Entry | None:
    if words[start].isdecimal():
        return _entry(1, words[start])
    if words[start] in ("minus", "negative") and "".join(words[start + 1 : start + 2]).isdecimal():
        return _entry(2, f"-{words[start + 1]}")
    factors: list[str] = []
    end = start
    for place in range(start, len(words)):
        word = words[place]
        if _VARIABLES.fullmatch(word):
            factors += ["+"] if words[place - 1] == "plus" and factors else []
            factors += [word] if word == "log" else word
        elif factors and word in _POWERS:
            factors += factors[-1:] * (_POWERS[word] - 1)
        elif factors and (word in _TIMES or word == "plus"):
            continue
        else:
            break
        end = place + 1
    if not factors:
        return None
    # People name the two sizes differently: M is the count, unless N is.
    names = {"k": "l", "m": "l" if any("n" in it for it in _sizes(words)) else "n"}
    return _entry(end - start, "=" + " ".join(sorted(names.get(it, it) for it in factors)))


def _sizes(words: Sequence[str]) -> list[str]:
    return [word for word in words if _VARIABLES.fullmatch(word)]


def _entry(length: int, concept: str) -> Entry:
    return Entry(length, (frozenset([concept]),))
