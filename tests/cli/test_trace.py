import json

from tests.judge.samples import edited_reference


def test_json_has_the_steps_the_order_and_an_observation(command, tmp_path):
    file = tmp_path / "solution.py"
    file.write_text(edited_reference("python", [("ascii_lowercase:", "ascii_lowercase[:18]:")]))
    case = '{"beginWord": "gn", "endWord": "gs", "wordList": ["gs"]}'
    done = command("trace", file, "--case", "-", "--json", "--lang", "en", stdin=case)
    found = json.loads(done.stdout)
    assert (done.returncode, found["answer"], found["order"]) == (0, 0, ["gn"])
    assert found["observation"] == "gs is one move from gn, but was never queued."
    assert found["steps"][0]["line"] == 7
    assert found["steps"][0]["variables"]["words"] == ["gs"]


def test_the_first_example_is_the_default(command, tmp_path):
    file = tmp_path / "solution.py"
    file.write_text(edited_reference("python", []))
    assert "hit hot dot lot dog log cog" in command("trace", file).stdout


def test_code_that_does_not_build_is_said_so(command, tmp_path):
    file = tmp_path / "solution.py"
    file.write_text("def ladderLength(:")
    done = command("trace", file, "--json")
    assert (done.returncode, json.loads(done.stdout)["steps"]) == (1, [])
    assert "does not build" in done.stderr
