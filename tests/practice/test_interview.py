import pytest

from wordladder_tui.lesson.problems import all_problems
from wordladder_tui.practice.interview import Interview, Record, rounds


def interview(problem="word-ladder"):
    return Interview(Record(problem, "python", 20, 1, 0), lambda: 0)


@pytest.mark.parametrize(
    ("question", "meant"),
    [
        ("is endWord always in the list?", "end-unlisted"),
        ("What if there's no path?", "end-unlisted"),
        ("are the words all the same length", "lengths"),
        ("Is it lower case only?", "alphabet"),
        ("do I count the first word", "begin-counts"),
        ("Are the words unique?", "duplicates"),
        ("how many words are there at most", "size"),
        ("Can start equal end?", "equal-ends"),
        ("Can beginWord and endWord be the same?", "equal-ends"),
        ("Do I return the path or just the length?", "result"),
        ("Can the list be empty?", "size"),
        ("What is the weather like?", None),
    ],
)
def test_the_interviewer_understands_a_question_in_other_words(question, meant):
    line = interview().ask(question)
    assert (line and line.id.rpartition(".")[2]) == meant


@pytest.mark.parametrize("problem", all_problems(), ids=lambda it: it.id)
def test_each_model_question_is_understood_when_reworded_slightly(problem):
    mock = interview(problem.id)
    for line in mock.script["clarify"].lines:
        assert mock.ask("So, " + line.text.en) == line


def test_the_stages_share_out_the_whole_time():
    assert sum(it.share for it in rounds().values()) == 100
