"""The two things that a learner asks of the judge: run the examples, and submit."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.judge.build import Program, built, refused_if_the_system_fails
from wordladder_tui.judge.cache import fingerprint
from wordladder_tui.judge.cases import TINY, Case, Diagnosis
from wordladder_tui.judge.compiling import CompileError
from wordladder_tui.judge.folder_referee import FolderReferee
from wordladder_tui.judge.growth import growth_of
from wordladder_tui.judge.plain_words import in_plain_words
from wordladder_tui.judge.preparing import discard_prepared, has_changed
from wordladder_tui.judge.progress import Progress, quietly
from wordladder_tui.judge.referee import Referee
from wordladder_tui.judge.report import Report, Trial, early_end
from wordladder_tui.judge.runner import Run, Verdict, run
from wordladder_tui.judge.shrinking import shrink, wrong_cases
from wordladder_tui.judge.time_limits import TimeLimits
from wordladder_tui.judge.toolchains import BrokenToolchainError, find_toolchain
from wordladder_tui.judge.undefined_behaviour import with_checks_explained
from wordladder_tui.judge.yardstick import check_toolchain, yardstick
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import UNKNOWN, Problem
from wordladder_tui.problems.puzzle import Puzzle

PROBE_SECONDS = 6.0
LARGE_OWN_CASE_SECONDS = 10.0
_NEVER_STARTED = (Verdict.COMPILE_ERROR, Verdict.RUNTIME_ERROR)


class UnjudgeableError(RefusalError):
    """The problem lacks a signature, or any example."""


def referee_of(problem: Problem, progress: Progress = quietly) -> Referee:
    """Raises UnjudgeableError."""
    if not problem.signature:
        raise UnjudgeableError(problem.why_unjudged)
    return problem.part("referee", FolderReferee if problem.has_solver else Referee, progress)


class Judge:
    """Raises RefusalError if the problem cannot be judged, or the language's toolchain fails."""

    def __init__(self, problem: Problem, language: CodeLanguage, progress: Progress = quietly):
        self.problem, self.progress = problem, progress
        self.referee, self.toolchain = referee_of(problem, progress), find_toolchain(language)

    def run_examples(self, source: str, own: Sequence[Puzzle] = ()) -> Report:
        if not (cases := self.referee.cases(self.problem.puzzles) + self.referee.cases(own)):
            raise UnjudgeableError(self.problem.why_unjudged)
        return self._run(source, cases)

    def run_one(self, source: str, puzzle: Puzzle) -> Report:
        return self._run(source, self.referee.cases([puzzle]))

    def _run(self, source: str, cases: Sequence[Case]) -> Report:
        limits = [LARGE_OWN_CASE_SECONDS if case.puzzle.size > 500 else 0 for case in cases]

        def examine(program: Program) -> Report:
            result = run(program, cases, self.progress, limits)
            ran = min(len(result.answers) + 1, len(cases))
            report = self._report(result)
            if report.verdict is Verdict.COMPILE_ERROR:
                return report
            trials = tuple(_trial(result, index) for index in range(ran))
            return replace(report, trials=trials, has_more_cases=self.referee.has_full_suite)

        return self._with_program(source, examine)

    def submit(self, source: str, *, explain: bool = True) -> Report:
        self.progress(say("judge.making_cases"))
        if not (cases := self.referee.suite()):
            raise UnjudgeableError(self.problem.why_unjudged)
        if not self.referee.has_full_suite:
            return self._run(source, cases)

        def examine(program: Program) -> Report:
            reference = yardstick(self.referee, self.toolchain)
            code = self.toolchain.language.without_comments(source).split()
            name = fingerprint(code, self.referee.suite_name, self.toolchain.identity)
            limits = TimeLimits(name, reference.seconds, reference.slack)
            result = run(program, cases, self.progress, limits.seconds, stop_when_wrong=True)
            report, longest = self._report(result), max(limits.seconds)
            if report.verdict in (Verdict.ACCEPTED, Verdict.TIME_LIMIT):
                if growth := growth_of(program, result, self.progress, longest):
                    verdict = Verdict.TIME_LIMIT if growth.is_too_slow else report.verdict
                    report = replace(report, verdict=verdict, note=growth.note)
                limits.remember(in_time=report.accepted)
            if report.accepted:
                return replace(report, time_ratio=reference.ratio_of(sum(result.seconds)))
            if report.failure and explain:
                return self._explained(report, report.failure.case, program, source, longest)
            return report

        return self._with_program(source, examine)

    def try_each(self, source: str, puzzles: Sequence[Puzzle]) -> list[Trial]:
        """Each in a run of its own, even outside the limits. Empty if the code does not build."""
        trials: list[Trial] = []

        def examine(program: Program) -> Report:
            for case in self.referee.cases(puzzles):
                trials.append(_trial(run(program, [case], self.progress), 0))
            return Report(Verdict.ACCEPTED)

        self._with_program(source, examine)
        return [] if any(trial.stopped is Verdict.COMPILE_ERROR for trial in trials) else trials

    def _with_program(self, source: str, examine: Callable[[Program], Report]) -> Report:
        with refused_if_the_system_fails():
            try:
                report = self._if_the_toolchain_works(source, examine)
            except BrokenToolchainError:
                discard_prepared(self.toolchain)
                report = self._if_the_toolchain_works(source, examine)
        return in_plain_words(report, source, self.problem, self.toolchain)

    def _if_the_toolchain_works(self, source: str, examine: Callable[[Program], Report]) -> Report:
        try:
            with built(self.toolchain, self.referee, source) as program:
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
            check_toolchain(self.toolchain, self.progress)
        return report

    def _report(self, result: Run) -> Report:
        verdict, index, total = result.verdict, result.passed, len(result.cases)
        if verdict is Verdict.ACCEPTED:
            return self._without_a_fault(result)
        trial = _trial(result, index)
        report = Report(verdict, index, total, trial, output=trial.output)
        if verdict is Verdict.COMPILE_ERROR:
            return Report(verdict, line=self._line_in(trial.output), output=trial.output)
        if verdict is Verdict.RUNTIME_ERROR:
            line = self._line_in(trial.output)
            silent = not line or system.crash_name(result.exit_code or 0)
            return replace(report, line=line, note=early_end(result.exit_code) if silent else None)
        if trial.flaw:
            return replace(report, note=trial.flaw.note)
        suggested = self.referee.why_slow(trial.case, timed_out=verdict is Verdict.TIME_LIMIT)
        return replace(report, diagnosis=suggested)

    def _without_a_fault(self, result: Run) -> Report:
        """It claims no more than the cases can show."""
        total = sum(case.expected is not UNKNOWN for case in result.cases)
        for index, flaw in enumerate(result.flaws):
            if flaw:
                trial = _trial(result, index)
                return Report(
                    Verdict.DIFFERS, index, total, trial, note=flaw.note, output=trial.output
                )
        verdict = Verdict.ACCEPTED if self.referee.has_full_suite else Verdict.PASSED_EXAMPLES
        return Report(verdict, total, total, output=result.output(0))

    def _explained(
        self, report: Report, case: Case, program: Program, source: str, limit: float
    ) -> Report:
        """Add what further runs can tell: stale state, a smaller input, the mistake's name."""
        referee, language = self.referee, self.toolchain.language
        if report.verdict not in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR):
            evident = referee.diagnose(language, source, [])
            return replace(report, diagnosis=evident or report.diagnosis)
        progress = self._saying(say("judge.shrinking"))

        def attempt(cases: Sequence[Case], within: float = inf) -> Run:
            limits = [limit if each.work > 500 else 0 for each in cases]
            return run(program, cases, progress, limits, within=within)

        if attempt([case]).verdict is Verdict.ACCEPTED:
            again = attempt(referee.suite()[: report.passed + 1])
            # Code that fails at random would pass alone too, but not fail in the same place.
            stale = Diagnosis("stale_state", say("judge.stale_state"))
            return replace(report, diagnosis=stale if again.passed == report.passed else None)
        if report.verdict is Verdict.RUNTIME_ERROR:
            return report
        probed = attempt(referee.probes(), PROBE_SECONDS) if referee.probes() else Run([])
        smallest = shrink(referee, min([case, *wrong_cases(probed)], key=referee.size_of), attempt)
        trial = _trial(attempt([smallest]), 0)
        if trial.flaw:
            note, output = trial.flaw.note, trial.output
            report = replace(report, failure=trial, output=output, note=note, shrunk=True)
        extras = [] if probed.stopped else referee.risky_probes()
        runs = [probed, *(attempt([probe]) for probe in extras)]
        answered = [pair for ran in runs for pair in zip(ran.cases, ran.answers, strict=False)]
        if report.failure and report.failure.case.work <= TINY:
            answered.append((report.failure.case, report.failure.got))
        return replace(report, diagnosis=referee.diagnose(language, source, answered))

    def _line_in(self, output: str) -> int | None:
        found = re.search(self.toolchain.recipe.error_line, output, re.MULTILINE)
        return int(found[1]) if found else None

    def _saying(self, step: Phrase) -> Progress:
        return lambda _: self.progress(step)


def _trial(result: Run, index: int) -> Trial:
    case, output = result.cases[index], result.output(index)
    if index < len(result.answers):
        return Trial(case, result.answers[index], output, flaw=result.flaws[index])
    return Trial(case, None, output, result.stopped)
