"""The parts of a pasted page: from leetcode.com or leetcode.cn, or any plain text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import unfenced
from wordladder_tui.base.text import as_text
from wordladder_tui.problems.problem import Example

MOST_BYTES = 100 * 1024
LONGEST_TITLE = 100

_ODD_CHARACTERS = str.maketrans("\xa0\u2002\u2003\u2009\u202f", "     ", "\u200b\u200c\u2060\ufeff")
_BUTTON = re.compile(
    r"(?i)solved|attempted|easy|medium|hard|topics|(?:premium )?lock icon|companies|hint"
    r"|description|editorial|solutions|submissions|已解答|尝试过|简单|中等|困难|相关标签|相关企业|提示"
    r"|题目描述|题解|提交记录|(?:difficulty|难度)\W*\w+"
)
_DIFFICULTIES = {"简单": "easy", "中等": "medium", "困难": "hard"}
_FOOTER = re.compile(
    r"(?m)^(?:来源[:：]|Seen this question in a real|面试中遇到过|通过次数$|Accepted\s*\n\s*\d)"
)
_STARTER = re.compile(
    r"(?m)^(?:```\w*\n)?(?:/\*\*|# Definition for|(?:public )?class \w+ ?[:{(]|def \w+\("
    r"|func(?:tion)? \w+\(|type \w+ struct|var \w+ = function)"
)
_END_OF_LABEL = r"[ *]*(?:[:：][ *]*|(?=\n))"
_EXAMPLE = re.compile(
    r"(?im)^[ #*>]*(?:example|示例|範例|范例|样例) ?\d*(?:[ *]*[:：][ *]*|[ *]*$)"
)
_INPUT = re.compile(rf"(?im)^[ *>-]*(?:input|输入|輸入){_END_OF_LABEL}")
_OUTPUT = re.compile(rf"(?im)(?:^|(?<=\s))[ *>-]*(?:output|输出|輸出){_END_OF_LABEL}")
_WHY = re.compile(rf"(?im)(?:^|(?<=\s))[ *>-]*(?:explanation|解释|解釋|说明){_END_OF_LABEL}")
_LIMITS = re.compile(
    r"(?im)^[ #*]*(?:(?:constraints?|notes?)[ *]*(?:[:：]|$)|(?:提示|限制)[ *]*[:：])[ *]*"
)
_FOLLOW_UP = re.compile(r"(?im)^[ #*]*(?:follow[- ]?up|进阶|進階)")
_POWER = re.compile(r"(?<![\w.,])(?:(10)([3-9]|1[0-8])|(2)(3[012]|53|6[34]))(?![\w,]|\.\d)")
_SURE_POWER = re.compile(
    r"(?<![\w.,])(?:(10)(9)(?= ?\+ ?7)|(10)(-[3-9])\b|(2)(31)(?= ?- ?1|, 231))"
)
_RAISED = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Page(NamedTuple):
    title: str
    statement: str
    examples: list[Example]
    constraints: list[str]
    difficulty: str | None
    starter: str
    restored: list[str]
    """The numbers that were read as powers, since a copy loses superscripts."""


def checked_paste(text: str) -> str:
    """Raises InputError."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise InputError("paste_too_large", limit=MOST_BYTES // 1024)
    return re.sub(r"(?m)[ \t]+$", "", as_text(text).translate(_ODD_CHARACTERS))


def read_page(pasted: str) -> Page:
    if not (text := unfenced(checked_paste(pasted))):
        raise InputError("answer_empty")
    text, starter = _split(text, _STARTER)
    rows = _split(text, _FOOTER)[0].strip().split("\n")
    buttons = [row.strip() for row in rows[:30] if _BUTTON.fullmatch(row.strip())]
    text = "\n".join(row for at, row in enumerate(rows) if at >= 30 or row.strip() not in buttons)
    title, text = _title_of(text.strip() or starter)
    starts = [found.start() for label in (_EXAMPLE, _INPUT) if (found := label.search(text))]
    statement, rest = (
        (text[: min(starts)], text[min(starts) :]) if starts else _split(text, _LIMITS)
    )
    rest, follow_up = _split(rest, _FOLLOW_UP)
    shown, limits = _split(
        rest, _LIMITS, after=max((m.end() for m in _OUTPUT.finditer(rest)), default=0)
    )
    examples, unread = examples_in(shown)
    limits = _LIMITS.sub("", limits, count=1)
    whole = "\n\n".join(filter(None, map(str.strip, [statement, unread, follow_up])))
    named = (_DIFFICULTIES.get(button, button.lower()) for button in buttons)
    return Page(
        title,
        _SURE_POWER.sub(_raised, re.sub(r"\n{3,}", "\n\n", whole)) or title,
        examples,
        [
            _POWER.sub(_raised, row.strip().removeprefix("- "))
            for row in limits.split("\n")
            if row.strip()
        ],
        next((name for name in named if name in _DIFFICULTIES.values()), None),
        starter,
        [*dict.fromkeys(f"{found[0]} → {_raised(found)}" for found in _POWER.finditer(limits))],
    )


def examples_in(text: str) -> tuple[list[Example], str]:
    """And the text that belongs to none of them."""
    examples, unread = [], []
    for block in _EXAMPLE.split(text):
        before, *inputs = _INPUT.split(block)
        unread.append(before)
        for written in inputs:
            given, *result = _OUTPUT.split(written, maxsplit=1)
            if not result:
                unread.append(written)
                continue
            output, *why = _WHY.split(result[0], maxsplit=1)
            examples.append(
                Example(given.strip("`\n "), output.strip("`\n "), "".join(why).strip())
            )
    return examples, "\n".join(filter(None, map(str.strip, unread)))


def as_page_text(examples: Sequence[Example]) -> str:
    """The inverse of `examples_in`."""
    parts = (
        f"Input: {example.input}\nOutput: {example.output}"
        + (f"\nExplanation: {example.why}" if example.why else "")
        for example in examples
    )
    return "\n\n".join(parts)


def _title_of(text: str) -> tuple[str, str]:
    """And the rest. A text with no title is called by its first words."""
    first, _, rest = text.partition("\n")
    is_numbered = re.match(r"#* ?(?:\w+ ){0,3}\d[\d.]*\. ", first)
    is_a_heading = rest.strip() and len(first.split()) <= 12 and not re.search(r"[.:。：]$", first)
    if len(first) <= LONGEST_TITLE and (is_numbered or is_a_heading) and not _INPUT.match(first):
        return first.strip("#* "), rest
    return " ".join(first.split()[:6])[:40], text


def _split(text: str, start: re.Pattern[str], after: int = 0) -> tuple[str, str]:
    found = start.search(text, after)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def _raised(power: re.Match[str]) -> str:
    base, exponent = filter(None, power.groups())
    return base + exponent.translate(_RAISED)
