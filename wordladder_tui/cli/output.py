"""Writing a command's result to the file that `--output` names."""

from pathlib import Path

import click

from wordladder_tui.base.errors import InputError


def deliver(text: str, output: Path | None) -> None:
    """To the file as UTF-8, whatever the system's own encoding, or else to standard output."""
    if output:
        save(output, text.encode())
    else:
        click.echo(text, nl=False)


def save(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise InputError("not_written", file=path, reason=error.strerror) from None
