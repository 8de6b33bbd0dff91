"""Which pattern is it? A short problem, asked a part at a time."""

from collections.abc import Iterator

from fsrs import Rating

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.exercises.exercise import Exercise, Form, Means, Row
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.marking import Marking
from wordladder_tui.practice.timer import Countdown
from wordladder_tui.practice.which_pattern.catalog import Part, scenarios
from wordladder_tui.practice.which_pattern.verdicts import Assessment, verdicts_on

SECONDS = 120


class PatternExercise(Exercise):
    """Its marking is of the reason, which is the one part that is a whole sentence."""

    form = Form.PATTERN

    def __init__(self, card: str, means: Means) -> None:
        super().__init__(card, say("which_pattern.title"), None, means)
        self.scenario, self.countdown = scenarios()[card], Countdown(SECONDS, means.clock)
        self.answers: dict[Part, str] = {}
        self._reason: Marking | None = None
        self._was_heard = False

    @property
    def asking(self) -> Part | None:
        return next((part for part in self.scenario.parts if part not in self.answers), None)

    @property
    def how(self) -> Phrase:
        return say(f"which_pattern.ask_{self.asking}")

    @property
    def model(self) -> str:
        return " ".join(self.scenario.model(it).en.rstrip(".") + "." for it in self.scenario.parts)

    @property
    def verdicts(self) -> dict[Part, Assessment]:
        return verdicts_on(self.scenario, self.answers)

    @property
    def suggested_rating(self) -> Rating | None:
        """None unless it is sure. Overtime costs nothing."""
        outcomes = [verdict.outcome for verdict in self.verdicts.values()]
        if Outcome.WRONG in outcomes and not self._was_heard:
            return Rating.Again
        return Rating.Good if outcomes.count(Outcome.RIGHT) == len(self.scenario.parts) else None

    def front(self) -> list[Row]:
        given = (Row(Phrase.same(said), label=_label(part)) for part, said in self.answers.items())
        return [Row(self.scenario.text, "strong"), *(() if self.revealed else given)]

    def back(self) -> list[Row]:
        return [row for part in self.scenario.parts for row in self._compared(part)]

    def take_back(self) -> str:
        super().take_back()
        method, self.answers, self._reason = self.answers[Part.METHOD], {}, None
        self._was_heard = False
        return method

    async def _mark(self, said: str, heard: Heard | None) -> Marking:
        part = self.scenario.parts[len(self.answers)]
        self.answers[part], self._was_heard = said, self._was_heard or bool(heard)
        outcome = self.verdicts[part].outcome
        marking = Marking(said, outcome, say(f"which_pattern.{outcome}"), None, bool(heard))
        if part is Part.REASON:
            self._reason = marking._replace(repair=await self._repaired(said))
        return marking

    def _reveal(self, marking: Marking | None) -> None:
        if not (marking and self.asking):
            super()._reveal(self._reason)

    def _compared(self, part: Part) -> Iterator[Row]:
        yield Row(self.scenario.model(part), "strong", _label(part))
        if part is not Part.REASON and (verdict := self.verdicts.get(part)):
            said = Phrase.same(self.answers[part])
            text = Phrase.joined([said, verdict.why], ": ", "：") if verdict.why else said
            yield Row(text, verdict.outcome, say(f"meaning.{verdict.outcome}"))


def _label(part: Part) -> Phrase:
    return say(f"which_pattern.{part}")
