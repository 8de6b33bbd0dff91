"""Asking what the code returns for an input, and holding the reply against what it did."""

from wordladder_tui.judge.judging import referee_of
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.listening.answers import guesses_in, in_words
from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.points import point
from wordladder_tui.mock.interviewer import Interviewer, Utterance
from wordladder_tui.mock.record import EdgeCase, Result
from wordladder_tui.problems.puzzle import Answer

_NO_ANSWER = "crash/error/exception/throw/hang/timeout | infinite loop | forever | time out"


class Predicting(Interviewer):
    def ask_about(self, case: EdgeCase, kind: str) -> None:
        self.state(self.words(kind))
        if case.line and case.result and case.result.breaks_limits:
            self.remark("breaks_the_limits")
        what = "how_many" if self.problem.file.told_as_count else "what_returns"
        self.ask(self.words(f"{what}_{'yours' if case.result else 'should'}"), case.arguments)

    def weigh_guess(self, case: EdgeCase, said: Utterance) -> bool:
        """False if the question still stands. A reply that cannot be read is never marked."""
        guesses = self._guesses(case, said.text)
        foresees_a_stop = not guesses and bool(point(_NO_ANSWER).find(hear(said.text).mentions))
        if not (guesses or foresees_a_stop or said.gives_up):
            if said.answered:
                return False
            if not case.was_asked_again:
                case.was_asked_again = True
                is_calls = isinstance(case.answer, list) and None in case.answer
                what = "number" if type(case.answer) is int else "results" if is_calls else "value"
                self.remark(f"{what}_please")
                return False
        elif case.result and case.result.stopped:
            case.right = foresees_a_stop
        elif case.result or case.is_known:
            case.guess = next(iter(guesses), None)
            case.right = bool(guesses) and self._foresaw(case)
        self.tell_outcome(case)
        return True

    def tell_outcome(self, case: EdgeCase) -> None:
        case.is_over = True
        result, answer = case.result, in_words(self.problem, case.answer)
        if result and result.passed and result.told is not None:
            answer = in_words(self.problem, result.told)
        if not (case.is_known or (result and result.stopped)):
            self.remark("it_returns_unchecked" if result else "okay", answer=answer)
        elif case.right and (not result or result.passed):
            self.nod("right")
        elif not result or result.passed:
            is_contradicted = result and case.right is False and case.guess is not None
            self.remark("it_returns" if is_contradicted else "it_should_return", answer=answer)
        else:
            self._tell_fault(case, result)

    def _tell_fault(self, case: EdgeCase, result: Result) -> None:
        answer = in_words(self.problem, case.answer)
        if case.right:
            self.remark("read_it_right")
        if result.stopped:
            self.remark("code_crashes" if result.stopped is Verdict.RUNTIME_ERROR else "code_hangs")
            if case.is_known:
                self.remark("it_should_return", answer=answer)
        elif result.told == case.answer:
            self.remark("code_returns_others", got=result.text)
        else:
            got = result.text if result.told is None else in_words(self.problem, result.told)
            is_one_of_many = not isinstance(case.answer, int) and case.answer
            kind = "code_returns_order" if is_one_of_many else "code_returns"
            self.remark(kind, got=got, answer=answer)

    def _guesses(self, case: EdgeCase, text: str) -> list[Answer]:
        told = case.result.told if case.result else None
        like = told if type(told) is int or (case.result and not case.is_known) else case.answer
        letters = {*str([*case.arguments.values()])}
        # A word such as "crash" or "dunno" could pass for a string of letters.
        guesses = guesses_in(self.problem, text, like, str([*case.arguments.values()]))
        return [guess for guess in guesses if not isinstance(guess, str) or {*guess} <= letters]

    def _foresaw(self, case: EdgeCase) -> bool:
        referee = referee_of(self.problem)
        if case.result and not case.result.passed:
            return referee.are_alike(case.guess, case.result.told)
        if case.guess == (case.result.told if case.result else case.answer):
            return True
        (known,) = referee.cases([self.problem.inputs.from_case(case.arguments)])
        return case.is_known and referee.is_right(known, case.guess)
