"""A problem folder's own Python. It runs in a guarded process, and never in the app's."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.judge.build import built, refused_if_the_system_fails
from wordladder_tui.judge.cases import Case
from wordladder_tui.judge.compiling import CompileError, run_tool
from wordladder_tui.judge.referee import Referee
from wordladder_tui.judge.runner import Run, run
from wordladder_tui.judge.toolchains import Toolchain, find_toolchain
from wordladder_tui.problems.languages import DEFAULT_CODE_LANGUAGE, code_language
from wordladder_tui.problems.problem import UNKNOWN, Problem
from wordladder_tui.problems.puzzle import Puzzle

T = TypeVar("T")

CASES, CHECKER = "cases.py", "check.py"
ASKING_SECONDS, SOLVING_SECONDS = 30, 10


class FolderError(RefusalError):
    def __init__(self, problem: Problem, file: str, fault: object) -> None:
        where = ContentError(problem.folder / file, "", " ".join(str(fault).split()))
        super().__init__(say("judge.folder_fails", fault=str(where)))


def python() -> Toolchain:
    return find_toolchain(code_language(DEFAULT_CODE_LANGUAGE))


@refused_if_the_system_fails()
def ask(referee: Referee, file: str, task: str, request: Any, kind: type[T]) -> T:
    """`task` is a function of the harness folder.py. Raises FolderError."""
    problem, toolchain = referee.problem, python()
    with tempfile.TemporaryDirectory(prefix="wordladder-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        harness = content.read("languages/python/harness/folder.py")
        (folder / "folder.py").write_text(harness, "utf-8")
        (folder / file).write_text(content.read(problem.folder / file), "utf-8")
        (folder / "request.json").write_bytes(msgspec.json.encode(request))
        command, step = (
            [toolchain.program, "-B", "folder.py", task, file],
            say("judge.making_cases"),
        )
        try:
            said = run_tool(toolchain, command, folder, referee.progress, step, ASKING_SECONDS)
            return msgspec.json.decode((folder / "reply.json").read_bytes(), type=kind)
        except CompileError:
            raise FolderError(problem, file, "it took too much time or memory") from None
        except FileNotFoundError:
            raise FolderError(problem, file, said.output[-300:]) from None
        except msgspec.DecodeError as error:
            raise FolderError(problem, file, error) from None


@refused_if_the_system_fails()
def answers_of(referee: Referee, file: str, puzzles: Sequence[Puzzle]) -> Run:
    """What one of the folder's solutions returns. The run stops where the solution fails."""
    cases = [Case(puzzle, UNKNOWN, puzzle.size) for puzzle in puzzles]
    source, progress = content.read(referee.problem.folder / file), referee.progress
    try:
        with built(python(), referee, source) as program:
            return run(program, cases, progress, [SOLVING_SECONDS] * len(cases))
    except CompileError as error:
        fault = error.reason.en if error.reason else error.output
        raise FolderError(referee.problem, file, fault) from None
