"""Explaining a solved problem against the clock."""

from collections.abc import Iterator, Mapping, Sequence

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.frames import frames
from wordladder_tui.lesson.script import Stage
from wordladder_tui.listening.points import Situation
from wordladder_tui.listening.rubric import RETELLING, Rubric
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.deck import retelling_card
from wordladder_tui.practice.exercises.exercise import Exercise, Form, Means, Row
from wordladder_tui.practice.fluency import Fluency, total
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.marking import Marking
from wordladder_tui.practice.timer import Countdown
from wordladder_tui.problems.problem import Problem

MINUTES = (3, 2, 1)


def rounds_of(
    problem: Problem, script: Mapping[str, Stage], means: Means, minutes: Sequence[int] = MINUTES
) -> Iterator["Retelling"]:
    """Each is made when it is asked for, which starts its clock. Only the last is rated."""
    rubric, earlier = Rubric(problem, script, RETELLING), list[Retelling]()
    for length in minutes:
        card = retelling_card(problem).id if length == minutes[-1] else None
        yield (retelling := Retelling(card, rubric, length, [*earlier], means))
        earlier.append(retelling)


class Retelling(Exercise):
    form, patience = Form.RETELLING, 3

    def __init__(
        self,
        card: str | None,
        rubric: Rubric,
        minutes: int,
        earlier: list["Retelling"],
        means: Means,
    ) -> None:
        title = say("retell.title", problem=rubric.problem.title, minutes=minutes)
        super().__init__(card, title, rubric.problem, means)
        self.lines, self._rubric, self._earlier = rubric.lines, rubric, earlier
        self.countdown = Countdown(minutes * 60, means.clock)
        self.covered: set[str] = set()
        self.fluency = Fluency()
        self._past = total(it for it in means.speech.history() if it.occasion == "retelling")

    @property
    def model(self) -> str:
        return " ".join(line.aloud for line in self.lines)

    def front(self) -> list[Row]:
        outline = (Row(Phrase.same(frames()[line.frame].en), "point") for line in self.lines)
        return [] if self.revealed else [*outline]

    def back(self) -> list[Row]:
        rates = [it.fluency.words_a_minute for it in (*self._earlier, self)]
        figures = [*self.fluency.in_words(self._past)]
        if len(rates) > 1 and all(rates):
            figures.append(say("retell.rates", rates=" → ".join(map(str, rates))))
        points = (
            Row(Phrase.same(line.text.en), Outcome.RIGHT if line.id in self.covered else "point")
            for line in self.lines
        )
        return [*points, *([Row(Phrase.joined(figures), "quiet")] if figures else [])]

    async def _mark(self, said: str, heard: Heard | None) -> Marking:
        if heard:
            self.fluency = Fluency.of_answer(heard)
            self._means.speech.add("retelling", self.fluency)
        found = await self._means.listener.listen(self._rubric, said, Situation())
        self.covered = {line.id for line in self.lines if line.id in found.covered}
        challenges = filter(None, map(self._rubric.challenge, found.wrong))
        corrections = [challenge.correction for challenge in challenges if challenge.correction]
        if found.advice and found.advice.objection:
            corrections.append(found.advice.objection.correction)
        repair = await self._repaired(said)
        if corrections:
            return Marking(said, Outcome.WRONG, Phrase.joined(corrections), repair)
        outcome = Outcome.RIGHT if len(self.covered) == len(self.lines) else Outcome.UNSURE
        return Marking(said, outcome, say("retell.heard"), repair)
