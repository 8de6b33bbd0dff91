"""Testing. The learner proposes cases first, and then each is run on their code."""

import re
from collections.abc import Iterator

from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line
from wordladder_tui.listening.points import Listening, Situation
from wordladder_tui.listening.rubric import Expectation
from wordladder_tui.mock.agenda import edge_case
from wordladder_tui.mock.discussion import Discussion
from wordladder_tui.mock.examination import Examination
from wordladder_tui.mock.interviewer import Utterance
from wordladder_tui.mock.predicting import Predicting
from wordladder_tui.mock.record import EdgeCase
from wordladder_tui.practice.budget import LONG
from wordladder_tui.problems.puzzle import Puzzle

CASES_IN_A_SHORT_MOCK = 3
_PREDICTING = "cases"
"""Among a stage's tries once the proposing is over."""
_MORE_TESTS = re.compile(
    r"\b(?:also|another|other|more|and)\b.{0,25}\b(?:test|case|check|try)|\b(?:what|how) about\b"
    r"|^\W*(?:oh\W+)?(?:also|and (?:when|if))\b|\b(?:test|try)\b.*(?:,| and )",
    re.I,
)


class EdgeCases(Predicting, Discussion):
    def open(self) -> None:
        if self._is_predicting:
            self._ask_next()
            return
        self.ask(self.opening)
        if self.problem.signature:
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
        elif not (case := self._next_case):
            self._ask_next()
        elif _MORE_TESTS.search(said.text):
            self.stage.recognised = said.heard.covered | self.stage.recognised
            self.remark("more_tests")
            self.ask_again()
        elif self.weigh_guess(case, said):
            if case.result and not case.result.passed:
                self.note(say("interview.press_to_fix"))
            self._ask_next()

    def answer_questions(self, text: str, heard: Listening) -> None:
        """Here "What about an empty list?" proposes a test."""
        if not _MORE_TESTS.search(text):
            super().answer_questions(text, heard)

    def skip(self) -> None:
        if self._is_predicting and (case := self._next_case):
            self.tell_outcome(case)
        self._ask_next()

    def missing(self) -> Iterator[Expectation]:
        """The cases that they did not think of are run, not hinted at."""
        return iter(())

    def acknowledge(self, said: Utterance) -> None:
        if said.is_an_answer or said.heard.covered:
            self.record.tests_proposed = said.text
        self.remark("good_tests" if said.heard.covered else "okay")

    def conclude(self, *, cut_short: bool) -> None:
        proposed = self.stage.recognised
        self.record.edge_cases.sort(key=lambda case: case.line not in proposed)
        self._ask_next()

    def missed(self) -> list[Line]:
        wrong = {case.line for case in self.record.edge_cases if case.right is False}
        lines = [point.line for point in self.rubric.expectations]
        unproposed = [] if self.record.tests_proposed else [line for line in lines if line.puzzle]
        return [line for line in lines if line.id in wrong] or unproposed[:1]

    def situation(self, text: str) -> Situation:
        """What the code returns is never the coach's to say."""
        return super().situation(text)._replace(is_open=False)

    @property
    def _is_predicting(self) -> bool:
        return _PREDICTING in self.stage.tries

    @property
    def _next_case(self) -> EdgeCase | None:
        cases = self.record.edge_cases
        asked = sum(not case.is_open for case in cases if case.line)
        has_time = self.record.minutes == LONG or asked < CASES_IN_A_SHORT_MOCK
        return next((case for case in cases if case.is_open and (has_time or not case.line)), None)

    def _ask_next(self) -> None:
        self.stage.tries[_PREDICTING], self.stage.pending = 1, None
        if case := self._next_case:
            is_theirs = case.line is None or case.line in self.stage.recognised
            self.ask_about(case, "your_case" if is_theirs else "my_case")
        else:
            self.close()
