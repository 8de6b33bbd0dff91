"""The second listener: the rules first, and the coach for what they leave open."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Protocol, TypeVar

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.coach.coach import Coach
from wordladder_tui.coach.endpoint import PATIENCE_SECONDS, CoachError, Endpoint
from wordladder_tui.listening.listener import RulesListener
from wordladder_tui.listening.points import Advice, Listening, Situation
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.meaning.check import Outcome, Ruling
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.meaning.words import is_chinese

T = TypeVar("T")

REST_SECONDS = 300
"""After a failure, so that a dead server is not waited for at every answer."""


class Chosen(Protocol):
    @property
    def url(self) -> str: ...
    @property
    def model(self) -> str: ...
    @property
    def has_passed(self) -> bool: ...


class CoachListener(RulesListener):
    """With no coach it is the rules alone. A model that has not passed decides no verdict."""

    def __init__(
        self,
        chosen: Callable[[], Chosen | None],
        on_trouble: Callable[[Phrase], object],
        seconds: float = PATIENCE_SECONDS,
    ) -> None:
        """`chosen` is asked each time, so that `coach off` holds at once. Trouble is told once."""
        self._chosen, self._on_trouble, self._seconds = chosen, on_trouble, seconds
        self._resting_until: dict[Chosen, float] = {}

    async def rule_on(self, claim: Claim, text: str) -> Ruling:
        ruling = await super().rule_on(claim, text)
        if ruling.outcome is not Outcome.UNSURE or is_chinese(text) or not self._may_decide:
            return ruling
        return await self._tried(lambda coach: coach.rule_on(claim, text)) or ruling

    async def listen(self, rubric: Rubric, text: str, situation: Situation) -> Listening:
        heard = await super().listen(rubric, text, situation)
        if not (situation.is_open and text) or is_chinese(text):
            return heard
        advice = await self._tried(lambda coach: coach.advise(rubric, text, situation))
        if advice and not self._may_decide:
            advice = advice._replace(covered={}, objection=None, takes_it_back=False)
        return _with_advice(heard, advice) if advice else heard

    async def put_well(self, text: str) -> str | None:
        ask = Coach.translate if is_chinese(text) else Coach.rewrite
        return await self._tried(lambda coach: ask(coach, text))

    @property
    def _may_decide(self) -> bool:
        chosen = self._chosen()
        return bool(chosen and chosen.has_passed)

    async def _tried(self, ask: Callable[[Coach], Awaitable[T]]) -> T | None:
        chosen = self._chosen()
        if not chosen or time.monotonic() < self._resting_until.get(chosen, 0):
            return None
        try:
            return await ask(Coach(Endpoint(chosen.url, chosen.model, self._seconds)))
        except CoachError as error:
            if chosen not in self._resting_until:
                self._on_trouble(say("coach.going_on", reason=error.reason))
            rest = 0 if error.trouble == "unreadable" else REST_SECONDS
            self._resting_until[chosen] = time.monotonic() + rest
            return None


def _with_advice(heard: Listening, advice: Advice) -> Listening:
    """Where the rules have spoken, they stand."""
    stated, objection = heard.assertions, advice.objection
    approved = [*heard.covered.values(), *(stated.costs[role] for role in stated.right_costs)]
    if objection and (heard.wrong or any(objection.quote in said for said in approved)):
        advice = advice._replace(objection=None)
    covered = {} if heard.wrong or advice.objection else advice.covered
    return replace(
        heard,
        covered=covered | heard.covered,
        retracted=heard.retracted or (advice.takes_it_back and not heard.wrong),
        advice=advice._replace(
            covered={k: v for k, v in covered.items() if k not in heard.covered}
        ),
    )
