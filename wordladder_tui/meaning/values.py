"""A value as it is said in a sentence: "I think it returns minus one"."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.meaning.questions import stems_of
from wordladder_tui.meaning.words import plain, spoken_words

_LEAD_IN = re.compile(
    r"(?is).*(?:\b(?:returns?|returned|gives?|gets?|answer|result|output|becomes?|expect)\b"
    r"(?: (?:is|be|should be|will be|would be|us|back|the string|the list))*:?|=|回傳|答案是)"
)
_LAST_CLAUSE = re.compile(r"(?is).*\b(?:so|then|is|be|it's|that's|need|for|to)\b")
_REASON = re.compile(r"(?is),?\s\b(?:because|since|as|which)\b.*")
_ABOUT_THE_CODE = re.compile(
    r"(?i)\b(?:one|two|three|\d)[ -](?:nested |for.)?(?:loops?|pointers?|pass(?:es)?)\b"
    r"|\bO(?: of \w+| ?\([^)]*\))"
)
_NOTHING = re.compile(r"(?i)\b(?:empty|nothing|none|null|nil|no (?:path|order|answer)s?)\b|空|沒有")
_QUOTED = re.compile(r"""["“”`「]([^"“”`」]*)["“”`」]|(?<!\w)'([^']*)'(?!\w)""")
_SPELLED = re.compile(r"\S(?:(?:,? (?:and |then )?|,)\S)+")
_CALLED = re.compile(r"\b([a-z]+) (-?\d{1,18})\b")
_LABEL = re.compile(r"(?i)\b(?:day|key|index|node|row|column|level|position) -?\d+")
_DIRECTION = re.compile(r"(?i)(?<=pointer) (?:one step )?to the (?:left|right)\b")
_RETURNED = re.compile(r"(?i)(?:\b(?:is|returns?|gives?)|=|→|->) *((?:minus |negative |-)?\w+)")
_JOINERS = {"and", "then", "minus", "negative", "list", "array", "just", "only", "index", "indices"}
_YES = {"yes", "yeah", "yep", "true", "y", "t", "是", "對", "有", "會", "可以"}
_NO = {"no", "nope", "false", "n", "f", "否", "不", "不是", "不對", "沒有", "不會", "不行"}


class Choice(Phrase, frozen=True):
    also: tuple[str, ...] = ()
    """Other words for it."""


def value_said(text: str, like: Any, given: str = "") -> list[Any]:
    """One value of the kind of `like`, or none if it cannot be told which was meant.

    Numbers that stand in `given`, the question, may be only repeated.
    """
    text = _ABOUT_THE_CODE.sub("", plain(text)).strip()
    claim = _REASON.sub("", _LEAD_IN.sub("", text, count=1)).strip(" .!")
    if isinstance(like, bool):
        return _truth_in(claim) or _truth_in(text)
    if isinstance(like, list):
        return _list_in(claim, like) or _list_in(text, like)
    if isinstance(like, str):
        return _string_in(claim) or _string_in(_LAST_CLAUSE.sub("", claim).strip())
    if picked := _number_in(text, claim, given):
        # Where the right one was said too, the fault may lie with the picking.
        return picked if picked == [like] or like not in numbers_in(text) else []
    return [None] if _NOTHING.search(claim) and not numbers_in(claim) else []


def _number_in(text: str, claim: str, given: str) -> list[int | float]:
    # Asked "Which key?", the one number that is called a key.
    called: set[int | float] = {
        int(n) for noun, n in _CALLED.findall(text.lower()) if f"which {noun}" in given.lower()
    }
    opening = claim.partition(", ")[0] if _LEAD_IN.match(text) else ""
    parts = (claim, opening, _LAST_CLAUSE.sub("", claim), _REASON.sub("", text), text)
    said = [{*numbers_in(part)} for part in (*parts, _LABEL.sub("", text))]
    new = (numbers - {*numbers_in(given)} for numbers in said)
    return next(([*numbers] for numbers in (*said, called, *new) if len(numbers) == 1), [])


