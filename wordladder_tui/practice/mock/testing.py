"""The stages about the learner's own code: a dry run or a trace, and edge cases."""

from collections.abc import Iterator
from functools import cached_property

from wordladder_tui.base.strings import say
from wordladder_tui.judge.judging import referee_of
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.lesson.prediction import Prediction, StepQuestion
from wordladder_tui.lesson.replay import Frame
from wordladder_tui.lesson.script import Line, dry_run_lines
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.points import point
from wordladder_tui.practice.mock.agenda import edge_case
from wordladder_tui.practice.mock.answers import guesses_in, in_words
from wordladder_tui.practice.mock.discussion import Discussion
from wordladder_tui.practice.mock.examination import Examination
from wordladder_tui.practice.mock.interviewer import Interviewer, Utterance
from wordladder_tui.practice.mock.listening import Listening
from wordladder_tui.practice.mock.record import EdgeCase, Record
from wordladder_tui.practice.mock.requests import Request
from wordladder_tui.practice.mock.rubric import Expectation
from wordladder_tui.problems.puzzle import Puzzle

_NO_ANSWER = "crash/error/exception/throw/hang/timeout | infinite loop | forever | time out"


class _Predicting(Interviewer):
    """Asks what the code returns for an input, and holds the reply against what it did."""

    @property
    def _counts_a_list(self) -> bool:
        return self.problem.file.told_as_count

    def ask_about(self, case: EdgeCase, kind: str) -> None:
        self.state(self.words(kind))
        whose = "yours" if case.result else "should"
        self.ask(
            self.words(f"{'how_many' if self._counts_a_list else 'what_returns'}_{whose}"),
            case.arguments,
        )

    def weigh_guess(self, case: EdgeCase, said: Utterance) -> bool:
        """False if it was no guess at all."""
        guess = next(iter(guesses_in(self.problem, said.text, case.answer)), None)
        # A word such as "crash" or "dunno" could pass for a string of letters.
        if isinstance(guess, str) and not {*guess} <= {*str([*case.arguments.values()])}:
            guess = None
        foresees_a_stop = guess is None and point(_NO_ANSWER).find(hear(said.text).mentions)
        gives_up = {Request.DONT_KNOW, Request.HINT} & {*said.requests}
        if said.answered or (guess is None and not (foresees_a_stop or gives_up)):
            if not said.answered and not self.answer_questions_in(said.text):
                self.remark("number_please" if isinstance(case.answer, int) else "value_please")
            return False
        case.guess, result = guess, case.result
        if result and result.stopped:
            case.right = bool(foresees_a_stop)
        elif result:
            case.right = guess is not None and guess == result.told
        else:
            case.right = guess == case.answer or self._is_right_too(case)
        self._tell_outcome(case)
        return True

    def _is_right_too(self, case: EdgeCase) -> bool:
        referee = referee_of(self.problem)
        (known,) = referee.cases([self.problem.inputs.from_case(case.arguments)])
        return referee.is_right(known, case.guess)

    def _tell_outcome(self, case: EdgeCase) -> None:
        result, answer = case.result, in_words(self.problem, case.answer)
        if result and result.passed and result.told is not None:
            answer = in_words(self.problem, result.told)
        if not result or result.passed:
            self.remark(
                "right" if case.right else "it_returns" if result else "it_should_return",
                answer=answer,
            )
            return
        if case.right:
            self.remark("read_it_right")
        if result.stopped:
            kind = "code_crashes" if result.stopped is Verdict.RUNTIME_ERROR else "code_hangs"
            self.remark(kind, answer=answer)
        elif result.told == case.answer:
            self.remark("code_returns_others", got=result.text)
        else:
            got = result.text if result.told is None else in_words(self.problem, result.told)
            is_one_of_many = not isinstance(case.answer, int) and case.answer
            self.remark(
                "code_returns_order" if is_one_of_many else "code_returns", got=got, answer=answer
            )


