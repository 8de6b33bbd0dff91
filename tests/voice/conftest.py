import os
from contextlib import closing

import pytest

from tests.sound_server import MODELS, SoundServer, what_is_missing
from tests.ui.conftest import open_app  # noqa: F401


def need(missing):
    if missing:
        assert not os.environ.get("REQUIRE_TOOLCHAINS"), f"{missing} is required"
        pytest.skip(f"needs {missing}")


@pytest.fixture
def spoken(home):
    """Installs the voice, and gives the sounds of a text."""
    need(what_is_missing(with_server=False))
    (home / "voice").symlink_to(MODELS)
    from wordladder_tui.voice.synthesis import synthesize

    return lambda text, **options: list(synthesize(text, **options))


@pytest.fixture
def server(spoken, monkeypatch):
    need(what_is_missing(with_server=True))
    with closing(SoundServer()) as started:
        monkeypatch.setenv("PULSE_SERVER", started.env["PULSE_SERVER"])
        yield started
