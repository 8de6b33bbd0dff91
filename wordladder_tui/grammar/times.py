"""Which verbs the words around them put in the past, or in a stretch of time up to now."""

import re
from collections.abc import Iterator
from itertools import groupby

from wordladder_tui.grammar.tokens import Token

_UNIT = (
    "(?:year|month|week|day|hour|minute|semester|summer|spring|fall|winter|quarter|night|weekend)"
)
_DID = r"(?:i|we) (?:was|were|wrote|began|left|came|ran|\w+[^e]ed)\b"
_PAST = re.compile(
    rf"(?<!the )(?<!my )(?<!from )(?<!than )(?<!of )\blast {_UNIT}\b(?! 's)|\bago\b"
    r"|\b(?:yesterday|just now|back then|at that time|in (?:19\d\d|20[012]\d))\b"
    r"|^(?:at first(?! glance| sight)|originally|the last time)\b"
    r"|^(?:in|at|during) my (?:previous|last|first) (?:job|company|role|team|project|internship)"
    rf"|^(?:when|after|before) {_DID}|\bwhen i (?:was|joined|started|graduated)\b"
)
_UNTIL_NOW = re.compile(
    rf"\bsince (?:(?:19|20)\d\d|last \w+|{_DID}|the \w+ was\b|\S+ {_UNIT}s(?: \W|$))"
    rf"|^(?:so far|up to now|until now)\b|\bfor \S+ {_UNIT}s? (?:already|now)\b"
)


def label_times(sentence: list[Token]) -> None:
    """Only the main verb of the part that names the time, or that follows an opening which does."""
    parts = [
        [*part] for is_comma, part in groupby(sentence, lambda it: it.word == ",") if not is_comma
    ]
    mains = [verb for part in parts for verb in [*_finite(part)][:1]]
    for before, verb, after in zip(mains, mains[1:], mains[2:], strict=False):
        if _is_past(before) and _is_past(after):
            verb.labels.add("IN_A_STORY")
    for at, part in enumerate(parts):
        words = " ".join(token.word for token in part)
        label = (
            "UNTIL_NOW" if _UNTIL_NOW.search(words) else "PAST_TIME" if _PAST.search(words) else ""
        )
        if not label or part[0].word == "since" or (label == "PAST_TIME" and "since" in words):
            continue
        verbs = [verb for verb in _finite(part) if not _is_said_of_now(verb, part)]
        is_an_opening = at == 0 and (
            not verbs or part[0].has("when", "after", "before") or words.startswith("the last time")
        )
        if is_an_opening and len(parts) > 1:
            verbs = [*_finite(parts[1])][:1]
        elif label == "UNTIL_NOW" or "when i " in words:
            verbs = verbs[:1]
        # With two verbs, the time may belong to the other.
        elif len(verbs) > 1 and not all(_is_past(verb) for verb in verbs[:-1]):
            continue
        for verb in verbs[-1:]:
            for token in sentence[sentence.index(verb) :][:3]:
                token.labels.add(label)


def _is_past(verb: Token) -> bool:
    return verb.has("WAS") or (verb.has("PAST") and not verb.has("BASE"))


def _is_said_of_now(verb: Token, part: list[Token]) -> bool:
    return part[part.index(verb) - 1].has("still", "now")


def _finite(tokens: list[Token]) -> Iterator[Token]:
    return (token for token in tokens if token.has("FINITE"))