class DryRun(_Predicting):
    """Code that fails is traced on an input that shows it. Other code gets a fresh input."""

    @cached_property
    def puzzle(self) -> Puzzle:
        return self.problem.inputs.from_case(self.record.dry_run)

    @cached_property
    def _questions(self) -> list[tuple[Frame, StepQuestion]]:
        walkthrough = walkthrough_of(self.problem)
        return [*walkthrough.questions(walkthrough.first_frame(self.puzzle))] if walkthrough else []

    @property
    def frame(self) -> Frame:
        """As far as the learner has predicted it."""
        return self._questions[min(len(self.record.levels_right), len(self._questions) - 1)][0]

    @property
    def next_level(self) -> StepQuestion | None:
        busy = self.stage.closed or self._trace or not self.record.examined
        left = [] if busy else self._questions[len(self.record.levels_right) :]
        return left[0][1] if left else None

    @property
    def _trace(self) -> EdgeCase | None:
        return next((it for it in self.record.traces if it.right is None), None)

    def open(self) -> None:
        self.remark("let_me_run_it")
        self.finish_turn()

    def take(self, examination: Examination) -> None:
        record = self.record
        record.traces = [it for it in record.traces if it.right is not None]
        self.stage.closed = False
        if examination.failure and not record.levels_right:
            record.traces.append(examination.failure)
            self.ask_about(examination.failure, "trace_this")
            return
        self.remark(f"found_{examination.verdict or 'nothing'}")
        if self.next_level:
            super().open()
        else:
            self.close("move_on")
        if examination.verdict not in (None, Verdict.ACCEPTED):
            self.note(say("interview.press_to_fix"))

    def predict_level(self, prediction: Prediction, typed: str) -> None:
        question = prediction.question
        self.record.levels_right.append(not prediction.faults)
        self.write_down(typed)
        if prediction.faults:
            self.remark("level_is", answer=question.answer)
        else:
            self.state(question.praise)
            depths = (0, question.depth)
            lines = (it for it in self.lines() if it.depth in depths)
            self.stage.recognised |= dict.fromkeys((it.id for it in lines), "")
        if self.next_level:
            self.finish_turn()
        else:
            kind = "how_many_should" if self._counts_a_list else "so_what_returns"
            self.ask(self.words(kind), self.record.dry_run)

    def react(self, said: Utterance) -> None:
        if trace := self._trace:
            if self.weigh_guess(trace, said):
                self._offer_a_fix()
        elif self.stage.closed or not self.record.examined:
            self.remark("okay")
        elif self.weigh_guess(whole := edge_case(None, self.puzzle), said):
            if whole.right:
                endings = (it.id for it in self.lines() if it.depth in (None, self.record.levels))
                self.stage.recognised |= dict.fromkeys(endings, "")
            self.close("move_on")

    def skip(self) -> None:
        if trace := self._trace:
            trace.right = False
            self._tell_outcome(trace)
            self._offer_a_fix()

    def lines(self) -> list[Line]:
        return [] if self.record.only_traced else list(dry_run_lines(self.puzzle))

    def _offer_a_fix(self) -> None:
        self.stage.closed = True
        self.ask(self.words("want_to_fix"))
        self.note(say("interview.press_to_fix"))


class EdgeCases(_Predicting, Discussion):
    """The learner proposes tests first. Then each case is run on their code."""

    def open(self) -> None:
        if any(case.right is not None for case in self.record.edge_cases):
            self._ask_next()
        else:
            super().open()
            self.note(say("interview.press_for_own_test"))

    def take(self, examination: Examination) -> None:
        if self._is_predicting:
            self._ask_next()

    def add_test(self, puzzle: Puzzle) -> None:
        self.record.edge_cases.insert(0, edge_case(None, puzzle))
        self.stage.closed, self.stage.pending = False, None
        self.stage.tries[_PREDICTING] = 1
        self.remark("let_me_run_it")
        self.finish_turn()

    def react(self, said: Utterance) -> None:
        if not self._is_predicting:
            super().react(said)
        elif not (case := next_edge_case(self.record)):
            self.remark("okay")
        elif self.weigh_guess(case, said):
            # What their code does is no claim about what it should do.
            self.listen_for_points(said.text)
            if case.result and not case.result.passed:
                self.note(say("interview.press_to_fix"))
            self._ask_next()

    def skip(self) -> None:
        if not self._is_predicting:
            self._ask_next()

    def missing(self) -> Iterator[Expectation]:
        """The cases that they did not think of are run, not hinted at."""
        return iter(())

    def acknowledge(self, said: Utterance, heard: Listening) -> None:
        self.remark(
            "good_tests"
            if heard.covered
            else "my_tests"
            if said.requests
            else "tests_not_understood"
        )

    def conclude(self, *, cut_short: bool) -> None:
        proposed = self.stage.recognised
        self.record.edge_cases.sort(key=lambda case: case.line not in proposed)
        self._ask_next()

    @property
    def _is_predicting(self) -> bool:
        return _PREDICTING in self.stage.tries

    def _ask_next(self) -> None:
        self.stage.tries[_PREDICTING], self.stage.pending = 1, None
        if case := next_edge_case(self.record):
            theirs = case.line is None or case.line in self.stage.recognised
            self.ask_about(case, "your_case" if theirs else "my_case")
        elif not self.stage.closed:
            self.close("no_more_cases")


_PREDICTING = "cases"
"""Among a stage's tries once the proposing is over."""


def next_edge_case(record: Record) -> EdgeCase | None:
    return next((case for case in record.edge_cases if case.right is None), None)
