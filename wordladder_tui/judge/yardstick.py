"""Code that is known to be right: to time a solution against, and to try a toolchain with."""

from pathlib import Path
from typing import NamedTuple

from wordladder_tui.base.strings import say
from wordladder_tui.judge.build import built
from wordladder_tui.judge.cache import cached, fingerprint
from wordladder_tui.judge.cases import Case
from wordladder_tui.judge.compiling import CompileError
from wordladder_tui.judge.folder_code import FolderError, python
from wordladder_tui.judge.progress import Progress, quietly
from wordladder_tui.judge.referee import Referee
from wordladder_tui.judge.runner import Verdict, run
from wordladder_tui.judge.toolchains import BrokenToolchainError, Toolchain
from wordladder_tui.problems.listings import Listing, reference, starter
from wordladder_tui.problems.problem import FORMAT, Problem, ProblemFile
from wordladder_tui.problems.signature import parse_signature

REFERENCE_SECONDS = 120.0


class Yardstick(NamedTuple):
    seconds: list[float]
    """The reference's, on each case of the suite and on this machine."""
    slack: int
    is_same_language: bool

    def ratio_of(self, seconds: float) -> float | None:
        # Go's clock on Windows is coarse enough to miss every small case.
        is_telling = self.is_same_language and seconds and any(self.seconds)
        return seconds / sum(self.seconds) if is_telling else None


def yardstick(referee: Referee, toolchain: Toolchain) -> Yardstick:
    """Measured once. Python stands in for a language that the problem has no reference in."""
    listing = reference(referee.problem, toolchain.language)
    assert listing, "a problem with a full suite has a solver"
    is_same = listing.language == toolchain.language
    timed_with = toolchain if is_same else python()

    def measure() -> list[float]:
        try:
            return _seconds(referee, timed_with, listing, referee.suite())
        except BrokenToolchainError as error:
            check_toolchain(timed_with, referee.progress)
            raise FolderError(referee.problem, "solutions", error.complaint) from None

    name = f"{timed_with.identity}-{fingerprint(referee.suite_name, listing.code)}"
    return Yardstick(cached(name, list[float], measure), timed_with.recipe.slack, is_same)


def check_toolchain(toolchain: Toolchain, progress: Progress = quietly) -> None:
    """Build and run a starter. Raises BrokenToolchainError, which is no verdict on the learner."""
    signature = parse_signature("nothing(words: string[]) -> int")
    problem = Problem(Path("nothing"), ProblemFile(FORMAT, "", ""), signature)
    case = Case(problem.inputs.from_values([["word"]]), 0, 1)
    code = starter(signature, toolchain.language, [])
    _seconds(Referee(problem, progress), toolchain, code, [case])


def _seconds(
    referee: Referee, toolchain: Toolchain, code: Listing, cases: list[Case]
) -> list[float]:
    step, limits = say("judge.timing_reference"), [REFERENCE_SECONDS] * len(cases)
    try:
        with built(toolchain, referee, code.code) as program:
            result = run(program, cases, lambda _: referee.progress(step), limits)
    except CompileError as error:
        raise BrokenToolchainError(toolchain, error.output) from None
    if result.verdict is not Verdict.ACCEPTED:
        raise BrokenToolchainError(toolchain, result.output(result.passed) or result.verdict)
    return result.seconds
