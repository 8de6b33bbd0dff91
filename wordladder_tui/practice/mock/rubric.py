"""What the interviewer hopes to hear in a stage, and what it would challenge."""

from dataclasses import dataclass
from functools import cached_property

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.script import Line, Stage, script_of
from wordladder_tui.lesson.walkthrough import facts_about
from wordladder_tui.practice.mock.edge_answers import EdgeAnswers
from wordladder_tui.practice.mock.listening import Listening, listen
from wordladder_tui.practice.mock.rubric_files import WrongEntry, rubric_file
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.problem import Problem

FOLLOW_UP = "follow-up"
_ALSO_HOLDS = {"approach": ("changes",)}


@dataclass(frozen=True)
class Expectation:
    line: Line
    probes: tuple[Phrase, ...]
    """Questions that lead to the point, the smaller one last. With none it is never asked for."""
    help: Phrase
    """Gives the point away."""
    deeper: str | None
    """The id of the line to ask for after a good answer."""


@dataclass(frozen=True)
class Misconception:
    id: str
    challenges: tuple[Phrase, Phrase]
    """A question, then a counterexample."""
    correction: Phrase


class Rubric:
    def __init__(self, problem: Problem, script: dict[str, Stage], stage: str) -> None:
        self._problem = problem
        self._edge_answers = EdgeAnswers(problem, rubric_file(problem.id))
        self._written = self._edge_answers.added_to_rubric()
        stages = (it for it in (stage, *_ALSO_HOLDS.get(stage, ())) if it in script)
        self._lines = [line for it in stages for line in script[it].lines]
        self._claims = {
            name: it for name, it in self._written.wrong.items() if stage in (it.stages or [stage])
        }

    @cached_property
    def expectations(self) -> tuple[Expectation, ...]:
        """The most important first."""

        def importance(line: Line) -> tuple[bool, int, bool]:
            rank = self._written.point(line.name).rank
            return not rank, rank, not line.core

        return tuple(map(self._expectation, sorted(self._lines, key=importance)))

    @cached_property
    def misconceptions(self) -> dict[str, Misconception]:
        return {name: self._misconception(name, it) for name, it in self._claims.items()}

    def listen(self, text: str, asked: str | None = None) -> Listening:
        """`asked` is the line or misconception that the interviewer has just asked about."""
        heard = listen(text, asked, self._lines, self._claims, self._written)
        return self._edge_answers.weigh(heard, text, asked)

    def _expectation(self, line: Line) -> Expectation:
        entry, facts = self._written.point(line.name), self._facts("")
        probes = tuple(it.fill(**facts) for it in entry.probes)
        if line.stage == FOLLOW_UP and line.cue:
            probes = (line.cue, *probes)
        elif not entry.rank:
            probes = ()
        ids = {it.name: it.id for it in self._lines}
        deeper = next((ids[it] for it in entry.deeper if it in ids), None)
        return Expectation(
            line, probes, entry.help.fill(**facts) if entry.help else line.text, deeper
        )

    def _misconception(self, name: str, entry: WrongEntry) -> Misconception:
        facts = self._facts(entry.case)
        challenges = entry.question.fill(**facts), entry.example.fill(**facts)
        return Misconception(name, challenges, entry.correction.fill(**facts))

    def _facts(self, case_name: str) -> dict[str, object]:
        """Of a named case, or else of the first example."""
        problem, case = self._problem, self._written.cases.get(case_name)
        puzzle = problem.puzzle(case.input) if case else None
        facts = facts_about(problem, puzzle)
        return facts | {"case": case.fill(**facts)} if case else facts


def opening_follow_ups(problem: Problem) -> list[str]:
    """Line ids, the usual one first."""
    # A line's id is the same in every language.
    ids = {it.name: it.id for it in script_of(problem, code_language("python"))[FOLLOW_UP].lines}
    return [ids[name] for name in rubric_file(problem.id).follow_ups if name in ids]
