"""The interviewer asks by voice alone. The text comes only after the answer."""

from random import Random
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line, Stage
from wordladder_tui.listening.listener import Listener
from wordladder_tui.listening.points import Situation
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.marking import Marking, checked_answer
from wordladder_tui.practice.slips import SlipLog, proofread
from wordladder_tui.problems.problem import Problem

ROUND = 8
_STAGES = ("restate", "approach", "complexity", "follow-up")


class SpokenQuestion(NamedTuple):
    text: Phrase
    answer: Line
    rubric: Rubric


class ListeningDrill:
    """It rates no card."""

    def __init__(
        self,
        problem: Problem,
        script: dict[str, Stage],
        seed: int,
        listener: Listener,
        slips: SlipLog,
    ) -> None:
        self._listener, self._slips = listener, slips
        rubrics = [Rubric(problem, script, stage) for stage in _STAGES]
        # The first probe, because a later one leans on those before it.
        known = [
            SpokenQuestion(it.probes[0], it.line, rubric)
            for rubric in rubrics
            for it in rubric.expectations
            if it.probes and it.help
        ]
        self.questions = Random(seed).sample(known, min(ROUND, len(known)))
        self.number = 1
        self.revealed = False
        self.marking: Marking | None = None
        self._right: dict[int, bool] = {}

    @property
    def question(self) -> SpokenQuestion:
        return self.questions[self.number - 1]

    @property
    def is_over(self) -> bool:
        return self.revealed and self.number == len(self.questions)

    @property
    def recognised(self) -> int:
        return sum(self._right.values())

    async def answer(self, text: str, *, was_heard: bool = False) -> None:
        """Nothing at all gives up."""
        self.marking = await self._mark(checked_answer(text)) if text.strip() else None
        if self.marking and not was_heard:
            found = await proofread(self._slips, self.marking.said)
            self.marking = self.marking._replace(repair=found)
        self._right[self.number] = bool(self.marking and self.marking.outcome is Outcome.RIGHT)
        self.revealed = True

    def go_on(self) -> None:
        if self.revealed and not self.is_over:
            self.number, self.revealed, self.marking = self.number + 1, False, None

    async def _mark(self, said: str) -> Marking:
        _, answer, rubric = self.question
        heard = await self._listener.listen(rubric, said, Situation(answer.id))
        for challenge in map(rubric.challenge, heard.wrong):
            if challenge and challenge.correction:
                return Marking(said, Outcome.WRONG, challenge.correction, None)
        if answer.id in heard.covered:
            return Marking(said, Outcome.RIGHT, say("voice.answers_it"), None)
        return Marking(said, Outcome.UNSURE, say("voice.may_not_answer_it"), None)
