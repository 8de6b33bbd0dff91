"""What a function returns, as it is told aloud. Paths are counted; anything else is given whole."""

import json
import re
import unicodedata
from typing import Any

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.families.problems import Problem
from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.points import point

Told = int | list[int] | str

_NOTHING = "empty | nothing | no path | no order"
_QUOTED = re.compile(r"""["“”`]([a-z]*)["“”`]|(?<!\w)'([a-z]*)'""")
_LETTERS = re.compile(r"[a-z]+|[a-z](?:(?:,? (?:and |then )?|,)[a-z])+")
_LEAD_IN = re.compile(r".*\b(?:returns?|gives?|gets?|is|be|it's)\b(?: the string)?:?")


def is_counted(problem: Problem) -> bool:
    return problem.returns == "List<List<string>>"


def as_told(problem: Problem, answer: Any) -> Told | None:
    """None for what is not of the problem's type."""
    if isinstance(answer, list):
        is_numbers = problem.returns == "int[]" and all(type(it) is int for it in answer)
        return len(answer) if is_counted(problem) else answer if is_numbers else None
    if isinstance(answer, str):
        return answer if problem.returns == "string" else None
    return answer if type(answer) is int and problem.returns == "int" else None


def in_words(problem: Problem, told: Told) -> Phrase:
    if is_counted(problem):
        return problem.say("search.ladders" if told else "search.no_ladders", count=told)
    return Phrase.same(json.dumps(told))


def guess_in(problem: Problem, text: str) -> Told | None:
    text = unicodedata.normalize("NFKC", text)
    if problem.returns == "string":
        return _string_in(text.lower())
    if problem.returns == "int[]":
        numbers, says_empty = _numbers_in(re.sub(r"[,\[\]]", " then ", text)), _says_nothing(text)
        return [] if says_empty else numbers or None
    if numbers := _numbers_in(text):
        return numbers[0]
    return 0 if is_counted(problem) and _says_nothing(text) else None


def _numbers_in(text: str) -> list[int]:
    """Those after "return" or, with none there, all."""
    mentions = hear(text).mentions
    returned = point("return").find(mentions)
    for said in (mentions[returned[0].place if returned else 0 :], mentions):
        numbers = [
            int(number)
            for mention in said
            if not mention.denied
            for number in [it for it in mention.senses if it.lstrip("-").isdecimal()][:1]
            if len(number) < 10
        ]
        if numbers:
            return numbers
    return []


def _says_nothing(text: str) -> bool:
    return bool(point(_NOTHING).find(hear(re.sub(r"\[\s*]", " empty ", text)).mentions))


def _string_in(text: str) -> str | None:
    if quoted := _QUOTED.search(text):
        return quoted[quoted.lastindex or 0]
    if _says_nothing(text):
        return ""
    rest = _LEAD_IN.sub("", text).strip(" .!")
    return re.sub(r"\b(?:and|then)\b|\W", "", rest) if _LETTERS.fullmatch(rest) else None