def choice_in(text: str, choices: Mapping[str, Choice]) -> list[str]:
    """The name of the one that is said, by a word that no other has. A conclusion wins."""
    stems = {name: {*stems_of(" ".join([name, it.en, *it.also]))} for name, it in choices.items()}
    common = set.intersection(*stems.values()) | {"1"}
    text = _DIRECTION.sub("", text)
    for part in (_REASON.sub("", re.split(r"(?i)\bso\b", text)[-1]), text):
        heard = {*stems_of(part)}
        said = [
            name for name in choices if (stems[name] - common) & heard or choices[name].zh in part
        ]
        if len(said) == 1 and "not" not in spoken_words(part):
            return said
    return []


def numbers_in(text: str) -> list[int | float]:
    if decimals := re.findall(r"-?\d+\.\d+", text):
        return [*map(float, decimals)]
    # A comma parts the items of a list, unless three digits follow it and no bracket is near.
    text = re.sub(r"[,\[\]]" if "[" in text else r",(?!\d{3}\b)", " then ", text)
    words = ["", *spoken_words(re.sub(r"(?i)\b(?:this|that|the|which|each|next) one\b", "", text))]
    return [
        -int(word) if before in ("minus", "negative") else int(word)
        for before, word in pairwise(words)
        if word.isdecimal() and word.isascii() and len(word) < 20
    ]


def _truth_in(text: str) -> list[bool]:
    words = spoken_words(text) or [""]
    named = {word == "true" for word in words if word in ("true", "false")}
    if len(named) == 1 and "not" not in words:
        return [*named]
    return [True] if words[0] in _YES else [False] if words[0] in _NO else []


def _string_in(text: str) -> list[str]:
    if quoted := [*_QUOTED.finditer(text)]:
        return [quoted[0][quoted[0].lastindex or 0]] if len(quoted) == 1 else []
    if _NOTHING.search(text):
        return [""]
    if _SPELLED.fullmatch(text):
        return [re.sub(r"\b(?:and|then)\b|[\s,]", "", text)]
    return [text] if text and " " not in text else []


def _list_in(text: str, like: list[Any]) -> list[list[Any]]:
    if None in like and (results := _results_in(text, like)) is not None:
        return results
    if written := [*_written_lists(text)]:
        # The working comes first: "[3, 4] is inside, so [[1, 9]]".
        is_flat = bool(like and written[-1]) and _depth(written[-1]) != _depth(like)
        if is_flat and len(written) > 1:
            return []
        # "[2, 7]" for the one interval that is left.
        return [written if is_flat and _depth(written) == _depth(like) else written[-1]]
    if _NOTHING.search(text):
        return [[]]
    numbers, first = numbers_in(text), next(iter(like), 0)
    if {word for word in spoken_words(text) if not word.isdecimal()} - _JOINERS:
        # Among other words, numbers may be only the working.
        numbers = numbers if numbers == numbers_in(json.dumps(like)) else []
    if isinstance(first, list):
        width = len(first) if {*map(len, like)} == {len(first)} else 0
        fits = width and numbers and len(numbers) % width == 0
        return [[numbers[at : at + width] for at in range(0, len(numbers), width)]] if fits else []
    if isinstance(first, str):
        quoted = [found[found.lastindex or 0] for found in _QUOTED.finditer(text)]
        return [quoted] if quoted else []
    return [numbers] if numbers else []


def _written_lists(text: str) -> Iterator[list[Any]]:
    text, end = text.replace("'", '"'), 0
    while (start := text.find("[", end)) >= 0:
        try:
            value, end = json.JSONDecoder().raw_decode(text, start)
        except (ValueError, RecursionError):
            return
        yield value


def _depth(value: Any) -> int:
    return 1 + _depth(next(iter(value), 0)) if isinstance(value, list) else 0


def _results_in(text: str, like: list[Any]) -> list[list[Any]] | None:
    """Nobody reads out the nulls of calls that return nothing. None if they did."""
    if re.search(r"(?i)\b(?:null|none|nil)\b", text):
        return None
    said = numbers_in(" ; ".join(_RETURNED.findall(text))) or numbers_in(text)
    if len(said) != sum(value is not None for value in like):
        return []
    return [[None if value is None else said.pop(0) for value in like]]
