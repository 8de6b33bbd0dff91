from pathlib import Path

import pytest

from tests.catalogue import PROBLEMS, SEARCHES
from wordladder_tui.base.content import ContentError
from wordladder_tui.lesson.script import script_of
from wordladder_tui.listening.terms import forms
from wordladder_tui.listening.topics import known_topics, topics_in
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language

each_problem = pytest.mark.parametrize("problem", [it.id for it in SEARCHES])


def clarify_lines(problem):
    return script_of(load_problem(problem), code_language("python"))["clarify"].lines


def topics(text, problem="word-ladder"):
    return topics_in(text, load_problem(problem), clarify_lines(problem))


def ids(text, problem="word-ladder"):
    return [it.id for it in topics(text, problem)]


def test_labelled_questions_keep_their_topics():
    rows = Path(__file__).with_name("questions.txt").read_text(encoding="utf-8").splitlines()
    labelled = [row.split(" | ") for row in rows[1:]]
    found = [(text, topic, ids(text, problem) or ["-"]) for problem, topic, text in labelled]
    assert [it for it in found if it[2] != [it[1]]] == []


@each_problem
def test_each_example_is_on_its_own_topic(problem):
    for topic in known_topics(load_problem(problem)):
        assert topic.examples
        for example in topic.examples:
            assert ids(example, problem) == [topic.id], example


@each_problem
def test_each_question_of_the_script_leads_to_its_line(problem):
    for line in clarify_lines(problem):
        assert [it.line for it in topics("So, " + line.text.en, problem)] == [line]


@each_problem
def test_no_reply_depends_on_which_way_the_question_was_put(problem):
    openings = {it.reply.en.split()[0].strip(",.") for it in known_topics(load_problem(problem))}
    assert openings.isdisjoint({"Yes", "No"})


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("word-ladder", "0"),
        ("word-ladder-ii", "an empty list"),
        ("gene-mutation", "-1"),
        ("open-the-lock", "-1"),
    ],
)
def test_a_reply_has_the_answer_of_its_own_problem(problem, answer):
    [topic] = topics("What if there is no path?", problem)
    assert topic.reply.en.endswith(f"return {answer}.")


def test_each_question_in_a_text_counts_once():
    text = "Is it all lowercase, and are they the same length? Is it case sensitive?"
    assert ids(text) == ["alphabet", "equal-lengths"]


def test_a_question_may_lean_on_its_neighbour():
    assert ids("About the input. Can I modify it?") == ["modify-input"]
    assert ids("What if the end word is missing? What do I return?") == ["end-unlisted"]


def test_empty_text_has_no_topic():
    assert ids("") == []


@pytest.mark.parametrize("written", ["BEGIN + NOSUCH", "BEGIN + the", "can't/may go"])
def test_a_broken_form_names_its_file_and_key(written):
    with pytest.raises(ContentError, match=r"content/some\.toml: topic: "):
        forms(written, "some.toml", "topic")


def test_a_second_question_may_lean_on_the_first():
    asked = "Can the grid be empty? How big can it be?"
    assert ids(asked, "number-of-islands") == ["empty", "size"]


def test_every_scripts_own_question_gets_its_own_reply():
    for problem in PROBLEMS:
        for line in (it for it in clarify_lines(problem.id) if it.reply):
            assert line in [
                it.line for it in topics_in(line.text.en, problem, clarify_lines(problem.id))
            ], line.id
