"""The two things that a learner asks of the judge: run the examples, and submit."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.families.problems import Problem, family_of
from wordladder_tui.families.puzzle import Puzzle
from wordladder_tui.judge.build import Program, built
from wordladder_tui.judge.cache import cached, fingerprint
from wordladder_tui.judge.cases import TINY, Case, case_of, unlimited_case
from wordladder_tui.judge.compiling import CompileError
from wordladder_tui.judge.diagnosis import (
    diagnose,
    diagnosis_named,
    evident_mistake,
    extra_probes_of,
    probes_of,
)
from wordladder_tui.judge.growth import growth_of
from wordladder_tui.judge.plain_words import in_plain_words
from wordladder_tui.judge.preparing import discard_prepared, has_changed
from wordladder_tui.judge.progress import Progress, quietly
from wordladder_tui.judge.report import Report, Trial, early_end
from wordladder_tui.judge.runner import Run, Verdict, run
from wordladder_tui.judge.shrinking import shrink, size_of, wrong_cases
from wordladder_tui.judge.source import without_comments
from wordladder_tui.judge.suite import suite_name, suite_of
from wordladder_tui.judge.time_limits import TimeLimits
from wordladder_tui.judge.toolchains import BrokenToolchainError, JudgeError, find_toolchain
from wordladder_tui.judge.undefined_behaviour import with_checks_explained
from wordladder_tui.lesson.listings import CodeLanguage, reference

REFERENCE_SECONDS = 120.0
PROBE_SECONDS = 6.0
LARGE_OWN_CASE_SECONDS = 10.0
_NEVER_STARTED = (Verdict.COMPILE_ERROR, Verdict.RUNTIME_ERROR)


class Judge:
    """Raises JudgeError if the language's toolchain is missing or does not work."""

    def __init__(self, problem: Problem, language: CodeLanguage, progress: Progress = quietly):
        self.problem, self.progress = problem, progress
        self.toolchain = find_toolchain(language)

    def check_toolchain(self) -> Report:
        """Build the reference, and run the examples. Raises JudgeError unless they pass."""
        report = self.run_examples(reference(self.problem, self.toolchain.language).code)
        if not report.accepted:
            raise BrokenToolchainError(self.toolchain, report.output or report.verdict)
        return report

    def run_examples(self, source: str, own: Sequence[Puzzle] = ()) -> Report:
        puzzles = [*self.problem.puzzles, *own]
        return self._run(source, [case_of(self.problem, puzzle) for puzzle in puzzles])

    def run_one(self, source: str, puzzle: Puzzle) -> Report:
        return self._run(source, [unlimited_case(puzzle)])

    def _run(self, source: str, cases: Sequence[Case]) -> Report:
        limits = [LARGE_OWN_CASE_SECONDS if it.puzzle.size > 500 else 0 for it in cases]

        def examine(program: Program) -> Report:
            result = run(program, cases, self.progress, limits)
            ran = min(len(result.answers) + 1, len(cases))
            report = self._report(result)
            if report.verdict is Verdict.COMPILE_ERROR:
                return report
            return replace(report, trials=tuple(_trial(result, index) for index in range(ran)))

        return self._with_program(source, examine)

    def submit(self, source: str, *, explain: bool = True) -> Report:
        def examine(program: Program) -> Report:
            self.progress(say("judge.making_cases"))
            cases, timings = suite_of(self.problem), self._reference_seconds()
            code = without_comments(source, self.toolchain.language).split()
            name = fingerprint(code, suite_name(self.problem), self.toolchain.identity)
            limits = TimeLimits(name, timings, self.toolchain.recipe.slack)
            result = run(program, cases, self.progress, limits.seconds, stop_when_wrong=True)
            report, longest = self._report(result), max(limits.seconds)
            if report.verdict in (Verdict.ACCEPTED, Verdict.TIME_LIMIT):
                if growth := growth_of(program, result, self.progress, longest):
                    verdict = Verdict.TIME_LIMIT if growth.is_too_slow else report.verdict
                    report = replace(report, verdict=verdict, note=growth.note)
                limits.remember(in_time=report.accepted)
            if report.accepted:
                # Go's clock on Windows is coarse enough to miss every small case.
                ratio = sum(result.seconds) / sum(timings) if any(timings) else None
                return replace(report, time_ratio=ratio or None)
            if report.failure and explain:
                return self._explained(report, report.failure.case, program, source, longest)
            return report

        return self._with_program(source, examine)

    def try_each(self, source: str, puzzles: Sequence[Puzzle]) -> list[Trial]:
        """Each in a run of its own, even outside the limits. Empty if the code does not build."""
        trials: list[Trial] = []

        def examine(program: Program) -> Report:
            for puzzle in puzzles:
                trials.append(_trial(run(program, [unlimited_case(puzzle)], self.progress), 0))
            return Report(Verdict.ACCEPTED)

        self._with_program(source, examine)
        return [] if any(it.stopped is Verdict.COMPILE_ERROR for it in trials) else trials

    def _with_program(self, source: str, examine: Callable[[Program], Report]) -> Report:
        try:
            try:
                report = self._if_the_toolchain_works(source, examine)
            except BrokenToolchainError:
                discard_prepared(self.toolchain)
                report = self._if_the_toolchain_works(source, examine)
        except OSError as error:
            raise JudgeError(say("judge.cannot_run", reason=error.strerror)) from None
        return in_plain_words(report, source, self.problem, self.toolchain)

    def _if_the_toolchain_works(self, source: str, examine: Callable[[Program], Report]) -> Report:
        try:
            with built(self.toolchain, self.problem, source, self.progress) as program:
                report = with_checks_explained(examine(program), program)
        except CompileError as error:
            line = self._line_in(error.output)
            report = Report(
                Verdict.COMPILE_ERROR, note=error.reason, line=line, output=error.output
            )
            if error.reason:
                return report
        failed_at_once = report.verdict in _NEVER_STARTED and not report.passed
        if failed_at_once and (not report.line or has_changed(self.toolchain)):
            self._time_reference([case_of(self.problem, self.problem.puzzles[0])], self.progress)
        return report

    def _reference_seconds(self) -> list[float]:
        """The reference solution's time on each case, measured once on this machine."""
        code = reference(self.problem, self.toolchain.language).code
        name = f"{self.toolchain.identity}-{fingerprint(suite_name(self.problem), code)}"
        progress = self._saying(say("judge.timing_reference"))
        return cached(
            name, list[float], lambda: self._time_reference(suite_of(self.problem), progress)
        )

    def _time_reference(self, cases: Sequence[Case], progress: Progress) -> list[float]:
        """If even the reference fails, that is no verdict on the learner's code."""
        toolchain = self.toolchain
        code = reference(self.problem, toolchain.language).code
        try:
            with built(toolchain, self.problem, code, progress) as program:
                result = run(program, cases, progress, [REFERENCE_SECONDS] * len(cases))
        except CompileError as error:
            raise BrokenToolchainError(toolchain, error.output) from None
        if result.verdict is not Verdict.ACCEPTED:
            raise BrokenToolchainError(toolchain, result.output(result.passed) or result.verdict)
        return result.seconds

    def _report(self, result: Run) -> Report:
        verdict, index, total = result.verdict, result.passed, len(result.cases)
        if verdict is Verdict.ACCEPTED:
            return Report(verdict, total, total, output=result.output(0))
        trial = _trial(result, index)
        report = Report(verdict, index, total, trial, output=trial.output)
        if verdict is Verdict.COMPILE_ERROR:
            return Report(verdict, line=self._line_in(trial.output), output=trial.output)
        if verdict is Verdict.RUNTIME_ERROR:
            line = self._line_in(trial.output)
            silent = not line or system.crash_name(result.exit_code or 0)
            return replace(report, line=line, note=early_end(result.exit_code) if silent else None)
        if verdict is Verdict.WRONG_ANSWER:
            return replace(report, note=trial.case.fault_in(trial.got))
        slow = _what_the_shape_suggests(trial.case, verdict)
        return replace(report, diagnosis=diagnosis_named(self.problem, slow)) if slow else report

    def _explained(
        self, report: Report, case: Case, program: Program, source: str, limit: float
    ) -> Report:
        """Add what further runs can tell: stale state, a smaller input, the mistake's name."""
        if report.verdict not in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR):
            evident = evident_mistake(self.problem, self.toolchain.language, source)
            return replace(report, diagnosis=evident or report.diagnosis)
        progress = self._saying(say("judge.shrinking"))

        def attempt(cases: Sequence[Case], within: float = inf) -> Run:
            limits = [limit if it.work > 500 else 0 for it in cases]
            return run(program, cases, progress, limits, within=within)

        if attempt([case]).verdict is Verdict.ACCEPTED:
            again = attempt(suite_of(self.problem)[: report.passed + 1])
            # Code that fails at random would pass alone too, but not fail in the same place.
            is_stale = again.passed == report.passed
            stale = diagnosis_named(self.problem, "stale_state") if is_stale else None
            return replace(report, diagnosis=stale)
        if report.verdict is Verdict.RUNTIME_ERROR:
            return report
        probed = attempt(probes_of(self.problem), PROBE_SECONDS)
        smallest = shrink(self.problem, min([case, *wrong_cases(probed)], key=size_of), attempt)
        alone = attempt([smallest])
        if alone.verdict is Verdict.WRONG_ANSWER:
            trial = _trial(alone, 0)
            report = replace(
                report,
                failure=trial,
                output=trial.output,
                note=smallest.fault_in(trial.got),
                shrunk=True,
            )
        extras = [] if probed.stopped else extra_probes_of(self.problem)
        runs = [probed, *(attempt([probe]) for probe in extras)]
        answered = [pair for it in runs for pair in zip(it.cases, it.answers, strict=False)]
        if report.failure and report.failure.case.work <= TINY:
            answered.append((report.failure.case, report.failure.got))
        diagnosis = diagnose(self.problem, self.toolchain.language, source, answered)
        return replace(report, diagnosis=diagnosis)

    def _line_in(self, output: str) -> int | None:
        found = re.search(self.toolchain.recipe.error_line, output, re.MULTILINE)
        return int(found[1]) if found else None

    def _saying(self, step: Phrase) -> Progress:
        return lambda _: self.progress(step)


def _what_the_shape_suggests(case: Case, verdict: Verdict) -> str | None:
    judging = family_of(case.puzzle).judging
    if case.slow or case.work > judging.trivial_work:
        return case.slow
    if judging.goes_in_circles(case.puzzle):
        return "slow_cycle"
    return "slow_tiny" if verdict is Verdict.TIME_LIMIT else None


def _trial(result: Run, index: int) -> Trial:
    answered = index < len(result.answers)
    got = result.answers[index] if answered else None
    return Trial(
        result.cases[index], got, result.output(index), None if answered else result.stopped
    )
