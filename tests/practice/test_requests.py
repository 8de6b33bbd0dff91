import pytest

from tests.catalogue import SEARCHES, each_of
from wordladder_tui.lesson.script import script_of
from wordladder_tui.mock.requests import (
    Request,
    definition_asked,
    questions_in,
    requests_in,
)
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language

WAYS = {
    Request.CHECK_IN: [
        "Does that sound good?",
        "is it ok",
        "Am I on the right track?",
        "Is my understanding correct?",
        "Shall I start coding?",
        "Did I get that right?",
        "This way is OK?",
        "Do you think it's okay?",
    ],
    Request.REPEAT: [
        "Can you repeat that?",
        "Sorry?",
        "Pardon?",
        "Sorry, I didn't catch that.",
        "Could you say that again",
        "Please say again.",
        "What was the question?",
        "Can you say it one more time?",
    ],
    Request.RUN_CODE: ["Can I run the code?", "Am I allowed to run it?", "I want to run my code"],
    Request.TIME_LEFT: [
        "How much time do we have left?",
        "How are we doing on time?",
        "I still have how many minutes?",
        "How long do I have?",
    ],
    Request.HINT: ["Could you give me a hint?", "hint please", "Any tips?", "Can you help me?"],
    Request.DONT_KNOW: ["I don't know.", "Sorry, I have no idea", "I'm not sure.", "I'm stuck"],
    Request.MOMENT: ["Give me a moment.", "Let me think.", "One second please", "Wait a moment"],
    Request.DONE: ["I'm done", "No more questions, thanks.", "That's all.", "I think I finish."],
    Request.SMALL_TALK: ["How are you?", "Nice to meet you.", "What does your team work on?"],
}
ANSWER = "I'll use BFS, since every move costs the same, and mark each word when I queue it. "


@pytest.mark.parametrize(("request_", "text"), [(k, it) for k, ways in WAYS.items() for it in ways])
def test_a_request_is_heard_alone_and_after_an_answer(request_, text):
    assert requests_in(text) == [request_]
    assert requests_in(ANSWER + text) == [request_]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Repeat until the queue is empty.",
        "Pop a word, push its neighbors, repeat.",
        "You repeat that for every position.",
        "Then we are done with this level.",
        "If I reach the end word, I'm done.",
        "The run time is N times L squared.",
        "We can run BFS from both ends.",
        "I don't know the length in advance, so I count levels.",
        "That is all the neighbors of hot.",
        "We never visit it again.",
        "The set helps me skip visited words.",
        "I take the second word from the queue.",
        "That gives me the second level.",
        "The set gives me constant time lookup.",
        "It works for all the words.",
        "How much time does each word have to take? L squared.",
        "I have a type hint on the function.",
        "With DFS I could get stuck in a cycle.",
        "How long can a word be?",
        "Is it okay if I modify the input?",
        "BFS is the right tool, and that makes sense for an unweighted graph.",
        "Thanks, that helps.",
    ],
)
def test_technical_talk_is_no_request(text):
    assert requests_in(text) == []


@each_of(SEARCHES)
def test_no_statement_of_the_solution_is_a_request(problem):
    script = script_of(problem, code_language("python"))
    lines = [it for stage in ("code", "dry-run", "complexity") for it in script[stage].lines]
    wordings = [text for line in lines for text in line.claim.wordings if "?" not in text]
    assert [it for it in wordings if requests_in(it)] == []


@pytest.mark.parametrize(
    ("problem", "text", "part"),
    [
        ("word-ladder", "What does ladder mean?", "chain of words"),
        ("word-ladder", 'Sorry, what is a "transformation sequence"?', "in order"),
        ("word-ladder-ii", "what's the meaning of trade-off", "giving up"),
        ("gene-mutation", "Mutation means what?", "one letter"),
        ("gene-mutation", "I don't know the word bank.", "valid genes"),
        ("open-the-lock", "What do you mean by dead ends?", "forbidden"),
    ],
)
def test_a_hard_word_is_explained(problem, text, part):
    assert part in definition_asked(text, load_problem(problem)).en


@pytest.mark.parametrize(
    "text",
    [
        "What is the ladder length for this input?",
        "What does wheel mean?",
        "What are the constraints?",
        "An empty queue means no ladder.",
        "Let me explain my approach.",
        "What is the time complexity?",
    ],
)
def test_other_uses_of_a_word_get_no_definition(text):
    assert definition_asked(text, load_problem("word-ladder")) is None


def test_questions_are_picked_out_with_or_without_a_question_mark():
    text = "I'll use a set. So can I modify the input. Do a BFS. It is sorted？What I do is pop."
    assert questions_in(text) == ["So can I modify the input.", "It is sorted?"]
