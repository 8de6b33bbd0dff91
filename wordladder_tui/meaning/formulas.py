"""A cost as a formula, and whether two formulas say the same."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import permutations, product
from typing import NamedTuple

Term = tuple[str, ...]
"""Sorted factors, each such as "n", "log n", "root n" or "2^n". Its last letter is its size."""

EXPONENTIAL = 99
MEASURE = r"\b(?:the )?(?:number|length|size) of (?:(?:the|an?|each|every) )?([a-z])[a-z]*"
_MOST_SIZES, _MOST_TERMS = 4, 64
_DEGREES = {"": 1, "root ": 0.5, "1/": -1, "1/root ": -0.5}
_SPOKEN = {
    r"\bsquared?\b(?! root)|²": "^2",
    r"\bcubed?\b": "^3",
    r"\b(?:raised )?to the(?: power(?: of)?)?\b|\b(?:to )?power(?: of)?\b|\*\*": "^",
    r"\bsquare root(?: of)?|\bsqrt|√": " root ",
    r"\b(?:times?|multipl(?:y|ied)(?: by)?|(?<!divided )by|x)\b|[·×⋅]": "*",
    r"\b(?:over|divided by)\b": "/",
    r"\bplus\b": "+",
    r"\bfactorial\b": "!",
    r"\blen\((\w)\w*\)": r"\1",
    MEASURE: r"\1",
    r"\b(?=amount|capacity|coin|height|row|col|edge|vert)(\w)\w+": r"\1",
    r"log(?: of)?": " log ",
    **{rf"\b{word}\b": str(n) for n, word in enumerate(["one", "two", "three", "four"], 1)},
    r"\bten\b": "10",
}


class Formula(NamedTuple):
    terms: frozenset[Term]
    """Summed. None at all, if it could not be read."""
    is_rough: bool = False
    """Whether it was a word such as "linear", which names no size."""

    @property
    def growth(self) -> tuple[float, int]:
        """The degree and the logs, if all the sizes grow together."""
        return max(map(_growth, self.terms), default=(-1, 0))

    @property
    def sizes(self) -> list[str]:
        return _sizes(self.terms)

    def is_same_as(self, other: "Formula") -> bool:
        """Whatever the sizes are called."""
        if not (self.terms and other.terms) or self.is_rough or other.is_rough:
            return bool(self.terms) and self.growth == other.growth
        ours, theirs = self.sizes, other.sizes
        renamings = (dict(zip(ours, order, strict=True)) for order in permutations(theirs))
        return len(ours) == len(theirs) <= _MOST_SIZES and any(
            _renamed(self.terms, names) == other.terms for names in renamings
        )

    def differs_from(self, other: "Formula") -> bool:
        """However the sizes are counted. O(m·n) is linear in the cells, and quadratic too."""
        is_vague = self.is_rough and len(other.sizes) > 1 and self.growth[0] in (1, 2)
        return bool(self.terms and other.terms) and not is_vague and self.growth != other.growth


def formula_of(written: str) -> Formula:
    """From symbols or words, with no O around them."""
    text = written.lower()
    for spoken, typed in _SPOKEN.items():
        text = re.sub(spoken, typed, text)
    try:
        terms = _Parser(re.findall(r"log|root|[a-z]{3,}|[a-z]|\d+|\S", text)).whole()
    except (ValueError, IndexError):
        return Formula(frozenset())
    leading = (term for term in terms if not any(Counter(term) < Counter(other) for other in terms))
    return Formula(frozenset(leading))


class _Parser:
    """Multiplies the formula out, and drops its constants. Raises ValueError or IndexError."""

    def __init__(self, tokens: list[str]) -> None:
        self._rest = ["", *reversed(tokens)]

    def whole(self) -> set[Term]:
        terms = self._sum()
        if self._rest != [""]:
            raise ValueError
        return terms

    def _take(self, token: str) -> bool:
        return self._rest[-1] == token and bool(self._rest.pop())

    def _sum(self) -> set[Term]:
        terms = self._product()
        while self._take("+") or self._take("-"):
            terms |= self._product()
        return terms

    def _product(self) -> set[Term]:
        terms = self._power()
        while self._rest[-1] not in ("", "+", "-", ")"):
            if self._take("/"):
                terms = _times(terms, {tuple(f"1/{factor}" for factor in min(self._power()))})
            else:
                self._take("*")
                terms = _times(terms, self._power())
        return terms

    def _power(self) -> set[Term]:
        written, base = self._rest[-1], self._atom()
        if self._take("!"):
            return {(f"!^{_sizes(base)[0]}",)}
        if not self._take("^"):
            return base
        if self._rest[-1] not in ("2", "3", "4"):
            written = written if written.isdecimal() else "b"
            return {(f"{written}^{size}",) for size in _sizes(self._atom())} or {()}
        terms: set[Term] = {()}
        for _ in range(int(self._rest.pop())):
            terms = _times(terms, base)
        return terms

    def _atom(self) -> set[Term]:
        token = self._rest.pop()
        if token == "(":
            terms = self._sum()
            self._take(")")
            return terms
        if token in ("log", "root"):
            return {(f"{token} {size}",) for size in _sizes(self._atom())} or {()}
        if token.isdecimal():
            return {()}
        if not (token.isalpha() and len(token) == 1):
            raise ValueError
        return {(token,)}


def _times(left: set[Term], right: set[Term]) -> set[Term]:
    if len(left) * len(right) > _MOST_TERMS:
        raise ValueError
    return {tuple(sorted(one + other)) for one, other in product(left, right)}


def _sizes(terms: Iterable[Term]) -> list[str]:
    return sorted({factor[-1] for term in terms for factor in term})


def _renamed(terms: frozenset[Term], names: dict[str, str]) -> frozenset[Term]:
    return frozenset(tuple(sorted(f[:-1] + names[f[-1]] for f in term)) for term in terms)


def _growth(term: Term) -> tuple[float, int]:
    if any("^" in factor for factor in term):
        return EXPONENTIAL, 0
    logs = sum(factor.startswith("log") for factor in term)
    return sum(_DEGREES.get(factor[:-1], 0) for factor in term), logs
