"""Big-O in a sentence, typed or spoken: "O(N·L²)", "big O of n log n", "linear time"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wordladder_tui.meaning.formulas import MEASURE, Formula, formula_of
from wordladder_tui.meaning.words import plain

_GROWTHS = {
    **{"constant": "1", "logarithmic": "log n", "linear": "n", "quadratic": "n^2"},
    **{"cubic": "n^3", "exponential": "2^n", "factorial": "n!"},
}
_SIZE = (
    r"(?:[nmklhvecrwpsdbu]|(?-i:A)|[nmkl]{2}|\d+[nmkl]"
    rf"|{MEASURE}|amount|capacity|coins|height|rows|col(?:umn)?s)"
)
_FUNCTION = r"(?:n?log|square root|root|sqrt)(?: of)? ?"
_ATOM = rf"(?:{_FUNCTION})?(?:{_SIZE}|\d+|one|two|three|four|ten)(?![a-z])"
_POWER = r"(?: (?:squared?|cubed?|factorial)(?! root)|²)?"
_JOIN = (
    r"(?: ?(?:[*·×+/^]|\*\*) ?| (?:times?|plus|x|by|over|divided by|multipl(?:y|ied)(?: by)?"
    r"|(?:raised )?to the(?: power(?: of)?)?|(?:to )?power(?: of)?) | (?=n?log|[nmkl]\b(?! is)))"
)
_FORMULA = rf"{_ATOM}{_POWER}(?:{_JOIN}{_ATOM}{_POWER})*"
_COST = re.compile(
    r"\b(?:big.)?[oθ] ?\((?P<typed>(?:[^()]|\((?:[^()]|\([^()]*\))*\)){1,80})\)"
    rf"|\b(?:(?:big.)?o|order) (?:of )?(?P<spoken>{_FORMULA})"
    rf"|\b(?P<word>{'|'.join(_GROWTHS)})(?:ly)?\b(?! (?:scan|search|pass|factor|number|size))"
    rf"|(?<![\w'])(?P<bare>{_FORMULA})",
    re.I,
)
_GOES_ON = re.compile(r" (?:times|plus|multiplied by) \w", re.I)
"""After a spoken formula, whose rest is in words that cannot be read."""
_SHAPED = re.compile(r" (?:grid|matrix|board)\b", re.I)
_MORE_THAN_A_SIZE = re.compile(
    rf"log|\b{_SIZE}(?:{_JOIN}{_SIZE}\b| squared?| cubed?| factorial|\^|²)"
    rf"|(?:\^|the|of|power) ?{_SIZE}\b",
    re.I,
)


class Cost(NamedTuple):
    formula: Formula
    start: int
    end: int
    is_bare: bool = False
    """With no O before it, it may be a size, as in "an m by n grid"."""


@lru_cache(maxsize=1024)
def costs_in(text: str) -> tuple[Cost, ...]:
    """Places are in `plain(text)`."""
    return tuple(_costs_in(plain(text)))


def _costs_in(text: str) -> Iterator[Cost]:
    for match in _COST.finditer(text):
        if word := match["word"]:
            yield Cost(formula_of(_GROWTHS[word.lower()])._replace(is_rough=True), *match.span())
        elif match["spoken"] and _GOES_ON.match(text, match.end()):
            yield Cost(formula_of(""), *match.span())
        elif not (bare := match["bare"]):
            yield Cost(formula_of(match["typed"] or match["spoken"]), *match.span())
        elif re.search(MEASURE, bare, re.I) or _SHAPED.match(text, match.end()):
            continue
        elif _MORE_THAN_A_SIZE.search(bare):
            yield Cost(formula_of(bare), *match.span(), is_bare=True)
