"""A line from its Chinese, from its gaps, from its sound, or as the answer to a spoken question."""

from collections.abc import Iterator, Mapping

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.about import ABOUT
from wordladder_tui.lesson.frames import frames
from wordladder_tui.lesson.hard_terms import hard_terms_in
from wordladder_tui.lesson.script import Line, Stage, dry_run_lines
from wordladder_tui.listening.points import Situation
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.deck import Card
from wordladder_tui.practice.exercises.exercise import Exercise, Form, Means, Row
from wordladder_tui.practice.gaps import gaps_in, mark_gaps
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.marking import Marking, mark
from wordladder_tui.practice.schedule import Memory
from wordladder_tui.practice.slips import SLIPS
from wordladder_tui.problems.puzzle import Puzzle

REVIEWS_A_LISTENING = 2


def form_for(line: Line, memory: Memory | None, *, has_voice: bool) -> Form:
    """The better a line is known, the less of it is given."""
    if line.stage == SLIPS:
        return Form.SLIP
    if not (memory and memory.was_rated):
        return Form.SHADOWING if has_voice else Form.CUE
    if memory.failed or (memory.is_repeating and memory.ratings == 1):
        return Form.GAP
    is_its_turn = not memory.is_repeating and memory.ratings % REVIEWS_A_LISTENING == 0
    return Form.LISTENING if has_voice and is_its_turn else Form.CUE


class LineExercise(Exercise):
    def __init__(self, card: Card, line: Line, form: Form, means: Means) -> None:
        is_general = card.carries_over and "/" not in line.id.removeprefix("frame/")
        about = (
            say("rehearse.any_problem") if is_general or form is Form.SLIP else card.problem.title
        )
        title = Phrase.joined([card.stage.title, about], " · ", " · ")
        super().__init__(card.id, title, card.problem, means)
        self.line, self.form = line, form
        self.spoken_cue = line.aloud if form is Form.SHADOWING else None

    @property
    def model(self) -> str:
        return self.line.aloud

    @property
    def how(self) -> Phrase:
        is_a_question = self.line.stage == ABOUT and self.form is Form.CUE
        return say("rehearse.how_about") if is_a_question else super().how

    def front(self) -> list[Row]:
        line = self.line
        rows = [Row(Phrase.same(line.cue.zh), "quiet")] if line.cue else []
        rows.append(Row(Phrase.same(line.text.zh), "chinese"))
        if self.form in (Form.GAP, Form.SHADOWING) and not self.revealed:
            given = gaps_in(line).text if self.form is Form.GAP else line.text.en
            rows.append(Row(Phrase.same(given), "strong"))
        return rows

    def back(self) -> list[Row]:
        line = self.line

        def row(label: str, text: str | None) -> Iterator[Row]:
            return iter([Row(Phrase.same(text), "quiet", say(label))] if text else [])

        if self.form is Form.SLIP:
            repaired = Row(Phrase.same(line.text.en), "strong", say("report.better"))
            return [repaired, Row(say("meaning.repair_partial"), "quiet")]
        tips = (
            Row(term.tip, "quiet", say("meaning.aloud")) for term in hard_terms_in(line.text.en)
        )
        return [
            Row(
                Phrase.same(line.text.en),
                "strong",
                say("meaning.yours" if line.own else "meaning.model"),
            ),
            *row("meaning.frame", frames()[line.frame].en if line.frame else None),
            *row("meaning.aloud", line.say),
            *row("meaning.model", line.replaced),
            *[*tips][:1],
        ]

    async def _mark(self, said: str, heard: Heard | None) -> Marking:
        listener, slips, *_ = self._means
        if self.form is Form.GAP:
            return await mark_gaps(listener, self.line, said)
        return await mark(listener, self.line, said, dismissed=slips.dismissed())


class ListeningExercise(LineExercise):
    """The question's text comes only with the answer."""

    def __init__(self, card: Card, line: Line, rubric: Rubric, asked: Phrase, means: Means) -> None:
        super().__init__(card, line, Form.LISTENING, means)
        self._rubric, self._asked, self.spoken_cue = rubric, asked, asked.en

    @staticmethod
    def of(card: Card, line: Line, script: Mapping[str, Stage], means: Means) -> LineExercise:
        """A line that answers no question is asked by its cue."""
        rubric = Rubric(card.problem, script, line.stage)
        # The first probe, because a later one leans on those before it.
        probes = (it.probes[0] for it in rubric.expectations if it.probes and it.line.id == line.id)
        if asked := next(probes, None):
            return ListeningExercise(card, line, rubric, asked, means)
        return LineExercise(card, line, Form.CUE, means)

    def front(self) -> list[Row]:
        return [Row(self._asked, "strong")] if self.revealed else [Row(Phrase.same("♪"))]

    async def _mark(self, said: str, heard: Heard | None) -> Marking:
        found = await self._means.listener.listen(self._rubric, said, Situation(self.line.id))
        repair = await self._repaired(said)
        for challenge in map(self._rubric.challenge, found.wrong):
            if challenge and challenge.correction:
                return Marking(said, Outcome.WRONG, challenge.correction, repair)
        if self.line.id in found.covered:
            return Marking(said, Outcome.RIGHT, say("voice.answers_it"), repair)
        return Marking(said, Outcome.UNSURE, say("voice.may_not_answer_it"), repair)


class DryRunExercise(Exercise):
    form, patience = Form.DRY_RUN, 2

    def __init__(self, card: Card, puzzle: Puzzle, means: Means) -> None:
        title = Phrase.joined([card.stage.title, card.problem.title], " · ", " · ")
        super().__init__(card.id, title, card.problem, means)
        self.puzzle, self._inputs = puzzle, card.problem.inputs

    @property
    def model(self) -> str:
        return " ".join(line.aloud for line in dry_run_lines(self.puzzle))

    def front(self) -> list[Row]:
        return [
            Row(Phrase.same(self._inputs.written(value)), label=Phrase.same(name))
            for name, value in self.puzzle.as_case().items()
        ]

    def back(self) -> list[Row]:
        return [Row(Phrase.same(line.text.en), "strong") for line in dry_run_lines(self.puzzle)]

    async def _mark(self, said: str, heard: Heard | None) -> Marking:
        reason = say("voice.compare_yourself")
        return Marking(said, Outcome.UNSURE, reason, await self._repaired(said))
