import json
import subprocess

import pytest

from tests.puzzles import HIT_COG, WORDS, diamonds


def test_json_from_a_windows_file(command, tmp_path):
    file = tmp_path / "單字.txt"
    file.write_bytes(("\ufeff" + "\r\n".join([*WORDS, "it's", "longer"])).encode())
    done = command("solve", "HIT", "cog", "--words", file, "--json", "--lang", "en")
    assert json.loads(done.stdout) == {
        "answer": 5,
        "path": ["hit", "hot", "dot", "dog", "cog"],
        "path_count": 2,
        "reason": None,
    }
    assert done.stderr == "wordladder-tui: 1 entry was not usable. 1 word has a different length.\n"


def test_text_shows_the_ladder_and_layers_in_the_chosen_language(command):
    arguments = ["solve", "--case", "-", "--strategy", "buckets"]
    text = command("--lang", "zh-TW", *arguments, stdin=json.dumps(HIT_COG.as_case())).stdout
    assert "hit → hot → dot → dog → cog" in text
    assert "3  dot lot" in text
    assert "5 個單字" in text
    assert "words" not in text


def test_no_ladder_is_not_an_error(command):
    done = command("solve", "hit", "cog", "--words", "-", stdin="hot")
    assert done.returncode == 0
    assert "doesn't have cog" in done.stdout


def test_the_built_in_dictionary(command):
    result = json.loads(command("solve", "cold", "warm", "--json", "--all").stdout)
    assert result["answer"] == 5
    assert len(result["paths"]) == result["path_count"] > 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hit"], "BEGIN and END"),
        (["hit", "cogs"], "differ in length"),
        (["h\x1b[2Jt", "cog"], "h\\x1b[2Jt"),
        (["hit", "cog", "--words", "no file"], "no such file"),
        (["hit", "cog", "--words", "no\nfile"], "no\\nfile"),
        (["hit", "cog", "--words", "."], "cannot be read"),
        (["hit", "cog", "--words", "-"], "is empty"),
        (["hit", "cog", "--case", "-"], "leave out"),
        (["hit", "cog", "--strategy", "dfs"], "--strategy"),
    ],
)
def test_bad_input_is_exit_2_and_one_line(command, arguments, cause):
    done = command("solve", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("extra", [[], ["--json"]])
def test_all_streams_and_stops_quietly_when_the_pipe_closes(program, tmp_path, extra):
    case = tmp_path / "case.json"
    case.write_text(json.dumps(diamonds(30).as_case()))
    arguments = [program, "solve", "--case", case, "--all", *extra]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"b" * 60 in process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_help_and_version(command):
    assert "solve" in command("--help").stdout
    assert command("--version").stdout.startswith("wordladder-tui, version ")
