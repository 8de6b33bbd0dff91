"""The four things that the coach is asked. Each returns only what has passed the guards."""

from functools import cache
from typing import Literal

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.coach import guards
from wordladder_tui.coach.briefing import briefing, in_sight
from wordladder_tui.coach.endpoint import Endpoint
from wordladder_tui.listening.points import Advice, Objection, Situation
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.meaning.check import Outcome, Ruling
from wordladder_tui.meaning.claim import Claim

LONGEST_SENT = 1500
"""Characters of the learner's, which keeps a request within a small model's 4,000 tokens."""


class _Ruling(Struct):
    reason: str
    reason_zh: str
    verdict: Literal["right", "wrong", "unsure"]
    quote: str


class _Hearing(Struct):
    points: dict[str, str]
    false_quote: str
    challenge: str
    challenge_zh: str
    correction: str
    correction_zh: str
    takes_it_back: bool
    answer: str
    answer_zh: str
    follow_up: str
    follow_up_zh: str
    fluent: str


class _English(Struct):
    english: str


class Coach:
    """Each method may raise CoachError."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint

    async def rule_on(self, claim: Claim, text: str) -> Ruling | None:
        given = {"model_line": claim.wordings[0], "learner": text[:LONGEST_SENT]}
        reply = await self.endpoint.ask(instructions()["rule"], given, _Ruling)
        if (
            reply.verdict == "unsure"
            or len(text) > LONGEST_SENT
            or not guards.is_quoted(reply.quote, text)
        ):
            return None
        lines = " ; ".join(claim.wordings)
        if reply.verdict == "right" and guards.adds_a_fact(claim.in_our_terms(text), lines):
            return None
        reason = guards.remark(reply.reason, reply.reason_zh, f"{lines} ; {text}")
        return Ruling(Outcome(reply.verdict), reason or say("coach.no_reason"))

    async def advise(self, rubric: Rubric, text: str, situation: Situation) -> Advice:
        text = text[:LONGEST_SENT]
        points = [point for point in rubric.expectations if point.probes]
        # Where the problem has facts, its method and costs are the app's to judge.
        points = [point for point in points if not (point.entry.fact and rubric.facts.ways)]
        given = briefing(rubric, points, situation) | {"learner": text}
        reply = await self.endpoint.ask(instructions()["listen"], given, _Hearing)
        known = f"{in_sight(rubric.problem)} ; {situation.said_before} ; {text}"
        ours = rubric.facts.sound_methods

        def remark(en: str, zh: str, *, is_help: bool = False) -> Phrase | None:
            return guards.remark(en, zh, known, ours if is_help else ())

        quotes = {point.line.id: reply.points.get(point.line.name, "") for point in points}
        objection = None
        if guards.is_quoted(reply.false_quote, text):
            question = remark(reply.challenge, reply.challenge_zh) or say("coach.are_you_sure")
            correction = remark(reply.correction, reply.correction_zh) or say("coach.disagrees")
            objection = Objection(guards.one_line(reply.false_quote), question, correction)
        is_fluent = guards.keeps_the_facts(text, reply.fluent) and reply.fluent.strip() != text
        return Advice(
            {
                line: guards.one_line(it)
                for line, it in quotes.items()
                if guards.is_quoted(it, text)
            },
            objection,
            reply.takes_it_back,
            remark(reply.answer, reply.answer_zh, is_help=situation.wants_a_hint),
            remark(reply.follow_up, reply.follow_up_zh) if reply.follow_up.endswith("?") else None,
            guards.one_line(reply.fluent) if is_fluent else None,
        )

    async def rewrite(self, text: str) -> str | None:
        given = {"learner": text[:LONGEST_SENT]}
        reply = await self.endpoint.ask(instructions()["rewrite"], given, _English)
        return (
            guards.one_line(reply.english) if guards.keeps_the_facts(text, reply.english) else None
        )

    async def translate(self, chinese: str) -> str | None:
        given = {"learner": chinese[:LONGEST_SENT]}
        reply = await self.endpoint.ask(instructions()["translate"], given, _English)
        is_kept = guards.keeps_the_figures(chinese, reply.english)
        return guards.one_line(reply.english) if is_kept else None


@cache
def instructions() -> dict[str, str]:
    return content.load_table("coach/instructions.toml", str)
