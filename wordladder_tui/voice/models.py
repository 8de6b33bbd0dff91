"""Which models the voice needs, where they live, and whether they are there."""

import hashlib
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.folders import data_folder, write_atomically
from wordladder_tui.base.system import SYSTEM

_LIBRARIES = ("faster_whisper", "piper", "miniaudio", "safetensors")
MANIFEST, CHOICE = "manifest.json", "recognizer.txt"
KEEPS_UP = 0.25
"""The most of an answer's length that recognizing it may take."""


class VoiceError(InputError):
    """The voice cannot do it. Typing always can."""


class File(Struct, frozen=True, forbid_unknown_fields=True):
    path: str
    size: int
    sha256: str

    @staticmethod
    def of(path: Path) -> "File":
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return File(path.name, path.stat().st_size, digest)

    @property
    def name(self) -> str:
        return Path(self.path).name

    def is_at(self, path: Path, *, thoroughly: bool = True) -> bool:
        same_size = path.is_file() and path.stat().st_size == self.size
        return same_size and (not thoroughly or File.of(path).sha256 == self.sha256)


class Model(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["recognizer", "voice"]
    repository: str
    revision: str
    files: tuple[File, ...]
    name: str = ""
    """A recognizer's, as `voice setup --model` takes it."""
    work: float = 1
    beam: int = 1
    id: str = ""

    @property
    def megabytes(self) -> int:
        return round(sum(file.size for file in self.files) / 1e6)

    @property
    def folder(self) -> Path:
        return voice_folder() / self.id

    def is_installed(self, *, thoroughly: bool = False) -> bool:
        """The manifest is written last, and lists the files as they were made here."""
        try:
            files = msgspec.json.decode((self.folder / MANIFEST).read_bytes(), type=list[File])
        except (OSError, msgspec.DecodeError):
            return False
        return all(it.is_at(self.folder / it.path, thoroughly=thoroughly) for it in files)

    @contextmanager
    def loading(self) -> Iterator[Path]:
        try:
            yield self.folder
        # Each runtime has errors of its own for a file that it cannot read.
        except Exception as error:
            raise VoiceError("voice_damaged", model=self.id) from error


def voice_folder() -> Path:
    return data_folder() / "voice"


@cache
def models(kind: str | None = None) -> list[Model]:
    table = content.load_table("voice/models.toml", Model)
    return [structs.replace(it, id=name) for name, it in table.items() if kind in (None, it.kind)]


def recognizer() -> Model:
    """The one that was last set up, or else the quickest."""
    choice = voice_folder() / CHOICE
    name = choice.read_bytes().strip() if choice.is_file() else b""
    known = models("recognizer")
    return next((model for model in known if model.name.encode() == name), known[0])


def choose_recognizer(model: Model) -> None:
    write_atomically(voice_folder() / CHOICE, model.name.encode())


def models_in_use() -> list[Model]:
    return [recognizer(), *models("voice")]


def best_that_keeps_up(timed: Model, share: float) -> Model:
    """`share` is the time that the `timed` recognizer took, over the length of the speech."""
    quickest, *others = models("recognizer")
    return [quickest, *(it for it in others if share * it.work / timed.work <= KEEPS_UP)][-1]


def require_extra() -> None:
    if not all(map(find_spec, _LIBRARIES)):
        # ONNX Runtime dropped Intel Macs before it took up Python 3.14.
        is_intel_mac = SYSTEM == "macos" and platform.machine() == "x86_64"
        is_out_of_reach = is_intel_mac and sys.version_info >= (3, 14)
        raise VoiceError("voice_intel_mac" if is_out_of_reach else "voice_no_extra")


def require_voice() -> None:
    require_extra()
    if not all(it.is_installed() for it in models_in_use()):
        raise VoiceError("voice_no_models")


def has_voice() -> bool:
    try:
        require_voice()
    except VoiceError:
        return False
    return True
