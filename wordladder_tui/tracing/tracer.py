"""Runs a learner's code twice on one input: as it is, and with probes."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.build import built
from wordladder_tui.judge.cases import Case
from wordladder_tui.judge.compiling import CompileError
from wordladder_tui.judge.judging import Judge
from wordladder_tui.judge.referee import Referee
from wordladder_tui.judge.report import Report, Trial
from wordladder_tui.judge.runner import Run, run
from wordladder_tui.judge.source import as_plain_code
from wordladder_tui.problems.problem import UNKNOWN, Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.tracing.probes import with_probes
from wordladder_tui.tracing.recording import Recording
from wordladder_tui.tracing.trace import Trace

MOST_SECONDS = 5.0


class UntraceableError(Exception):
    def __init__(self, reason: Phrase, report: Report) -> None:
        super().__init__(reason.en)
        self.reason, self.report = reason, report


def inputs_for(
    problem: Problem, report: Report, own: Sequence[Puzzle]
) -> list[tuple[Phrase, Puzzle]]:
    """What the code can be stepped through on, with the likeliest first."""
    failing = [(say("own_code.failing"), report.failure.case.puzzle)] if report.failure else []
    examples = [(say("app.example", number=n), it) for n, it in enumerate(problem.puzzles, 1)]
    return [*failing, *examples, *((say("own_code.own_case"), it) for it in own)]


def trace(judge: Judge, source: str, puzzle: Puzzle) -> Trace:
    recording = Recording()
    with ThreadPoolExecutor(1) as pool:
        probed = pool.submit(copy_context().run, _record, judge, source, puzzle, recording)
        report = judge.run_one(source, puzzle)
    if not report.trials:
        raise UntraceableError(say("own_code.does_not_build"), report)
    trial, traced = report.trials[0], probed.result()
    if not traced:
        raise UntraceableError(say("own_code.probes_do_not_build"), report)
    if not (recording.is_full or _agree(judge.referee, trial, traced)):
        raise UntraceableError(say("own_code.answers_differently"), report)
    if not (steps := recording.steps()):
        raise UntraceableError(say("own_code.no_steps"), report)
    return Trace(judge.problem, trial, steps, is_cut=recording.is_full)


def _record(judge: Judge, source: str, puzzle: Puzzle, recording: Recording) -> Run | None:
    try:
        probed = with_probes(as_plain_code(source), judge.toolchain.language)
        with built(judge.toolchain, judge.referee, probed) as program:
            case = Case(puzzle, UNKNOWN, puzzle.size)
            return run(program, [case], judge.progress, [MOST_SECONDS], record=recording.add)
    except (CompileError, OSError, RecursionError):
        return None


def _agree(referee: Referee, trial: Trial, traced: Run) -> bool:
    if trial.stopped or not traced.answers:
        return bool(trial.stopped) and not traced.answers
    # A right answer may come in another order, as from Go's maps.
    return traced.answers[0] == trial.got or (
        trial.passed and not referee.flaws([(trial.case, traced.answers[0])])[0]
    )
