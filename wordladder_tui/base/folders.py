"""Where files go, and how one is written without ever being half there."""

import os
import tempfile
from pathlib import Path

import platformdirs

from wordladder_tui.base.system import system

APP_NAME = "wordladder-tui"


def data_folder() -> Path:
    chosen = os.environ.get("WORDLADDER_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path(APP_NAME)


def cache_folder() -> Path:
    if os.environ.get("WORDLADDER_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path(APP_NAME)


def write_atomically(path: Path, data: bytes) -> None:
    """A link stays a link, and a file that exists keeps its mode.

    A hard link, and a file that Windows will not replace, are written in place. The new text is
    whole in a file beside it meanwhile.
    """
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    has_other_names = path.exists() and path.stat().st_nlink > 1
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        if has_other_names or not system.replace_file(Path(name), path):
            _overwrite(path, data)
    finally:
        Path(name).unlink(missing_ok=True)


def _overwrite(path: Path, data: bytes) -> None:
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())
