"""Fetching and installing the models."""

import shutil
from pathlib import Path

import msgspec
from huggingface_hub import hf_hub_download

from wordladder_tui.base.folders import write_atomically
from wordladder_tui.voice.conversion import convert_whisper
from wordladder_tui.voice.models import MANIFEST, File, Model, VoiceError, voice_folder


def downloaded(model: Model, file: File) -> Path:
    """A file that an interrupted set-up fetched whole is not fetched again."""
    path = _downloads(model) / file.path
    if not file.is_at(path):
        try:
            hf_hub_download(
                model.repository,
                file.path,
                revision=model.revision,
                local_dir=_downloads(model),
                force_download=path.exists(),
                token=False,
            )
        # The hub's client raises its own errors, its HTTP library's and the disk's.
        except Exception as error:
            raise VoiceError("download_failed", file=file.name, reason=error) from error
        if not file.is_at(path):
            raise VoiceError("download_damaged", file=file.name)
    return path


def found_in(folder: Path, model: Model, file: File) -> Path:
    if path := next((it for it in folder.rglob(file.name) if file.is_at(it)), None):
        return path
    raise VoiceError("model_not_in_folder", file=file.path, source=model.repository, folder=folder)


def install(model: Model, sources: dict[str, Path]) -> None:
    """`sources` gives a checked copy of each file, by name."""
    shutil.rmtree(model.folder, ignore_errors=True)
    model.folder.mkdir(parents=True)
    if model.kind == "recognizer":
        convert_whisper(sources, model.folder)
    else:
        for name, source in sources.items():
            shutil.copyfile(source, model.folder / name)
    made = [File.of(it) for it in model.folder.iterdir()]
    write_atomically(model.folder / MANIFEST, msgspec.json.encode(made))
    shutil.rmtree(_downloads(model), ignore_errors=True)


def _downloads(model: Model) -> Path:
    return voice_folder() / "downloads" / model.id
