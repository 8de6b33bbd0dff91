"""Explaining a solved problem three times, each in less time."""

from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.grammar.repair import Repair
from wordladder_tui.lesson.script import Line, Stage
from wordladder_tui.listening.listener import Listener
from wordladder_tui.listening.points import Situation
from wordladder_tui.listening.rubric import RETELLING, Rubric
from wordladder_tui.practice.marking import checked_answer
from wordladder_tui.practice.slips import SlipLog, proofread
from wordladder_tui.practice.timer import Clock, Countdown
from wordladder_tui.problems.problem import Problem

MINUTES = (3, 2, 1)


class Telling(NamedTuple):
    seconds: float
    text: str
    """Empty if it was only said aloud."""
    heard: list[Line]
    corrections: list[Phrase]
    repair: Repair | None


class Retelling:
    def __init__(
        self,
        problem: Problem,
        script: dict[str, Stage],
        clock: Clock,
        listener: Listener,
        slips: SlipLog,
    ) -> None:
        self.problem, self._clock, self._listener = problem, clock, listener
        self._slips = slips
        self._rubric = Rubric(problem, script, RETELLING)
        self.lines = self._rubric.lines
        """What a full telling covers, in order."""
        self.tellings: list[Telling] = []
        self.countdown = Countdown(MINUTES[0] * 60, clock)
        self.is_telling = False
        self.countdown.hold(True)

    @property
    def minutes(self) -> int | None:
        """Of the round at hand. None after the last."""
        return next(iter(MINUTES[len(self.tellings) :]), None)

    def begin(self) -> None:
        if self.minutes and not self.is_telling:
            self.countdown, self.is_telling = Countdown(self.minutes * 60, self._clock), True

    async def finish(self, typed: str, *, was_heard: bool = False) -> None:
        """Nothing typed means that it was said aloud. Too much is an InputError."""
        if not self.is_telling:
            return
        text = checked_answer(typed) if typed.strip() else ""
        self.countdown.hold(True)
        self.is_telling = False
        heard = await self._listener.listen(self._rubric, text, Situation())
        challenges = filter(None, map(self._rubric.challenge, heard.wrong))
        corrections = [challenge.correction for challenge in challenges if challenge.correction]
        lines = [line for line in self.lines if line.id in heard.covered]
        if heard.advice and heard.advice.objection:
            corrections.append(heard.advice.objection.correction)
        repair = await proofread(self._slips, text) if text and not was_heard else None
        self.tellings.append(Telling(self.countdown.spent, text, lines, corrections, repair))
