"""What the app checks before it believes the coach, or shows its words."""

import re
from collections.abc import Iterable

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import as_text
from wordladder_tui.meaning.costs import costs_in
from wordladder_tui.meaning.methods import are_akin, methods, methods_named
from wordladder_tui.meaning.questions import stems_of
from wordladder_tui.meaning.values import numbers_in
from wordladder_tui.meaning.words import is_chinese, spoken_words

LONGEST_REMARK = 300
_CODE = re.compile(r"```|\n.*\n|\b(?:def|func|function) \w+\(|\bfor \w+ in \w+[(:]|https?://")
_ON_THE_CODE = re.compile(
    r"(?i)\b(?:your|the|this) (?:code|solution|function|program)\b[^.?]*"
    r"\b(?:correct|right|wrong|pass\w*|fail\w*|accepted|works|bug\w*)\b[^?]*$"
    r"|\bminutes? (?:left|remain)"
)


def is_quoted(quote: str, said: str) -> bool:
    """Word for word, and more than a stray word of a longer text."""
    wanted, words = spoken_words(quote), spoken_words(said)
    return (
        len(wanted) >= min(2, len(words)) > 0 and f" {' '.join(wanted)} " in f" {' '.join(words)} "
    )


def adds_a_fact(text: str, known: str) -> bool:
    """Whether it has a number, a big-O or a method that `known` has not."""
    return _adds_a_figure(text, known) or bool(_new_methods(text, known))


def keeps_the_facts(said: str, rewritten: str) -> bool:
    is_a_sentence = rewritten.strip() and len(rewritten) <= 2 * len(said) + 60
    if not is_a_sentence or is_chinese(rewritten) or _CODE.search(rewritten):
        return False
    # A weak model may reply about something else altogether.
    theirs = {stem for stem in stems_of(said) if len(stem) > 3}
    if len(theirs & {*stems_of(rewritten)}) < len(theirs) / 4:
        return False
    return (_methods(said), _figures(said)) == (_methods(rewritten), _figures(rewritten))


def keeps_the_figures(chinese: str, english: str) -> bool:
    """Methods and numbers in words cannot be compared across languages."""
    digits, costs = {*map(int, re.findall(r"\d{1,18}", chinese))}, _figures(chinese)[1]
    is_a_sentence = english.strip() and len(english) <= 6 * len(chinese) + 60
    is_kept = digits <= {*numbers_in(english), *map(int, re.findall(r"\d{1,18}", english))}
    is_kept &= costs <= _figures(english)[1] and _methods(chinese) <= _methods(english)
    return bool(is_a_sentence and is_kept) and not (is_chinese(english) or _CODE.search(english))


def remark(en: str, zh: str, known: str, may_name: Iterable[str] = ()) -> Phrase | None:
    """Marked as the coach's. None if it has code, a verdict, or a figure or method of its own.

    `known` is what the learner can already see or has said.
    """
    if not en.strip() or max(len(en), len(zh)) > LONGEST_REMARK or _CODE.search(f"{en} {zh}"):
        return None
    unseen = _new_methods(f"{en} {zh}", known) - {*may_name}
    if (
        _ON_THE_CODE.search(en)
        or _adds_a_figure(en, known)
        or any(not methods()[m].is_general for m in unseen)
    ):
        return None
    return say("coach.says", words=Phrase(one_line(en), one_line(zh or en)))


def one_line(text: str) -> str:
    return " ".join(as_text(text).split())


def _methods(text: str) -> set[str]:
    return {naming.method for naming in methods_named(text)}


def _new_methods(text: str, known: str) -> set[str]:
    return {new for new in _methods(text) if not any(are_akin(new, old) for old in _methods(known))}


def _figures(text: str) -> tuple[set[float], set[object]]:
    """Its numbers and its costs. "One" is too often an article, unless it is in digits."""
    costs = [cost for cost in costs_in(text) if cost.formula.terms]
    for cost in reversed(costs):
        text = f"{text[: cost.start]} ; {text[cost.end :]}"
    numbers = {*numbers_in(text)} - (set() if re.search(r"\b1\b", text) else {1})
    return numbers, {cost.formula.terms for cost in costs}


def _adds_a_figure(text: str, known: str) -> bool:
    (numbers, costs), (known_numbers, known_costs) = _figures(text), _figures(known)
    return bool(numbers - known_numbers - {1} or costs - known_costs)
