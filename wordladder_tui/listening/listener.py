"""The seam between what the learner says and what the app makes of it."""

import asyncio
from typing import Protocol

from wordladder_tui.listening.points import Listening
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.meaning.check import Ruling, check
from wordladder_tui.meaning.claim import Claim


class Listener(Protocol):
    """It never holds up the caller's thread, and it changes nothing."""

    async def rule_on(self, claim: Claim, text: str) -> Ruling:
        """Whether the text says one line."""

    async def listen(self, rubric: Rubric, text: str, asked: str | None) -> Listening:
        """Which points of a free answer were said or contradicted, with the words that show it."""


class RulesListener:
    async def rule_on(self, claim: Claim, text: str) -> Ruling:
        return await asyncio.to_thread(check, claim, text)

    async def listen(self, rubric: Rubric, text: str, asked: str | None) -> Listening:
        return await asyncio.to_thread(rubric.listen, text, asked)
