import json

import pytest


@pytest.mark.parametrize(
    ("text", "verdict", "notes"),
    [
        ("Every new word must in the list", "right", ["must be"]),
        ("No new word is in the list", "unsure", []),
        ("[b]hm[/b]", "unsure", []),
    ],
)
def test_every_verdict_exits_0(command, home, text, verdict, notes):
    done = command("check", "--line", "restate.listed", text, "--json")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["verdict"], bool(answer["reason"])) == (0, verdict, True)
    assert [note["better"] for note in answer["grammar"]] == notes
    assert not (home / "progress.sqlite").exists()


def test_the_line_is_the_chosen_problems(command):
    arguments = (
        "check",
        "--line",
        "code.none",
        "If the queue runs out, there is no path, so I return -1.",
    )
    assert command(*arguments).stdout.startswith("Wrong. You said “-1”")
    assert command(*arguments, "--problem", "gene-mutation").stdout.startswith("Right.")


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        ("restate.list", "Hello", "restate.listed"),
        ("restate.listed", " ", "empty"),
        ("restate.listed", "a" * 5001, "5,000"),
    ],
)
def test_bad_input_exits_2_with_the_cause(command, line, text, cause):
    done = command("check", "--line", line, text)
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)


def test_a_free_answer_against_a_stage(command):
    said = "We change one letter at a time. If there is no path we return minus one."
    answer = json.loads(command("check", "--stage", "restate", said, "--json").stdout)
    assert ("restate.move" in answer["covered"], "restate.listed" in answer["missed"]) == (
        True,
        True,
    )
    assert (len(answer["wrong"]), "?" in answer["next_question"]) == (1, True)


@pytest.mark.parametrize(
    ("text", "topic"), [("Can the list have duplicates?", "duplicates"), ("Bananas?", None)]
)
def test_a_clarifying_question(command, text, topic):
    answer = json.loads(command("check", "--stage", "clarify", text, "--json").stdout)
    assert (answer["topic"], answer["reply"] is None) == (topic, topic is None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [([], "--line"), (["--line", "a", "--stage", "b"], "--stage"), (["--stage", "x"], "approach")],
)
def test_it_needs_one_line_or_one_stage(command, options, cause):
    done = command("check", *options, "Hello")
    assert (done.returncode, cause in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("text", "repaired"), [("It use a queue", "It uses a queue"), ("It uses a queue", None)]
)
def test_english_alone_is_repaired(command, text, repaired):
    answer = json.loads(command("check", "--english", text, "--json").stdout)
    assert (answer["repaired"], len(answer["grammar"])) == (repaired, int(bool(repaired)))
