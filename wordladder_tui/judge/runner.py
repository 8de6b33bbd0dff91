"""One run of a built program over some cases, under limits on time, memory and output."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from typing import BinaryIO

import msgspec

from wordladder_tui.base.files import MEGABYTE
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.judge.build import Program
from wordladder_tui.judge.cases import Case, Flaw
from wordladder_tui.judge.output import Transcript
from wordladder_tui.judge.process import POLL_SECONDS, GuardedProcess, Usage
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.referee import Referee
from wordladder_tui.problems.problem import UNKNOWN

FLOOR_SECONDS = 2.0
MOST_MEMORY = 512 * MEGABYTE
SANITIZED_MEMORY = 2
"""Times as much, since a sanitizer pads every object."""
OUTPUT_A_CASE, OUTPUT_A_WORD, MOST_OUTPUT = MEGABYTE // 4, 8192, 40 * MEGABYTE
SECONDS_A_PRINTED_LINE = 30e-6
_CASE_MARK = b"\x1e"


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    PASSED_EXAMPLES = "passed_examples"
    DIFFERS = "differs"
    WRONG_ANSWER = "wrong_answer"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    RUNTIME_ERROR = "runtime_error"
    COMPILE_ERROR = "compile_error"

    @property
    def is_pass(self) -> bool:
        """Nothing was found wrong."""
        return self.is_solving or self is Verdict.DIFFERS

    @property
    def is_solving(self) -> bool:
        """It passed all that there is to try."""
        return self in (Verdict.ACCEPTED, Verdict.PASSED_EXAMPLES)


@dataclass
class Run:
    cases: Sequence[Case]
    answers: list[object] = field(default_factory=list)
    flaws: list[Flaw | None] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    stopped: Verdict | None = None
    """Why the case after the last answer has none."""
    exit_code: int | None = None
    first_wrong: int | None = None
    printed: list[Transcript] = field(default_factory=lambda: [Transcript()])
    """While loading, and then for each case."""

    @property
    def passed(self) -> int:
        """How many cases came before the first that failed."""
        return len(self.answers) if self.first_wrong is None else self.first_wrong

    @property
    def verdict(self) -> Verdict:
        if self.first_wrong is not None:
            return Verdict.WRONG_ANSWER
        return self.stopped or Verdict.ACCEPTED

    def output(self, index: int) -> str:
        """What one case printed. The first also gets what loading printed."""
        start = index + 1 if index else 0
        # The learner may have printed the mark too, which must not hide a crash's message.
        stop = None if index == len(self.answers) else index + 2
        return "".join(transcript.text() for transcript in self.printed[start:stop])


def run(
    program: Program,
    cases: Sequence[Case],
    progress: Progress,
    limits: Sequence[float] = (),
    *,
    stop_when_wrong: bool = False,
    within: float = inf,
    record: Callable[[bytes], bool] | None = None,
) -> Run:
    """`limits` are the seconds allowed for each case, with 0 for the floor; `within` for all.

    `record` takes the output in the run's place, and returns False when it has had enough.
    """
    folder, recipe = program.folder, program.toolchain.recipe
    lines = (case.puzzle.as_json() for case in cases)
    (folder / "cases.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())
    (folder / "results.txt").write_bytes(b"")
    memory = MOST_MEMORY * (SANITIZED_MEMORY if "memory" in program.checks else 1)
    result, meter = Run(cases), _Meter(0, Usage(), memory)

    def take(data: bytes) -> None:
        if not record:
            _add_output(result, data)
        elif not record(data):
            result.stopped = Verdict.OUTPUT_LIMIT

    with (
        (folder / "results.txt").open("rb") as results,
        GuardedProcess(program.command, folder, recipe.env) as process,
    ):
        started = checked = system.awake_seconds()
        while not result.stopped and (data := process.read()) is not None:
            take(data)
            if system.awake_seconds() - checked < POLL_SECONDS:
                continue
            checked = system.awake_seconds()
            _read_results(result, results, program.referee)
            index = len(result.answers)
            if index == len(cases) or (stop_when_wrong and result.first_wrong is not None):
                break
            progress(say("judge.running", number=index + 1, total=len(cases)))
            usage = process.usage()
            meter = meter if meter.index == index else _Meter(index, usage, memory)
            limit = (limits[index] if limits else 0) or FLOOR_SECONDS
            limit += 0 if index else system.STARTING_SECONDS
            result.stopped = result.stopped or meter.breach(usage, result, limit)
            if checked - started > within:
                result.stopped = Verdict.TIME_LIMIT
        if not result.stopped:
            _read_results(result, results, program.referee)
        result.exit_code = process.exit_code
        # What was printed just before a stop is still in the pipe.
        take(process.read() or b"")
    if len(result.answers) < len(cases) and not result.stopped:
        starved = re.search(recipe.out_of_memory, result.output(len(result.answers)))
        result.stopped = Verdict.MEMORY_LIMIT if starved else Verdict.RUNTIME_ERROR
    return result


class _Meter:
    """What the current case has used."""

    def __init__(self, index: int, before: Usage, most_memory: int) -> None:
        self._most_memory = most_memory
        self.index, self._before, self._started = index, before, system.awake_seconds()

    def breach(self, usage: Usage, result: Run, limit: float) -> Verdict | None:
        printed = result.printed[-1]
        # The pipe may lag behind the results, so this is not always the current case.
        work = result.cases[max(len(result.printed) - 2, 0)].work
        # Code that prints the mark itself sends every case's output to the last.
        if len(result.printed) > len(result.cases):
            work = max(case.work for case in result.cases)
        if printed.size > min(OUTPUT_A_CASE + OUTPUT_A_WORD * work, MOST_OUTPUT):
            return Verdict.OUTPUT_LIMIT
        if usage.memory > self._most_memory:
            return Verdict.MEMORY_LIMIT
        limit += printed.lines * SECONDS_A_PRINTED_LINE + printed.size / MOST_OUTPUT
        wall = system.awake_seconds() - self._started
        cpu = usage.cpu_seconds - self._before.cpu_seconds
        # A busy machine must fail nobody, but code that hardly computes is asleep, not starved.
        is_starved = wall / 20 < cpu < limit and wall < 10 * limit
        if wall < limit or is_starved:
            return None
        was_filling_memory = usage.memory - self._before.memory > self._most_memory // 3
        return Verdict.MEMORY_LIMIT if was_filling_memory else Verdict.TIME_LIMIT


def _add_output(result: Run, data: bytes) -> None:
    first, *later = data.split(_CASE_MARK, max(len(result.cases) + 1 - len(result.printed), 0))
    result.printed[-1].add(first)
    for part in later:
        result.printed.append(Transcript())
        result.printed[-1].add(part)


def _read_results(result: Run, results: BinaryIO, referee: Referee) -> None:
    first, doubtful = len(result.answers), []
    for nanoseconds, text in _whole_lines(result, results):
        case, flaw = result.cases[len(result.answers)], None
        # Most answers are right, and written just as ours are.
        if case.expected is not UNKNOWN and text == msgspec.json.encode(case.expected):
            answer = case.expected
        else:
            answer, flaw = referee.read_answer(case, _decoded(text))
            doubtful += [] if flaw else [len(result.answers)]
        result.answers.append(answer)
        result.flaws.append(flaw)
        result.seconds.append(nanoseconds / 1e9)
    flaws = referee.flaws([(result.cases[at], result.answers[at]) for at in doubtful])
    for at, flaw in zip(doubtful, flaws, strict=True):
        result.flaws[at] = flaw
    if result.first_wrong is None:
        new = enumerate(result.flaws[first:], first)
        result.first_wrong = next((at for at, flaw in new if flaw and flaw.is_sure), None)


def _whole_lines(result: Run, results: BinaryIO) -> Iterator[tuple[int, bytes]]:
    results.seek(0, 1)  # Some C libraries remember the end of a file until a seek.
    while len(result.answers) < len(result.cases) and (line := results.readline(MOST_OUTPUT)):
        nanoseconds, _, text = line.strip().partition(b" ")
        if len(line) == MOST_OUTPUT:
            result.stopped = Verdict.OUTPUT_LIMIT
        elif not line.endswith(b"\n"):
            results.seek(-len(line), 1)
        elif not nanoseconds.isdigit():
            result.stopped = Verdict.COMPILE_ERROR
        else:
            yield int(nanoseconds), text
            continue
        return


def _decoded(text: bytes) -> object:
    try:
        return json.loads(text.decode(errors="replace"), parse_constant=str)
    except (ValueError, RecursionError):
        return text.decode(errors="replace")
