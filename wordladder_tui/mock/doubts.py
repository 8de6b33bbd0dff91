"""A challenge may rest on one misheard word, so the interviewer first asks if it was said."""

from collections.abc import Collection
from copy import deepcopy
from dataclasses import replace

from wordladder_tui.listening.points import Listening
from wordladder_tui.meaning.methods import methods_named
from wordladder_tui.meaning.words import plain, spoken_words
from wordladder_tui.mock.interviewer import Interviewer
from wordladder_tui.mock.predicting import Predicting
from wordladder_tui.mock.record import Doubt, Record
from wordladder_tui.mock.requests import Request, is_an_agreement, requests_in

SHORT_REPLY = 8
"""In words. A longer one is a new answer."""
ONLY_GIVING_UP = 4
"""In words. After more, "I don't know" may come with a guess."""
_DENIALS = {"no", "nope", "not", "never"}
_ABOUT_SAYING = {
    "i",
    "did",
    "do",
    "say",
    "said",
    "mean",
    "that",
    "it",
    "is",
    "sorry",
    "oh",
    "right",
}


def doubt_about(said: str, heard: Listening, owned: Collection[str]) -> Doubt | None:
    """About its first claim that they have not `owned` yet, if any."""
    objection = heard.advice and heard.advice.objection
    claims = heard.wrong | ({"coach": objection.quote} if objection else {})
    for claim, quote in claims.items():
        if claim not in owned:
            named = (name for name in _methods_in(quote) if name.lower() in claim.lower())
            return Doubt(said, next(named, quoted(quote)), [*owned, claim])
    return None


def is_a_wrong_prediction(interviewer: Interviewer, said: str, heard: Listening) -> bool:
    """Found by trying it on a copy of the mock."""
    gives_up = Request.DONT_KNOW in requests_in(said) and len(spoken_words(said)) <= ONLY_GIVING_UP
    if gives_up or not isinstance(interviewer, Predicting):
        return False
    record = deepcopy(interviewer.record)
    trial = type(interviewer)(record, interviewer.stage_id, interviewer.problem, interviewer.script)
    trial.hear(said, heard)
    return _misses(record) > _misses(interviewer.record)


def quoted(words: str) -> str:
    return f"“{words.strip(' .,?')}”"


def without_claims(heard: Listening) -> Listening:
    return replace(heard, wrong={}, advice=heard.advice and heard.advice._replace(objection=None))


def agrees(reply: str) -> bool:
    words = spoken_words(reply)
    return len(words) <= SHORT_REPLY and is_an_agreement(reply) and _DENIALS.isdisjoint(words)


def meant(doubt: Doubt, reply: str) -> str | None:
    """The answer as their reply leaves it. None if they only deny it."""
    words = spoken_words(reply)
    instead = [name for name in _methods_in(reply) if name.lower() != doubt.words.lower()]
    if len(words) <= SHORT_REPLY and instead and _methods_in(doubt.words) == [doubt.words]:
        return doubt.said.replace(doubt.words, instead[0])
    if agrees(reply):
        return doubt.said
    says_more = {*words} - _DENIALS - _ABOUT_SAYING - {*spoken_words(doubt.words)}
    return reply if says_more or (words and _DENIALS.isdisjoint(words)) else None


def _misses(record: Record) -> int:
    return [*record.levels_right, *(case.right for case in record.predictions)].count(False)


def _methods_in(text: str) -> list[str]:
    """As they are written there."""
    return [plain(text)[naming.start : naming.end] for naming in methods_named(text)]
