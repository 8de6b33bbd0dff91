import pytest
from msgspec import structs

from wordladder_tui.lesson.listings import code_language
from wordladder_tui.lesson.problems import all_problems, load_problem
from wordladder_tui.practice.mock.agenda import new_record
from wordladder_tui.practice.mock.mock import Mock
from wordladder_tui.practice.timer import Clock

# Part of the reply, with the questions that should get it.
REPLIES = {
    "word-ladder": {
        "Return 0 if": [
            "is endWord always in the list?",
            "What if there's no path?",
            "If cannot find, return 0 or -1?",
            "return 0 or -1?",
            "What if there is no valid transformation?",
            "Is the end word guaranteed to be in the dictionary?",
        ],
        "from 1 to 10 letters": [
            "are the words all the same length",
            "How long can a word be?",
            "Can beginWord be an empty string?",
            "Are beginWord and endWord the same length?",
        ],
        "a to z": [
            "Is it lower case only?",
            "Is it case sensitive?",
            "Could there be digits?",
            "That is all lowercase, right?",
        ],
        "doesn't have to be in": ["Does beginWord need to be in wordList?"],
        "Count the words": [
            "do I count the first word",
            "Should I return the number of words?",
            "Do I count the words or the steps?",
            "So for hit to cog the answer is 5, not 4?",
        ],
        "all different": ["Are the words unique?"],
        "between 1 and 5,000": [
            "how many words are there at most",
            "What's the range of n?",
            "Can the list be empty or null?",
        ],
        "return 1": ["Can start equal end?", "Can beginWord and endWord be the same?"],
        "Just return the length": [
            "Do I return the path or just the length?",
            "What to return",
            "If have many shortest path, which one I should return?",
        ],
        "exactly one letter": [
            "Can I add or remove letters, or only replace them?",
            "Can I change more than one character at a time?",
            "Can I swap two letters?",
        ],
        "must be in the dictionary": [
            "Do intermediate words have to be in the list?",
            "Do the words have to be real English words?",
        ],
        "costs the same": ["Does every change cost the same?"],
        "going back": ["Can I use the same word twice?", "The word can use more than one time?"],
        "plain array": ["Is wordList given as an array or a set?"],
        "both directions": ["Are the transformations reversible?"],
        "modify the input": ["Can I modify the input list?"],
        "any order": ["Is the list sorted?"],
        "something that works": ["Should I optimize for time or memory?"],
        "standard library": ["Can I use the standard library, like deque?"],
        "single call": ["Will this be called many times with the same dictionary?"],
        "always valid": ["Do I need to validate the input?", "Is the input always valid?"],
        "fits in memory": ["Does the dictionary fit in memory?"],
        "no limit": ["How long can the ladder be?"],
        "one at a time": ["What are the constraints?"],
        "move on": ["No more questions, thanks."],
    },
    "word-ladder-ii": {
        "can share": ["Two path can share same word?"],
        "list of paths": ["What is the output format, list of lists?"],
        "Only the shortest": ["Do I need longer paths also?"],
        "Any order": [
            "Should the list of ladders be sorted?",
            "Can I return the paths in any order?",
        ],
    },
    "gene-mutation": {
        "Return -1": ["End gene must inside the bank?"],
        "exactly one letter": ["Can a mutation insert or delete a base?"],
        "all different": ["Are there repeated genes in the bank?"],
    },
    "open-the-lock": {
        "The target never is": ["Can the target be a deadend?", "What if we start at a dead end?"],
        "wrap around": ["Can a wheel go past nine to zero?", "Does it loop from 9 back to 0?"],
        "4 digits": ["Is it always four digits?"],
    },
}


class Unsaved:
    def save(self, record, revision):
        return True


def interview(problem="word-ladder", **record):
    new = new_record(load_problem(problem), code_language("python"), 20, 1, 0)
    return Mock(structs.replace(new, **record), Unsaved(), Clock())


@pytest.mark.parametrize("problem", REPLIES)
def test_the_interviewer_understands_a_question_in_other_words(problem):
    mock = interview(problem)
    replies = (
        (question, expected, [it.text.en for it in mock.answers(question)])
        for expected, questions in REPLIES[problem].items()
        for question in questions
    )
    assert [it for it in replies if len(it[2]) != 1 or it[1] not in it[2][0]] == []


@pytest.mark.parametrize("question", ["What is the weather like?", "單字長度都一樣嗎？", "?"])
def test_other_text_gets_no_answer(question):
    assert interview().answers(question) == []


@pytest.mark.parametrize("problem", all_problems(), ids=lambda it: it.id)
def test_each_model_question_is_understood(problem):
    mock = interview(problem.id)
    for line in mock.script["clarify"].lines:
        assert [it.line for it in mock.answers("So, " + line.text.en)] == [line]


def test_two_questions_in_one_both_count_and_a_repeat_does_not():
    mock = interview()
    mock.ask("Are the words all lowercase, and are they the same length?")
    mock.ask("Is it case sensitive? Can I modify the input?")
    assert mock.record.asked == [
        "clarify.alphabet",
        "word-ladder/clarify.lengths",
        "clarify.modify",
    ]


def test_a_record_with_only_the_ids_keeps_its_questions():
    mock = interview(asked=["word-ladder/clarify.size", "clarify.duplicates"])
    mock.ask("is it sorted")
    assert mock.questions == [
        "How big can the dictionary get?",
        "Can the dictionary contain duplicates?",
        "is it sorted",
    ]
