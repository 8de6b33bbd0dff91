"""One run of a compiler."""

from collections.abc import Sequence
from pathlib import Path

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


def complaint_of(
    toolchain: Toolchain, command: Sequence[str], folder: Path, progress: Progress, step: Phrase
) -> str | None:
    """What a failed command printed. None if it succeeded, or if there is no command."""
    if not command:
        return None
    transcript, deadline = Transcript(), system.awake_seconds() + BUILD_SECONDS
    with GuardedProcess(command, folder, toolchain.recipe.env) as process:
        while (data := process.read()) is not None:
            transcript.add(data)
            progress(step)
            if system.awake_seconds() > deadline or process.usage().memory > BUILD_MEMORY:
                raise CompileError(transcript.text(), say("judge.build_stopped"))
    return None if process.exit_code == 0 else transcript.text() or f"exit {process.exit_code}"
