"""Wrong claims that the solver knows: an edge case is named, and given the wrong answer."""

from dataclasses import replace

from msgspec import structs

from wordladder_tui.judge.cases import Case
from wordladder_tui.judge.judging import referee_of
from wordladder_tui.lesson.script import EDGE_CASES
from wordladder_tui.listening.answers import guesses_in
from wordladder_tui.listening.points import Listening
from wordladder_tui.listening.rubric_files import RubricFile, WrongEntry
from wordladder_tui.problems.problem import Problem

_SMALL_NUMBERS = range(-1, 10)


class EdgeAnswers:
    def __init__(self, problem: Problem, written: RubricFile) -> None:
        self._problem, self._written = problem, written
        self._cases = {f"{name}.answer": name for name, it in written.cases.items() if it.called}
        """By the id of its claim."""

    def added_to_rubric(self) -> RubricFile:
        terms, wrong = dict(self._written.terms), dict(self._written.wrong)
        for claim, name in self._cases.items():
            right, other = self._ways_to_give(name)
            terms |= {_called(name): self._written.cases[name].called, _other(name): other}
            wrong[claim] = self._claim(name, right)
        return structs.replace(self._written, terms=terms, wrong=wrong)

    def weigh(self, heard: Listening, text: str, asked: str | None) -> Listening:
        """One mistake is one claim, and an answer to the challenge is judged as an answer."""
        listed = {said for claim, said in heard.wrong.items() if claim not in self._cases}
        wrong = {
            claim: said
            for claim, said in heard.wrong.items()
            if claim not in self._cases or claim == asked or said not in listed
        }
        if asked is None or asked not in self._cases:
            return replace(heard, wrong=wrong)
        case = self._case(self._cases[asked])
        if not (guesses := guesses_in(self._problem, text, case.expected)):
            return replace(heard, wrong=wrong)
        if referee_of(self._problem).is_right(case, guesses[0]):
            return replace(heard, wrong=wrong, retracted=True, on_topic=True)
        return replace(heard, wrong=wrong | {asked: text}, retracted=False, on_topic=True)

    def _claim(self, name: str, right: str) -> WrongEntry:
        shared = self._written.edge_answer
        others = (_called(other) for other in self._cases.values() if other != name)
        return WrongEntry(
            says=f"{_called(name)} .. {_other(name)}",
            question=shared.question,
            example=shared.example,
            correction=shared.correction,
            case=name,
            # Beside another case or the right answer, there is no telling which goes with which.
            unless=" | ".join([shared.unless, right, *others]),
            spoils=self._written.cases[name].spoils,
            stages=(EDGE_CASES,),
        )

    def _ways_to_give(self, name: str) -> tuple[str, str]:
        """Gists for its answer, and for any other."""
        answer = self._case(name).expected
        giving = self._written.edge_answer.giving
        if isinstance(answer, int):
            return giving([answer]), giving(it for it in _SMALL_NUMBERS if it != answer)
        return ("GIVES_SOME", "GIVES_NONE") if answer else ("GIVES_NONE", "GIVES_SOME")

    def _case(self, name: str) -> Case:
        puzzle = self._problem.puzzle(self._written.cases[name].input)
        return referee_of(self._problem).cases([puzzle])[0]


def _called(case: str) -> str:
    return f"{case}_called".upper()


def _other(case: str) -> str:
    return f"{case}_other".upper()
