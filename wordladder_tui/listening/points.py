"""Which points a free answer makes, and which wrong claims."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.frames import misfit
from wordladder_tui.lesson.script import Line
from wordladder_tui.listening.rubric_files import PointEntry, WrongEntry
from wordladder_tui.meaning.assertions import Assertions, says_any
from wordladder_tui.meaning.check import Outcome, check, is_contradicted
from wordladder_tui.meaning.gists import Span, Speech
from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.points import point

LONGEST_ANSWER = 4000
"""In characters: about five minutes of speech. The rest is not heard."""
SHORT_REPLY = 10
"""In concepts. A longer answer is about more than the question."""


class Situation(NamedTuple):
    """What an answer is an answer to."""

    asked: str | None = None
    """The line or the claim that the interviewer has just asked about."""
    question: str = ""
    verdict: str | None = None
    """The judge's latest."""
    said_before: str = ""
    wants_a_hint: bool = False
    is_open: bool = True
    """False where the answer is a value, which is the app's alone to judge."""


class Objection(NamedTuple):
    quote: str
    question: Phrase
    correction: Phrase


class Advice(NamedTuple):
    """What a coach adds. Each phrase is marked as its own."""

    covered: dict[str, str]
    objection: Objection | None
    takes_it_back: bool
    answer: Phrase | None
    follow_up: Phrase | None
    fluent: str | None


@dataclass(frozen=True)
class Listening:
    """Points go by their lines' ids, and each comes with the words that show it."""

    covered: dict[str, str] = field(default_factory=dict)
    partly: dict[str, str] = field(default_factory=dict)
    implied: list[str] = field(default_factory=list)
    """Not made, but no interviewer would still ask for them."""
    ahead: dict[str, str] = field(default_factory=dict)
    """Made, though another stage is the one for them."""
    wrong: dict[str, str] = field(default_factory=dict)
    """By the id of the challenge."""
    retracted: bool = False
    """Whether it takes back the claim that was challenged."""
    on_topic: bool = False
    assertions: Assertions = field(default_factory=Assertions)
    advice: Advice | None = None


def wrong_claims(
    speech: Speech, claims: Mapping[str, WrongEntry], asked: str | None, subjects: Sequence[str]
) -> dict[str, str]:
    """`subjects` are the names of the lines that the question was about."""
    wrong = {}
    for name, claim in claims.items():
        is_about_it = asked not in claims and not {*subjects}.isdisjoint(claim.spoils)
        if span := next(_claimed(speech, claim, name == asked or is_about_it), None):
            wrong[name] = speech.quote(span)
    return wrong


def point_made(speech: Speech, line: Line, entry: PointEntry, *, is_asked: bool) -> str | None:
    found = [speech.find(gist) for gist in (entry.says, entry.and_says) if gist]
    if found and all(found):
        return speech.quote(*(spans[0] for spans in found))
    if is_asked and (spans := speech.find(f"{entry.reply} | {entry.implies}")):
        return speech.quote(spans[0])
    for passage in _passages(speech):
        if _says_line(passage, line, strictly=bool(found)) or _has_keys(passage, line, is_asked):
            return passage
    return None


def part_made(speech: Speech, line: Line, entry: PointEntry) -> str | None:
    """For a point that has a question about its remainder."""
    spans = speech.find(entry.says) if entry.rest and entry.and_says else []
    return speech.quote(spans[0]) if spans else None


def _claimed(speech: Speech, claim: WrongEntry, is_subject: bool) -> Iterator[Span]:
    if speech.find(claim.unless_anywhere):
        return
    spans = speech.find(claim.says)
    if is_subject and len(speech.mentions) <= SHORT_REPLY and not speech.find(claim.retracts):
        spans = spans + speech.find(claim.reply)
    for span in spans:
        if not (
            any(speech.in_one_sentence(span, other) for other in speech.find(claim.unless))
            or any(speech.follows(other, span) for other in speech.find("SUPPOSES"))
            or any(speech.follows_closely(span, other) for other in speech.find("CORRECTS"))
            or any(
                other.start >= span.end and speech.is_near(span, other)
                for other in speech.find("REJECTS")
            )
        ):
            yield span


def _passages(speech: Speech) -> list[str]:
    sentences = speech.sentences
    return [*dict.fromkeys([*sentences, *map(" ".join, pairwise(sentences)), speech.text])]


def _says_line(passage: str, line: Line, *, strictly: bool) -> bool:
    """By the line's own claim, which holds the learner's wordings too."""
    claim, said = line.claim, hear(passage)
    if any(said.is_same_as(hear(wording, exact=True)) for wording in claim.wordings):
        return True
    # One point tells a drilled line from a wrong one, but not from all else that may be said.
    if not claim.wordings or (strictly and len(claim.must) == 1):
        return False
    if not claim.must:
        return check(claim, passage).outcome is Outcome.RIGHT
    has_points = all(point(written).find(said.mentions) for written in claim.must)
    if has_points and strictly:
        return check(claim, passage).outcome is Outcome.RIGHT
    return has_points and not is_contradicted(claim, passage)


def _has_keys(passage: str, line: Line, is_asked: bool) -> bool:
    """A lone key term says little, unless it answers the question or fills the frame."""
    claim = line.claim
    is_telling = is_asked or len(claim.keys) > 1 or (line.frame and not misfit(line.frame, passage))
    names = ((key, *claim.terms.get(key, ())) for key in claim.keys)
    return bool(claim.keys and is_telling) and all(says_any(passage, each) for each in names)
