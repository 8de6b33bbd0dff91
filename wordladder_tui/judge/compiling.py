"""One run of a compiler."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.judge.output import Transcript
from wordladder_tui.judge.process import GuardedProcess
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.toolchains import Toolchain

BUILD_SECONDS = 180
BUILD_MEMORY = 3 << 30


class CompileError(Exception):
    def __init__(self, output: str = "", reason: Phrase | None = None) -> None:
        self.output, self.reason = output, reason


class Compiled(NamedTuple):
    succeeded: bool
    output: str


def run_tool(
    toolchain: Toolchain,
    command: Sequence[str],
    folder: Path,
    progress: Progress,
    step: Phrase,
    seconds: float = BUILD_SECONDS,
) -> Compiled:
    """Run a command under the limits of a build. An empty command succeeds."""
    if not command:
        return Compiled(True, "")
    transcript, deadline = Transcript(), system.awake_seconds() + seconds
    # MinGW's linker cannot open its own temporary files under a user name in Chinese.
    env = toolchain.recipe.env | dict.fromkeys(("TMP", "TEMP"), system.plain_path(folder))
    with GuardedProcess(command, folder, env) as process:
        while (data := process.read()) is not None:
            transcript.add(data)
            progress(step)
            if system.awake_seconds() > deadline or process.usage().memory > BUILD_MEMORY:
                raise CompileError(transcript.text(), say("judge.build_stopped"))
    if process.exit_code == 0:
        return Compiled(True, transcript.text())
    return Compiled(False, transcript.text() or f"exit {process.exit_code}")
