import hashlib
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from wordladder_tui.base.strings import explain
from wordladder_tui.voice.models import (
    File,
    Model,
    VoiceError,
    best_that_keeps_up,
    choose_recognizer,
    models,
    recognizer,
)

hub = pytest.importorskip("huggingface_hub", reason="needs the voice extra")
setup = pytest.importorskip("wordladder_tui.voice.setup", reason="needs the voice extra")

DATA = b"weights" * 100
FILE = File("en/tiny.onnx", len(DATA), hashlib.sha256(DATA).hexdigest())
MODEL = Model("voice", "some/voices", "0" * 40, (FILE,), id="tiny")


@pytest.fixture
def served(monkeypatch):
    """What a hub on this machine sends. None is an error."""
    served = {"data": DATA}

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_response(200 if served["data"] else 403)
            self.send_header("X-Repo-Commit", MODEL.revision)
            self.send_header("ETag", "tag")
            self.send_header("Content-Length", len(served["data"] or b""))
            self.end_headers()

        def do_GET(self):
            self.do_HEAD()
            self.wfile.write(served["data"] or b"")

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        Thread(target=server.serve_forever).start()
        address = f"http://127.0.0.1:{server.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(hub.constants, "ENDPOINT", address)
        monkeypatch.setattr(hub.constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield served
        server.shutdown()


def test_a_failed_or_damaged_download_is_put_right_by_the_next(served):
    for data, cause in [(None, "download_failed"), (DATA[::-1], "download_damaged")]:
        served["data"] = data
        with pytest.raises(VoiceError) as caught:
            setup.downloaded(MODEL, FILE)
        assert caught.value.cause == cause
        assert re.search("starts over|anew", explain(caught.value).en)
    served["data"] = DATA
    setup.downloaded(MODEL, FILE)
    served["data"] = None
    setup.install(MODEL, {FILE.name: setup.downloaded(MODEL, FILE)})
    assert MODEL.is_installed(thoroughly=True)
    (MODEL.folder / FILE.name).write_bytes(DATA[::-1])
    assert not MODEL.is_installed(thoroughly=True)


def test_a_folder_gives_only_an_intact_file(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / FILE.name).write_bytes(DATA[:-1])
    with pytest.raises(VoiceError, match="not in folder"):
        setup.found_in(tmp_path, MODEL, FILE)
    (tmp_path / "a" / FILE.name).write_bytes(DATA)
    assert setup.found_in(tmp_path, MODEL, FILE).parent.name == "a"


def test_the_best_model_that_keeps_up_is_recommended_and_a_choice_is_kept():
    base, small, turbo = models("recognizer")
    assert [best_that_keeps_up(base, it) for it in (0.9, 0.2, 0.05, 0.01)] == [
        base,
        base,
        small,
        turbo,
    ]
    assert (best_that_keeps_up(small, 0.4), recognizer()) == (base, base)
    choose_recognizer(small)
    assert recognizer() == small
