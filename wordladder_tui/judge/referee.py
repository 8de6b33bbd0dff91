"""All that the judge asks about a problem: its cases, and what to make of the answers."""

from collections.abc import Iterator, Sequence

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.cases import Answered, Case, Diagnosis, Flaw
from wordladder_tui.judge.progress import Progress
from wordladder_tui.problems.comparing import Compare, are_equal
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import UNKNOWN, Problem
from wordladder_tui.problems.puzzle import Answer, Puzzle
from wordladder_tui.problems.signature import OPERATIONS
from wordladder_tui.problems.types import MisfitError, depth_of


class Referee:
    """This one knows only the examples. Others have a solver to ask."""

    knows_every_answer = False
    has_full_suite = False
    """Whether passing the suite earns "Accepted"."""

    def __init__(self, problem: Problem, progress: Progress) -> None:
        self.problem, self.progress = problem, progress
        self.signature = problem.inputs.signature

    # Cases

    def cases(self, puzzles: Sequence[Puzzle]) -> list[Case]:
        """With their answers, even outside the problem's limits."""
        known = dict(zip(self.problem.puzzles, self.problem.written_answers, strict=True))
        return [Case(puzzle, known.get(puzzle, UNKNOWN), puzzle.size) for puzzle in puzzles]

    def check_limits(self, puzzle: Puzzle) -> None:
        """Raises InputError for a puzzle that the problem rules out."""

    def suite(self) -> list[Case]:
        return [case for case in self.cases(self.problem.puzzles) if case.expected is not UNKNOWN]

    @property
    def suite_name(self) -> str:
        """Changes whenever the suite does."""
        return repr(self.problem.file)

    def smaller(self, case: Case) -> Iterator[Case]:
        """Simpler ones within the limits, the boldest first."""
        return iter(())

    def size_of(self, case: Case) -> tuple[int, ...]:
        text = case.puzzle.as_json()
        return text.count(","), len(text), sum(map(int, filter("0123456789".__contains__, text)))

    # Answers

    def read_answer(self, case: Case, written: Answer) -> tuple[Answer, Flaw | None]:
        """What a harness wrote, in the form of an expected answer, unless its type is wrong."""
        operations = case.puzzle.as_case()[OPERATIONS] if self.signature.methods else ()
        try:
            return self.signature.answer_from(written, operations), None
        except MisfitError as misfit:
            return written, Flaw(misfit.in_an_answer)

    def flaws(self, answered: Sequence[Answered]) -> list[Flaw | None]:
        """For answers of the right type. They come together, since asking may take a process."""
        return [self.flaw(case, answer) for case, answer in answered]

    def is_right(self, case: Case, written: Answer) -> bool:
        answer, misfit = self.read_answer(case, written)
        return not (misfit or self.flaws([(case, answer)])[0])

    def flaw(self, case: Case, answer: Answer) -> Flaw | None:
        file, expected = self.problem.file, case.expected
        if expected is UNKNOWN or self.are_alike(expected, answer):
            return None
        if file.compare is Compare.SEVERAL:
            return Flaw(say("judge.may_be_right"), is_sure=False)
        # A page seldom says whether the order counts, at least inside each item.
        levels = depth_of(self.signature.function.result_type)
        if levels and are_equal(expected, answer, file.tolerance, levels):
            key = "judge.other_order" if self.knows_every_answer else "judge.order_may_be_right"
            return Flaw(say(key), is_sure=self.knows_every_answer)
        return Flaw(self._first_wrong_call(case, answer) if self.signature.methods else None)

    def are_alike(self, one: Answer, other: Answer) -> bool:
        file = self.problem.file
        if self.signature.methods and isinstance(one, list) and isinstance(other, list):
            levels = file.compare.unordered_levels
            pairs = zip(one, other, strict=False)
            return one == other or all(are_equal(*pair, file.tolerance, levels) for pair in pairs)
        return are_equal(one, other, file.tolerance, file.compare.unordered_levels)

    def _first_wrong_call(self, case: Case, answer: Answer) -> Phrase:
        operations, arguments = case.puzzle.as_case().values()
        pairs = enumerate(zip(case.expected, answer, strict=True))
        at = next(at for at, (right, given) in pairs if not self.are_alike([right], [given]))
        call = f"{operations[at]}({', '.join(map(str, arguments[at]))})"
        return say("judge.first_wrong_call", number=at + 1, call=call[:80])

    # Naming a mistake

    def probes(self) -> list[Case]:
        """The small cases whose answers tell one mistake from another."""
        return []

    def risky_probes(self) -> list[Case]:
        """More of them, which may crash right code, and so are run one at a time."""
        return []

    def diagnose(
        self, language: CodeLanguage, source: str, answered: Sequence[Answered]
    ) -> Diagnosis | None:
        """The known mistake that gives all these answers. With none, what the source shows."""
        return None

    def why_slow(self, case: Case, *, timed_out: bool) -> Diagnosis | None:
        """What the case's shape suggests about code that ran out of time, memory or output."""
        return None
