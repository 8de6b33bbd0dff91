"""What the commands printed on release, they still print."""

import json
import re
from pathlib import Path

import pytest


def frozen(name):
    return json.loads(Path(__file__).with_name(name).read_text("utf-8"))


def keys_in(value, prefix=""):
    if isinstance(value, list):
        for inner in value:
            yield from keys_in(inner, prefix)
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield prefix + name
            yield from keys_in(inner, f"{prefix}{name}.")


@pytest.mark.parametrize("run", frozen("json_keys.json"), ids=lambda run: run["command"])
def test_every_json_key_and_exit_code_remains(released_home, command, monkeypatch, tmp_path, run):
    monkeypatch.chdir(tmp_path)
    Path("solution.py").write_text(run.get("source", ""), "utf-8")
    result = command(*run["command"].split())
    assert result.returncode == run["exit_code"]
    assert set(run["keys"]) <= set(keys_in(json.loads(result.stdout)))


@pytest.mark.parametrize("problem", frozen("line_ids.json"))
def test_every_line_id_remains(command, problem):
    notes = command("script", "--problem", problem, "--format", "anki").stdout.splitlines()
    guids = (note.split("\t")[0].removeprefix("wordladder-tui/") for note in notes)
    ids = {re.sub(r"(?<=/dry-run)\..*|@.*", "", guid) for guid in guids}
    assert set(frozen("line_ids.json")[problem]) - ids == set()


def test_progress_has_the_ratings_and_the_attempts(released_home, command):
    progress = json.loads(command("progress", "--json").stdout)
    assert (progress["reviews"], progress["interview_date"]) == (7, "2030-03-18")
    seen = {stage["id"]: stage["seen"] for stage in progress["stages"] if stage["seen"]}
    assert seen == {"restate": 4, "dry-run": 1, "stuck": 1}
    keys = ["problem", "kind", "ended", "seconds", "hints", "solved"]
    assert [[attempt[key] for key in keys] for attempt in progress["attempts"]] == [
        ["word-ladder", "practice", "2030-03-04T19:03:53+00:00", 233, 2, True],
        ["word-ladder", "interview", "2030-03-04T19:25:13+00:00", 1115, 1, True],
    ]
