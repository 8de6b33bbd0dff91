"""The seam between what the learner says and what the app makes of it."""

import asyncio
from typing import Protocol

from wordladder_tui.listening.points import Listening, Situation
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.meaning.check import Ruling, check
from wordladder_tui.meaning.claim import Claim


class Listener(Protocol):
    """It never holds up the caller's thread, and it changes nothing."""

    async def rule_on(self, claim: Claim, text: str) -> Ruling:
        """Whether the text says one line."""

    async def listen(self, rubric: Rubric, text: str, situation: Situation) -> Listening:
        """Which points of a free answer were said or contradicted, with the words that show it."""

    async def put_well(self, text: str) -> str | None:
        """In fluent English, from English or Chinese. None if it cannot."""


class RulesListener:
    async def rule_on(self, claim: Claim, text: str) -> Ruling:
        return await asyncio.to_thread(check, claim, text)

    async def listen(self, rubric: Rubric, text: str, situation: Situation) -> Listening:
        return await asyncio.to_thread(rubric.listen, text, situation.asked)

    async def put_well(self, text: str) -> str | None:
        return None
