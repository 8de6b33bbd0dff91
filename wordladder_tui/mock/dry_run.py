"""The dry run. Code that fails is traced on an input that shows it, and other code on a new one."""

import re
from functools import cached_property

from wordladder_tui.base.strings import say
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.prediction import StepQuestion
from wordladder_tui.lesson.replay import Frame
from wordladder_tui.lesson.script import Line, dry_run_lines
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.listening.answers import guesses_in
from wordladder_tui.meaning.methods import are_akin
from wordladder_tui.mock.agenda import edge_case
from wordladder_tui.mock.examination import Examination
from wordladder_tui.mock.interviewer import Utterance
from wordladder_tui.mock.predicting import Predicting
from wordladder_tui.mock.record import EdgeCase
from wordladder_tui.mock.requests import is_a_refusal
from wordladder_tui.problems.puzzle import Puzzle

_FIX, _STEP = "fix", "step"
_RESULT = re.compile(r"(?i)\b(?:answer|result) is\b|\breturn")


class DryRun(Predicting):
    @cached_property
    def puzzle(self) -> Puzzle | None:
        return self.problem.inputs.from_case(self.record.dry_run) if self.record.dry_run else None

    @property
    def frame(self) -> Frame | None:
        """The picture, while one of its steps is being asked for."""
        return self._steps_left[0][0] if self._step else None

    def open(self) -> None:
        self.remark("let_me_run_it")
        self.finish_turn()

    def take(self, examination: Examination) -> None:
        record = self.record
        record.traces = [case for case in record.traces if not case.is_open]
        self.stage.closed, self.stage.pending = False, None
        if examination.failure and not record.levels_right:
            record.traces.append(examination.failure)
            self.ask_about(examination.failure, "trace_this")
            return
        self.remark(f"found_{examination.verdict or 'nothing'}")
        if examination.verdict and not examination.verdict.is_pass:
            self.note(say("interview.press_to_fix"))
        if not record.levels_right:
            otherwise = "trace_this" if self.puzzle else "pick_an_input"
            self.state(self.opening if self._steps else self.words(otherwise))
        self._ask_next()

    def react(self, said: Utterance) -> None:
        if not self.record.examined:
            self.remark("let_me_run_it")
        elif self.stage.pending == _FIX:
            self.wants_the_code_fixed = not is_a_refusal(said.text)
            self.close(None if self.wants_the_code_fixed else "okay")
        elif trace := self._trace:
            if self.weigh_guess(trace, said):
                self._offer_a_fix()
        elif step := self._step:
            self._weigh_step(step, said)
        elif not (whole := self.record.whole_run):
            self.close("okay")
        elif self.weigh_guess(whole, said):
            self.close()

    def skip(self) -> None:
        if self.stage.pending == _FIX or not self.record.examined:
            self.stage.closed = self.record.examined
        elif trace := self._trace:
            self.tell_outcome(trace)
            self._offer_a_fix()
        elif step := self._step:
            self.state(step.answer)
            self._mark_step(None)
        else:
            self.close("okay")

    def missed(self) -> list[Line]:
        is_missed = self.puzzle and False in self.record.levels_right
        return [*dry_run_lines(self.puzzle)[:1]] if self.puzzle and is_missed else []

    @cached_property
    def _steps(self) -> list[tuple[Frame, StepQuestion]]:
        """The reference's, so there are none for code that works another way."""
        theirs, ways = self.record.code_method, facts_of(self.problem).ways
        is_alike = not (theirs and ways) or any(are_akin(theirs, it) for it in ways[0].methods)
        if not (self.puzzle and is_alike and (walkthrough := walkthrough_of(self.problem))):
            return []
        return [*walkthrough.questions(walkthrough.first_frame(self.puzzle))]

    @property
    def _steps_left(self) -> list[tuple[Frame, StepQuestion]]:
        return self._steps[len(self.record.levels_right) : self.record.levels]

    @property
    def _step(self) -> StepQuestion | None:
        is_busy = self.stage.closed or self.stage.pending or self._trace or not self.record.examined
        return None if is_busy or not self._steps_left else self._steps_left[0][1]

    @property
    def _trace(self) -> EdgeCase | None:
        return next((case for case in self.record.traces if case.is_open), None)

    def _weigh_step(self, step: StepQuestion, said: Utterance) -> None:
        prediction = None if said.gives_up else step.check_sentence(said.text)
        if prediction and not prediction.faults:
            self.nod("right")
        elif prediction:
            self.remark("level_is", answer=step.answer)
        elif said.answered:
            return
        elif not (said.gives_up or self.stage.tries.get(_STEP)):
            self.stage.tries[_STEP] = 1
            self.remark("which_exactly")
            self.ask(step.prompt)
            return
        else:
            self.remark("helping" if said.gives_up else "compare_with_mine")
            self.state(step.answer)
        mark = not prediction.faults if prediction else False if said.gives_up else None
        self._mark_step(mark, said.text)

    def _mark_step(self, is_right: bool | None, said: str = "") -> None:
        self.record.levels_right.append(is_right)
        self.stage.tries[_STEP] = 0
        self._ask_next(said)

    def _ask_next(self, said: str = "") -> None:
        """`said` is their last answer, which may already have told the result."""
        record, asked = self.record, self.stage.question
        if step := self._step:
            if asked and asked.text == step.prompt:
                self.remark("next_step")
            self.ask(step.prompt, record.dry_run)
        elif self.puzzle:
            whole = record.whole_run = edge_case(None, self.puzzle)
            if _RESULT.search(said) and guesses_in(self.problem, said, whole.answer) == [
                whole.answer
            ]:
                whole.right = True
                self.close()
                return
            kind = "how_many_should" if self.problem.file.told_as_count else "so_what_returns"
            self.ask(self.words(kind), record.dry_run)
        else:
            self.finish_turn()

    def _offer_a_fix(self) -> None:
        self.ask(self.words("want_to_fix"))
        self.stage.pending = _FIX
