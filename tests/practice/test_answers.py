import pytest

from tests.catalogue import referee
from wordladder_tui.listening.answers import guesses_in
from wordladder_tui.problems.catalogue import load_problem


@pytest.mark.parametrize(
    ("problem", "said", "guess"),
    [
        ("rotting-oranges", "After 3 rounds it returns negative one", -1),
        ("word-ladder-ii", "[]", 0),
        ("course-schedule-ii", "It returns [2,0,1]", [2, 0, 1]),
        ("course-schedule-ii", "0 2 1", [0, 2, 1]),
        ("course-schedule-ii", "zero, two, one", [0, 2, 1]),
        ("course-schedule-ii", "[0]", [0]),
        ("course-schedule-ii", "an empty array, as 1 and 2 form a cycle", []),
        ("course-schedule-ii", "hmm", None),
        ("alien-dictionary", 'It\'s "tka", I think', "tka"),
        ("alien-dictionary", "it returns t, k and a", "tka"),
        ("alien-dictionary", "the empty string", ""),
        ("alien-dictionary", "let me think about this", None),
    ],
)
def test_a_guess_is_read_as_the_functions_type(problem, said, guess):
    like = referee(problem).suite()[0].expected if problem != "word-ladder-ii" else 2
    assert guesses_in(load_problem(problem), said, like) == ([] if guess is None else [guess])


def test_no_word_of_the_vocabulary_hides_a_number():
    problem, numbers = load_problem("rotting-oranges"), list(range(-1, 101))
    assert [guesses_in(problem, f"It returns {number}.", 4)[0] for number in numbers] == numbers
