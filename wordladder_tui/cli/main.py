"""The `wordladder-tui` command."""

import gc
import io
import os
import sys

from wordladder_tui.base.content import ContentError
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import explain
from wordladder_tui.base.system import system
from wordladder_tui.base.text import printable
from wordladder_tui.cli.shared import Shared, complain

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
OBJECTS_A_COLLECTION = 100_000
"""Starting up or a long paste makes many objects and little garbage. Python's default is 700."""


def main() -> None:
    gc.set_threshold(OBJECTS_A_COLLECTION)
    # A count of ladders can be longer than Python prints by default.
    sys.set_int_max_str_digits(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(run(sys.argv[1:]))
    except ContentError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        if not system.is_closed_pipe(error):
            raise
        # Python flushes once more at exit, and would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(PIPE_CLOSED)
    finally:
        # Python's last collection would visit every object, only for the process to end.
        gc.freeze()


def run(arguments: list[str]) -> int:
    shared = Shared()
    try:
        if arguments:
            return _run_command(shared, arguments)
        # With nothing to parse, the launch is spared the loading of click.
        from wordladder_tui.cli.launch import launch

        return launch(shared)
    except InputError as error:
        shared.warn(explain(error))
    except RefusalError as error:
        shared.warn(error.reason)
    return BAD_INPUT


def _run_command(shared: Shared, arguments: list[str]) -> int:
    import click

    # Imported here because the help texts are content, which may be broken.
    from wordladder_tui.cli.commands import command_line

    try:
        with command_line.make_context("wordladder-tui", arguments, obj=shared) as context:
            return command_line.invoke(context) or 0
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        # click words its own errors, in English only.
        complain(printable(error.format_message()))
        return BAD_INPUT
