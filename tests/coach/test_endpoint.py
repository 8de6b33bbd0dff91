"""Servers that fail, and where the key goes."""

import json
import sys
from asyncio import run

import pytest

from tests.coach.server import SILENCE, ChatServer, Raw, hearing, ruling
from tests.terminal import Terminal
from wordladder_tui.coach.endpoint import KEY_VARIABLE
from wordladder_tui.coach.exam import items
from wordladder_tui.meaning.claim import Claim

LINE = Claim(("The trade-off is more memory for less time.",))
SAID = "We pay some extra room, but it become quick."
RIGHT = ruling("right", "pay some extra room")


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        (SILENCE, "too long"),
        (Raw(429, '[{"error": "slow down"}]'), "too many"),
        (Raw(401, "sk-secret is wrong"), "refused"),
        (Raw(500), "500"),
        (Raw(200, "<html>"), "could not be used"),
        (Raw(200, '{"choices": []}'), "could not be used"),
        (None, "could not be used"),
        ("", "could not be used"),
        ('{"verdict": "right", "quo', "could not be used"),
        ("Sure! Here is a poem about queues.", "could not be used"),
        pytest.param("la " * 200_000, "could not be used", id="endless"),
    ],
)
def test_trouble_is_told_once_and_the_rules_go_on(coached, reply, told):
    listener = coached(reply, seconds=0.5 if reply is SILENCE else 20)
    assert [run(listener.rule_on(LINE, SAID)).outcome for _ in range(2)] == ["unsure"] * 2
    (trouble,) = listener.troubles
    assert told in trouble.en
    assert "sk-secret" not in trouble.en


def test_a_server_that_failed_is_not_waited_for_again(coached):
    listener = coached(Raw(429))
    for _ in range(3):
        run(listener.rule_on(LINE, SAID))
    assert len(listener.server.requests) == 1


def test_json_is_found_behind_thinking_and_without_a_schema(coached):
    replies = iter([Raw(400), f"<think>{{hm}}</think>```json\n{json.dumps(RIGHT)}\n```"])
    listener = coached(lambda _: next(replies))
    assert run(listener.rule_on(LINE, SAID)).outcome == "right"
    assert [*listener.server.requests[-1][1]] == ["model", "messages"]


def test_the_key_goes_to_that_host_alone(coached, monkeypatch):
    with ChatServer(lambda _: RIGHT) as other:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, other.url.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv(KEY_VARIABLE, "sk-ours")
        monkeypatch.setenv("OPENAI_API_KEY", "sk-theirs")
        listener = coached(Raw(307, location=f"{other.url}/chat/completions"))
        assert run(listener.rule_on(LINE, SAID)).outcome == "unsure"
    assert other.requests == []
    assert listener.server.requests[0][0]["Authorization"] == "Bearer sk-ours"


@pytest.mark.parametrize(
    ("url", "told"),
    [
        ("http://coach.invalid/v1", "plain HTTP"),
        ("https://me:sk-x@coach.invalid/v1", "no password"),
        ("https://coach.invalid/v1?key=sk-x", "no password"),
        ("localhost:11434", "must look like"),
        ("http://localhost:port/v1", "must look like"),
    ],
)
def test_set_up_refuses_an_address_that_would_leak(command, monkeypatch, url, told):
    monkeypatch.setenv(KEY_VARIABLE, "sk-ours")
    done = command("coach", "setup", "--url", url, "--model", "m")
    assert (done.returncode, told in done.stderr) == (2, True)
    assert command("coach", "test").returncode == 2


def knowing(given):
    said = given["learner"]
    is_right = next(item.is_right for item in items() if item.said == said)
    if "model_line" in given:
        return ruling("right" if is_right else "wrong", said)
    return hearing(false_quote="" if is_right else said)


@pytest.mark.parametrize(
    ("reply_to", "code"), [(knowing, 0), (lambda given: ruling("right", given["learner"]), 1)]
)
def test_only_a_model_that_knows_passes(command, home, monkeypatch, reply_to, code):
    monkeypatch.setenv(KEY_VARIABLE, "sk-ours")
    with ChatServer(reply_to) as server:
        assert server.url in command("coach", "setup", "--url", server.url, "--model", "m").stdout
        assert server.requests == []
        assert command("coach", "test").returncode == code
    assert not any(b"sk-ours" in file.read_bytes() for file in home.glob("progress*"))
    assert command("coach", "off").returncode == 0
    assert command("coach", "test").returncode == 2


WATCHED = """
import os, sys
def watch(event, _):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        os._exit(9)
sys.addaudithook(watch)
from wordladder_tui.cli.main import main
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminal")
def test_with_no_coach_the_app_opens_no_connection():
    with Terminal([sys.executable, "-c", WATCHED]) as terminal:
        terminal.wait_for("ladderLength")
        terminal.send("i\r")
        terminal.wait_for("45")
        terminal.send("\r")
        terminal.wait_for("1/10")
        terminal.send("We need find shortest path. Is it lowercase only?\r")
        terminal.wait_for("Interviewer")
        terminal.send("\x0e")
        terminal.wait_for("2/10")
        terminal.send("\x11")
        assert terminal.finish() == 0
