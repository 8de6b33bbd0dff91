"""The terms that a problem's talk is likely to hold, and which of them were really said.

A prompt helps the recognizer with terms, but it also makes it write them where there were none. So
speech is read both without and with the prompt, and a term is taken from the second reading only
where the first has something that sounds like it.
"""

import re
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.meaning.methods import methods, methods_named
from wordladder_tui.problems.problem import Problem

LEAST_LIKENESS = 0.6
MOST_COSTS = 3


class _Rules(Struct, frozen=True, forbid_unknown_fields=True):
    prompt: str
    usual_terms: list[str]
    mishearings: dict[str, str]


class Terms(NamedTuple):
    prompt: str
    names: tuple[str, ...]

    def supported(self, plain: str, prompted: str, phonemes: Callable[[str], str]) -> str:
        """The plain reading, with those of the prompted one's terms that sound like its words."""
        ours, theirs = plain.split(), prompted.split()
        in_a_term = self._places_of_terms([*map(_bare, theirs)])
        words = []
        alignment = SequenceMatcher(None, [*map(_bare, ours)], [*map(_bare, theirs)], False)
        for change, start, end, their_start, their_end in alignment.get_opcodes():
            heard, offered = ours[start:end], theirs[their_start:their_end]
            is_a_term = change != "equal" and in_a_term.intersection(range(their_start, their_end))
            is_taken = is_a_term and self._fits(" ".join(heard), " ".join(offered), phonemes)
            words += offered if is_taken else heard
        return " ".join(words)

    def mended(self, heard: str) -> str:
        """With each term that sounds just like a common word spelled as the term."""
        for term, mistake in _rules().mishearings.items():
            if any(term.lower() in name.lower() for name in self.names):
                heard = re.sub(rf"(?i)\b(?:{mistake})\b", term, heard)
        return heard

    def _places_of_terms(self, words: list[str]) -> set[int]:
        """Only a whole term counts: "binary" alone is no part of "binary search"."""
        terms = ([*map(_bare, re.sub("^an? ", "", name).split())] for name in self.names)
        return {
            start + offset
            for term in terms
            for start in range(len(words))
            if words[start : start + len(term)] == term
            for offset in range(len(term))
        }

    def _fits(self, heard: str, offered: str, phonemes: Callable[[str], str]) -> bool:
        def likeness(text: str) -> float:
            return SequenceMatcher(None, phonemes(heard), phonemes(text), False).ratio()

        # A prompt must never turn one method into another, or choose between two.
        named, offers = ({it.method for it in methods_named(text)} for text in (heard, offered))
        if named - offers or (fit := likeness(offered)) < LEAST_LIKENESS:
            return False
        rivals = (method.title.en for name, method in methods().items() if name not in offers)
        return not offers or all(likeness(rival) < fit for rival in rivals)


@cache
def terms_of(problem: Problem | None) -> Terms:
    """With the methods that fail on it too, or the prompt would favour the right answer."""
    rules, facts = _rules(), facts_of(problem) if problem else None
    ways = facts.ways if facts else ()
    used = [*(name for way in ways for name in way.methods), *(facts.unsound if facts else ())]
    titles = [methods()[name].title.en for name in dict.fromkeys(used)]
    costs = [*dict.fromkeys(_aloud(cost) for way in ways for cost in (way.time[0], way.space[0]))]
    statement = " ".join(part.en for part in problem.statement).lower() if problem else ""
    stated = [
        term
        for term in rules.mishearings
        if re.search(rf"\b{re.escape(term.lower())}s?\b", statement)
    ]
    prompt = rules.prompt.format(
        methods=_either(titles or ["a hash map"]), costs=_either(costs[:MOST_COSTS] or ["O of N"])
    )
    return Terms(prompt, (*titles, *costs, *stated, *rules.usual_terms))


def _bare(word: str) -> str:
    return re.sub(r"\W", "", word.lower())


def _either(names: Iterable[str]) -> str:
    return ", or ".join(names)


def _aloud(cost: str) -> str:
    for sign, words in {"^2": " squared", "^": " to the ", "*": " times ", "+": " plus "}.items():
        cost = cost.replace(sign, words)
    return " ".join(["O of", *(word.upper() if len(word) == 1 else word for word in cost.split())])


@cache
def _rules() -> _Rules:
    return content.load("voice/recognition.toml", _Rules)
