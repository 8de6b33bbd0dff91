"""What a learner asks of the interviewer, apart from facts about the problem."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.listening.terms import forms, read
from wordladder_tui.meaning.questions import Said, Way, sentences_in, stems_of
from wordladder_tui.meaning.words import spoken_words
from wordladder_tui.problems.problem import Problem

_REQUESTS, _GLOSSARY = "interviewer/requests.toml", "interviewer/glossary.toml"
_PAUSE = re.compile(r"[,:—、]")
_CONDITION = "CONDITION"
_WORD = "@WORD@"


class Request(Enum):
    CHECK_IN = "check-in"
    REPEAT = "repeat"
    RUN_CODE = "run-code"
    TIME_LEFT = "time-left"
    HINT = "hint"
    DONT_KNOW = "dont-know"
    MOMENT = "moment"
    DONE = "done"
    SMALL_TALK = "small-talk"
    TITLE = "title"
    PATTERN = "pattern"
    WHY_IT_FAILS = "why-it-fails"


class _Ways(Struct, frozen=True, forbid_unknown_fields=True):
    anywhere: str = ""
    in_question: str = ""
    alone: str = ""
    asked: str = ""


class _RequestsFile(Struct, frozen=True, forbid_unknown_fields=True):
    padding: str
    lead_ins: str
    question_openers: str
    question_endings: str
    refusals: str
    agreements: str
    requests: dict[Request, _Ways]


class _Signs(NamedTuple):
    anywhere: tuple[Way, ...]
    in_question: tuple[Way, ...]
    alone: tuple[Way, ...]
    asked: tuple[Way, ...]


class _Definition(Phrase, frozen=True):
    also: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    has_a_value: bool = False
    """Whether "What is the …?" asks for something other than its meaning."""


class _Glossary(Struct, frozen=True, forbid_unknown_fields=True):
    anywhere: str
    alone: str
    words: dict[str, _Definition]


class _HardWord(NamedTuple):
    anywhere: tuple[Way, ...]
    alone: tuple[Way, ...]
    definition: Phrase


def requests_in(text: str) -> list[Request]:
    found = (it for sentence in sentences_in(text) for it in _requests_of(sentence))
    return list(dict.fromkeys(found))


def questions_in(text: str) -> list[str]:
    """The sentences that are put as questions, with or without a question mark."""
    return [it for it in sentences_in(text) if _is_question(it)]


def open_questions_in(text: str, problem: Problem) -> list[str]:
    """Those that are neither a request nor about a word's meaning."""
    return [
        it for it in questions_in(text) if not (requests_in(it) or definition_asked(it, problem))
    ]


def statements_in(text: str) -> str:
    """What is left without the questions and the requests."""
    return " ".join(it for it in sentences_in(text) if not (_is_question(it) or requests_in(it)))


def opens_a_question(text: str) -> bool:
    """As "Is it sorted" does, and an unsure "A heap?" does not."""
    file, words = _file(), spoken_words(text)
    while lead_in := next((it for it in _phrases(file.lead_ins) if words[: len(it)] == it), None):
        words = words[len(lead_in) :]
    return any(words[: len(it)] == it for it in _phrases(file.question_openers))


def is_a_refusal(text: str) -> bool:
    """Such as "No, thanks", in answer to an offer."""
    return _opens_with(text, _file().refusals) and not questions_in(text)


def is_an_agreement(text: str) -> bool:
    return _opens_with(text, _file().agreements)


def _opens_with(text: str, listed: str) -> bool:
    words = spoken_words(text)
    return any(words[: len(phrase)] == phrase for phrase in _phrases(listed))


def definition_asked(text: str, problem: Problem) -> Phrase | None:
    clauses = [read(it) for sentence in sentences_in(text) for it in _PAUSE.split(sentence)]
    for word in _hard_words(problem):
        if _is_said(word.anywhere, clauses) or _is_all_of(word.alone, clauses):
            return word.definition
    return None


def _requests_of(sentence: str) -> Iterator[Request]:
    whole, clauses = read(sentence), [read(it) for it in _PAUSE.split(sentence)]
    # "If I reach the end, I'm done" is about the algorithm.
    unconditional = list(takewhile(lambda it: _CONDITION not in it.present, clauses))
    is_question = _is_question(sentence)
    for request, signs in _signs().items():
        stated = _is_said(signs.anywhere, [whole]) or _is_all_of(
            signs.alone, [whole, *unconditional]
        )
        asked = is_question and (
            _is_said(signs.in_question, [whole]) or _is_all_of(signs.asked, [whole, clauses[-1]])
        )
        if stated or asked:
            yield request


def _is_said(ways: Sequence[Way], texts: Sequence[Said]) -> bool:
    return any(form.find(said) for form in ways for said in texts)


def _is_all_of(ways: Sequence[Way], texts: Sequence[Said]) -> bool:
    return any(_fills(form, said) for form in ways for said in texts)


def _fills(form: Way, said: Said) -> bool:
    """Whether it is all that was said, apart from padding such as "sorry" and "please"."""
    places = form.find(said)
    return places is not None and all(
        place in places or stem in _padding() for place, stem in enumerate(said.stems)
    )


def _is_question(sentence: str) -> bool:
    words = spoken_words(sentence)
    ends_as_one = any(words[-len(it) :] == it for it in _phrases(_file().question_endings))
    return sentence.endswith("?") or ends_as_one or opens_a_question(sentence)


@cache
def _file() -> _RequestsFile:
    return content.load(_REQUESTS, _RequestsFile)


@cache
def _phrases(listed: str) -> list[list[str]]:
    return [words for it in listed.split(",") if (words := spoken_words(it))]


@cache
def _padding() -> frozenset[str]:
    return frozenset(stems_of(_file().padding))


@cache
def _signs() -> dict[Request, _Signs]:
    return {
        request: _Signs(*(forms(it, _REQUESTS, request.value) for it in structs.astuple(ways)))
        for request, ways in _file().requests.items()
    }


@cache
def _hard_words(problem: Problem) -> list[_HardWord]:
    glossary = content.load(_GLOSSARY, _Glossary)

    def about(word: str, written: str) -> tuple[Way, ...]:
        return forms(written.replace(_WORD, word), _GLOSSARY, word)

    spellings = [
        (spelling, entry)
        for name, entry in glossary.words.items()
        if problem.id in (entry.only or [problem.id])
        for spelling in (name, *entry.also)
    ]
    return [
        _HardWord(
            about(word, glossary.anywhere),
            about(word, "" if entry.has_a_value else glossary.alone),
            entry.fill(**problem.facts),
        )
        # The longest first, so that "transformation sequence" comes before "transformation".
        for word, entry in sorted(spellings, key=lambda it: -len(it[0]))
    ]
