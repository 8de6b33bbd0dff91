"""Writing a command's result to the file that `--output` names."""

from pathlib import Path

from wordladder_tui.base.errors import InputError


def save(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise InputError("not_written", file=path, reason=error.strerror) from None
