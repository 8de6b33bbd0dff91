"""The referee of a folder that has a solution.py."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain
from wordladder_tui.base.text import printable
from wordladder_tui.judge.cache import cached, fingerprint
from wordladder_tui.judge.cases import Answered, Case, Diagnosis, Flaw, MistakeText
from wordladder_tui.judge.folder_code import CASES, CHECKER, FolderError, answers_of, ask, python
from wordladder_tui.judge.referee import Referee
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import SOLVER, Problem
from wordladder_tui.problems.puzzle import Answer, Puzzle
from wordladder_tui.problems.smaller import smaller_cases

MISTAKES = "wrong/mistakes.toml"
LARGE_WORK = 5000
FEWEST_PROBES, FEWEST_FAILURES = 8, 2
"""For a likeness to a known mistake to mean anything."""
CANDIDATES_A_RUN = 200


class _Made(Struct):
    small: list[list[Any]]
    large: list[list[Any]]
    sized: list[list[Any]]


def mistakes_of(problem: Problem) -> dict[str, MistakeText]:
    """Each by the name of its file in wrong/."""
    if not problem.has(MISTAKES):
        return {}
    return content.load_table(problem.folder / MISTAKES, MistakeText, problem.facts)


class FolderReferee(Referee):
    knows_every_answer = True

    @cached_property
    def has_full_suite(self) -> bool:  # type: ignore[override]
        return self.problem.has(CASES)

    @cached_property
    def suite_name(self) -> str:
        files = filter(self.problem.has, (SOLVER, CASES))
        sources = [content.read(self.problem.folder / file) for file in files]
        return f"folder-{fingerprint(self.problem.file, sources, python().identity)}"

    # Cases

    def cases(self, puzzles: Sequence[Puzzle]) -> list[Case]:
        if list(puzzles) != self.problem.puzzles:
            answers = self._solved(puzzles)
        else:
            name = f"{self.suite_name}-examples"
            answers = cached(name, list[Any], lambda: self._solved(puzzles))
        return [Case(p, answer, p.size) for p, answer in zip(puzzles, answers, strict=True)]

    def check_limits(self, puzzle: Puzzle) -> None:
        if self.are_valid([puzzle]) == [False]:
            raise InputError("outside_limits")

    def are_valid(self, puzzles: Sequence[Puzzle]) -> list[bool] | None:
        """None if the folder does not say."""
        if not self.has_full_suite:
            return None
        request = [msgspec.Raw(puzzle.as_json()) for puzzle in puzzles]
        return ask(self, CASES, "valid", request, list[bool]) or None

    def suite(self) -> list[Case]:
        return self._suite

    @cached_property
    def _suite(self) -> list[Case]:
        rows = cached(self.suite_name, list[tuple[str, Any, int, bool, bool]], self._rows)
        puzzle_of = self.problem.inputs.from_json
        return [
            Case(puzzle_of(text), answer, work, None, *rest) for text, answer, work, *rest in rows
        ]

    def _rows(self) -> list[tuple[str, Any, int, bool, bool]]:
        made = ask(self, CASES, "cases", None, _Made) if self.has_full_suite else _Made([], [], [])
        groups = dict.fromkeys(self.problem.puzzles, "examples")
        for group in ("small", "sized", "large"):
            for values in getattr(made, group):
                groups.setdefault(self.puzzle_of(values, group), group)
        return [
            (
                puzzle.as_json(),
                answer,
                max(puzzle.size, LARGE_WORK * (group in ("sized", "large"))),
                group == "sized",
                group == "small",
            )
            for (puzzle, group), answer in zip(groups.items(), self._solved([*groups]), strict=True)
        ]

    def smaller(self, case: Case) -> Iterator[Case]:
        """None at all, unless the folder can tell which are valid."""
        candidates = self._simpler(case)
        count = min(max(200_000 // max(case.puzzle.size, 1), 4), CANDIDATES_A_RUN)
        while batch := list(islice(candidates, count)):
            if (valid := self.are_valid(batch)) is None:
                return
            if kept := [puzzle for puzzle, is_valid in zip(batch, valid, strict=True) if is_valid]:
                answers = answers_of(self, SOLVER, kept).answers
                yield from (Case(p, got, p.size) for p, got in zip(kept, answers, strict=False))

    def _simpler(self, case: Case) -> Iterator[Puzzle]:
        size = self.size_of(case)
        for values in smaller_cases(self.signature, case.puzzle.as_case()):
            with suppress(InputError):
                puzzle = self.problem.inputs.from_values(values)
                if self.size_of(case._replace(puzzle=puzzle)) < size:
                    yield puzzle

    def puzzle_of(self, values: Sequence[Any], made_by: str) -> Puzzle:
        """From what a function of cases.py gave."""
        try:
            return self.problem.inputs.from_values(values)
        except InputError as error:
            raise FolderError(self.problem, CASES, f"{made_by}: {explain(error).en}") from None

    def _solved(self, puzzles: Sequence[Puzzle]) -> list[Answer]:
        if not puzzles:
            return []
        ran = answers_of(self, SOLVER, puzzles)
        if ran.verdict is not Verdict.ACCEPTED:
            said = ran.output(ran.passed).strip().rpartition("\n")[2] or ran.verdict.replace(
                "_", " "
            )
            fault = f"{said}, on {puzzles[ran.passed].one_line(120)}"
            raise FolderError(self.problem, SOLVER, fault)
        return ran.answers

    # Answers

    def flaws(self, answered: Sequence[Answered]) -> list[Flaw | None]:
        flaws = super().flaws(answered)
        differing = [at for at, flaw in enumerate(flaws) if flaw]
        if differing and self.problem.has(CHECKER):
            asked = (answered[at] for at in differing)
            request = [(msgspec.Raw(c.puzzle.as_json()), c.expected, got) for c, got in asked]
            faults = ask(self, CHECKER, "faults", request, list[str | Phrase | None])
            for at, fault in zip(differing, faults, strict=True):
                told = Phrase.same(fault) if isinstance(fault, str) else fault
                flaws[at] = Flaw(Phrase(printable(told.en), printable(told.zh))) if told else None
        return flaws

    # Naming a mistake

    def probes(self) -> list[Case]:
        return [case for case in self.suite() if case.is_swept]

    def diagnose(
        self, language: CodeLanguage, source: str, answered: Sequence[Answered]
    ) -> Diagnosis | None:
        if len(answered) < max(len(self.probes()), FEWEST_PROBES):
            return None
        if sum(not self.are_alike(case.expected, got) for case, got in answered) < FEWEST_FAILURES:
            return None
        mistakes = mistakes_of(self.problem)
        alike = [name for name in mistakes if self._behaves_like(name, answered)]
        if len(alike) != 1:
            return None
        return Diagnosis(alike[0], mistakes[alike[0]].told(**self.problem.facts))

    def _behaves_like(self, name: str, answered: Sequence[Answered]) -> bool:
        """The probes' answers are kept, so most mistakes are ruled out with no run."""
        file, count = f"wrong/{name}.py", len(self.probes())
        puzzles, theirs = [case.puzzle for case, _ in answered], [got for _, got in answered]
        kept_as = f"{self.suite_name}-{fingerprint(content.read(self.problem.folder / file))}"
        known = cached(kept_as, list[Any], lambda: answers_of(self, file, puzzles[:count]).answers)
        if not all(map(self.are_alike, known, theirs)):
            return False
        known += answers_of(self, file, puzzles[count:]).answers if puzzles[count:] else []
        return len(known) == len(theirs) and all(map(self.are_alike, known[count:], theirs[count:]))
