import csv

import pytest
from markdown_it import MarkdownIt


def test_one_stage_as_text(command):
    text = command("script", "--stage", "complexity", "--lang", "en").stdout
    assert "Say: The space complexity is O of N times L," in text
    assert "Restate" not in text
    done = command("script", "--stage", "nope")
    assert done.returncode == 2
    assert "restate" in done.stderr


def test_markdown_keeps_notation_as_text(command):
    html = MarkdownIt().render(command("script", "--format", "markdown").stdout)
    assert html.count("h*t") == 2
    assert html.count("<h2>") == 15
    assert "<em>" not in html


def test_anki_notes_have_a_header_and_unique_stable_ids(command):
    rows = command("script", "--format", "anki").stdout.splitlines()
    assert {"#separator:tab", "#guid column:1"} <= set(rows[:5])
    notes = list(csv.reader(rows[5:], delimiter="\t"))
    assert {len(note) for note in notes} == {3}
    assert len({note[0] for note in notes}) == len(notes) > 80
    assert notes[0][0] == "wordladder-tui/opening.greeting"
    assert not any("@" in note[0] for note in notes)


@pytest.mark.parametrize("export", ["script", "script --format anki", "progress"])
def test_output_is_utf_8_whatever_the_systems_encoding(command, tmp_path, monkeypatch, export):
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    assert command(*export.split(), "--output", tmp_path / "out").stdout == ""
    written = (tmp_path / "out").read_bytes().decode("utf-8")
    assert written == command(*export.split()).stdout
    assert not written.isascii()


def test_a_package_needs_a_file_that_can_be_written(command, tmp_path):
    for options, cause in [([], "needs --output"), (["--output", tmp_path], "cannot be written")]:
        done = command("script", "--format", "apkg", *options)
        assert (done.returncode, cause in done.stderr, done.stderr.count("\n")) == (2, True, 1)


def test_core_lines_have_a_star_and_text_has_the_ids_that_check_takes(command):
    text = command("script", "--stage", "approach", "--lang", "en").stdout
    assert "★ core" in text
    assert " 4. [approach.prune]\n" in text
    assert " 5. ★ [restate.plan]\n    Every move costs the same" in text
    assert "2. ★ So we have" in command("script", "--format", "markdown").stdout
    assert "wordladder-tui script" in command("check", "--line", "nope", "Hello").stderr
