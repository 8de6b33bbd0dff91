import csv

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
    assert html.count("<h2>") == 14
    assert "<em>" not in html


def test_anki_notes_have_a_header_and_unique_stable_ids(command):
    rows = command("script", "--format", "anki").stdout.splitlines()
    assert {"#separator:tab", "#guid column:1"} <= set(rows[:6])
    notes = list(csv.reader(rows[6:], delimiter="\t"))
    assert {len(note) for note in notes} == {4}
    assert len({note[0] for note in notes}) == len(notes) > 80
    assert notes[0][0] == "wordladder-tui/opening.greeting"
    tags = {note[0].removeprefix("wordladder-tui/"): note[3] for note in notes}
    assert tags["opening.greeting"] == "word-ladder opening"
    assert tags["restate.move"] == "word-ladder restate core"
    assert tags["cheat-sheet.move"] == "word-ladder cheat-sheet not-drilled"


def test_core_lines_have_a_star_and_text_has_the_ids_that_check_takes(command):
    text = command("script", "--stage", "approach", "--lang", "en").stdout
    assert "★ core" in text
    assert " 3. [approach.prune]\n" in text
    assert " 4. ★ [restate.plan]\n    Every move costs the same" in text
    assert "2. ★ So we have" in command("script", "--format", "markdown").stdout
    assert "wordladder-tui script" in command("check", "--line", "nope", "Hello").stderr
