"""Which points a free answer makes, and which wrong claims."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from wordladder_tui.lesson.script import Line
from wordladder_tui.meaning.check import Outcome, check
from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.points import point
from wordladder_tui.practice.mock.gists import Span, Speech
from wordladder_tui.practice.mock.rubric_files import RubricFile, WrongEntry

LONGEST_ANSWER = 4000
"""In characters: about five minutes of speech. The rest is not heard."""
SHORT_REPLY = 10
"""In concepts. A longer answer is about more than the question."""


@dataclass(frozen=True)
class Listening:
    covered: dict[str, str]
    """By line id, the sentence that made the point."""
    implied: list[str]
    """The ids of points that were not made, but that no interviewer would still ask for."""
    wrong: dict[str, str]
    """By misconception id, the sentence that claimed it."""
    retracted: bool
    """Whether it takes back the misconception that was asked about."""
    on_topic: bool


def listen(
    text: str,
    asked: str | None,
    lines: Sequence[Line],
    claims: Mapping[str, WrongEntry],
    written: RubricFile,
) -> Listening:
    speech = Speech(text[:LONGEST_ANSWER], written.terms)
    challenged = claims.get(asked or "")
    subjects = challenged.spoils if challenged else [it.name for it in lines if it.id == asked]
    wrong = {}
    for name, claim in claims.items():
        is_subject = name == asked or (
            not challenged and any(it in subjects for it in claim.spoils)
        )
        if span := next(_claimed(speech, claim, is_subject), None):
            wrong[name] = speech.quote(span)
    spoiled = {line for name in wrong for line in claims[name].spoils}
    sound = [line for line in lines if line.name not in spoiled]
    covered = {
        line.id: sentence
        for line in sound
        if (sentence := _made(speech, line, written, line.id == asked))
    }
    unmade = [line for line in sound if line.id not in covered]
    implied = [line.id for line in unmade if speech.find(written.point(line.name).implies)]
    retracted = bool(
        challenged
        and asked not in wrong
        and (
            speech.find(f"$concedes | {challenged.retracts}")
            or any(it.id in covered for it in lines if it.name in challenged.spoils)
        )
    )
    on_topic = bool(covered or implied or wrong or retracted or speech.find("$on_topic"))
    return Listening(covered, implied, wrong, retracted, on_topic)


def _claimed(speech: Speech, claim: WrongEntry, is_subject: bool) -> Iterator[Span]:
    if speech.find(claim.unless_anywhere):
        return
    spans = speech.find(claim.says)
    if is_subject and len(speech.mentions) <= SHORT_REPLY and not speech.find(claim.retracts):
        spans = spans + speech.find(claim.reply)
    for span in spans:
        if not (
            any(speech.in_one_sentence(span, it) for it in speech.find(claim.unless))
            or any(speech.follows(it, span) for it in speech.find("$supposes"))
            or any(speech.follows_closely(span, it) for it in speech.find("$corrects"))
            or any(
                it.start >= span.end and speech.is_near(span, it) for it in speech.find("$rejects")
            )
        ):
            yield span


def _made(speech: Speech, line: Line, written: RubricFile, is_asked: bool) -> str | None:
    entry = written.point(line.name)
    found = [speech.find(it) for it in (entry.says, entry.and_says) if it]
    if found and all(found):
        return speech.quote(*(spans[0] for spans in found))
    if is_asked and (spans := speech.find(f"{entry.reply} | {entry.implies}")):
        return speech.quote(spans[0])
    sentences = speech.sentences
    for passage in (*sentences, *map(" ".join, pairwise(sentences)), speech.text):
        if _says_line(passage, line, strictly=bool(found)):
            return passage
    return None


def _says_line(passage: str, line: Line, *, strictly: bool) -> bool:
    """By the line's own claim, which holds the learner's wordings too."""
    if strictly and len(line.claim.must) == 1:
        # One point tells a drilled line from a wrong one, but not from all else that may be said.
        return any(hear(passage).is_same_as(hear(it, exact=True)) for it in line.claim.wordings)
    outcome = check(line.claim, passage).outcome
    if strictly or outcome is not Outcome.UNSURE or not line.claim.must:
        return outcome is Outcome.RIGHT
    return all(point(it).find(hear(passage).mentions) for it in line.claim.must)
