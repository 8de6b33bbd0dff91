"""A challenge may rest on one misheard word, so the interviewer first asks if it was said."""

from copy import deepcopy
from dataclasses import replace

from wordladder_tui.listening.points import Listening
from wordladder_tui.meaning.methods import methods_named
from wordladder_tui.meaning.words import plain, spoken_words
from wordladder_tui.mock.interviewer import Interviewer
from wordladder_tui.mock.predicting import Predicting
from wordladder_tui.mock.record import Doubt, Record
from wordladder_tui.mock.requests import is_a_refusal, is_an_agreement

SHORT_REPLY = 8
"""In words. A longer one is a new answer."""


def doubt_about(said: str, heard: Listening, asked: list[str]) -> Doubt | None:
    """None if it makes no claim to challenge, or only those that were just `asked` about."""
    claims = {name: words for name, words in claims_in(heard).items() if name not in asked}
    if not claims:
        return None
    quote = next(iter(claims.values()))
    named = [name for name in _methods_in(quote) if name.lower() in " ".join(claims).lower()]
    return Doubt(said, next(iter(named), quoted(quote)), [*claims])


def is_a_wrong_prediction(interviewer: Interviewer, said: str, heard: Listening) -> bool:
    """Found by trying it on a copy of the mock."""
    if not isinstance(interviewer, Predicting):
        return False
    record = deepcopy(interviewer.record)
    trial = type(interviewer)(record, interviewer.stage_id, interviewer.problem, interviewer.script)
    trial.hear(said, heard)
    return _misses(record) > _misses(interviewer.record)


def quoted(words: str) -> str:
    return f"“{words.strip(' .,?')}”"


def claims_in(heard: Listening) -> dict[str, str]:
    objection = heard.advice and heard.advice.objection
    return heard.wrong | ({"coach": objection.quote} if objection else {})


def without_claims(heard: Listening) -> Listening:
    return replace(heard, wrong={}, advice=heard.advice and heard.advice._replace(objection=None))


def meant(doubt: Doubt, reply: str) -> str | None:
    """The answer as their reply leaves it. None if they only deny it."""
    is_short = len(spoken_words(reply)) <= SHORT_REPLY
    instead = [name for name in _methods_in(reply) if name.lower() != doubt.words.lower()]
    if is_short and instead and _methods_in(doubt.words) == [doubt.words]:
        return doubt.said.replace(doubt.words, instead[0])
    if is_short and is_an_agreement(reply):
        return doubt.said
    is_only_no = is_a_refusal(reply) and len(spoken_words(reply)) <= SHORT_REPLY // 2
    return None if is_only_no or not reply else reply


def _misses(record: Record) -> int:
    cases = filter(None, (*record.traces, *record.edge_cases, record.whole_run))
    return [*record.levels_right, *(case.right for case in cases)].count(False)


def _methods_in(text: str) -> list[str]:
    """As they are written there."""
    return [plain(text)[naming.start : naming.end] for naming in methods_named(text)]
