import json
import os
import shutil
from contextlib import closing

import msgspec
import pytest

from tests.sound_server import MODELS, SoundServer, what_is_missing
from tests.ui.conftest import open_app  # noqa: F401
from wordladder_tui.voice.models import CHOICE, MANIFEST, File, models


def need(missing):
    if missing:
        assert not os.environ.get("REQUIRE_TOOLCHAINS"), f"{missing} is required"
        pytest.skip(f"needs {missing}")


def install_steady_voices(folder):
    """Piper says a text differently each time, so a test would be misheard now and then."""
    others = shutil.ignore_patterns("whisper-*", CHOICE)
    shutil.copytree(MODELS.resolve(), folder, copy_function=os.symlink, ignore=others)
    for voice in (folder / it.id for it in models("voice")):
        (path,) = voice.glob("*.onnx.json")
        config = json.loads(path.read_bytes())
        config["inference"] |= {"noise_scale": 0, "noise_w": 0}
        # The tests wait for all that the interviewer says.
        config["inference"] |= {"length_scale": 0.7} if voice.name == "john" else {}
        manifest = msgspec.json.decode((voice / MANIFEST).read_bytes(), type=list[File])
        # Both are links to the real models, which must not be written through.
        path.unlink()
        (voice / MANIFEST).unlink()
        path.write_text(json.dumps(config), "utf-8")
        files = [File.of(path) if it.name == path.name else it for it in manifest]
        (voice / MANIFEST).write_bytes(msgspec.json.encode(files))


@pytest.fixture
def spoken(home):
    """Installs the voice, and gives the sounds of a text."""
    need(what_is_missing(with_server=False))
    install_steady_voices(home / "voice")
    from wordladder_tui.voice.synthesis import synthesize

    return lambda text, **options: list(synthesize(text, **options))


@pytest.fixture
def server(spoken, monkeypatch):
    need(what_is_missing(with_server=True))
    with closing(SoundServer()) as started:
        monkeypatch.setenv("PULSE_SERVER", started.env["PULSE_SERVER"])
        yield started
