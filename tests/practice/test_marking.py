import pytest

from wordladder_tui.lesson.listings import code_language
from wordladder_tui.lesson.problems import all_problems
from wordladder_tui.practice.deck import deck_of
from wordladder_tui.practice.key_terms import gaps_in
from wordladder_tui.practice.marking import compare, mark

LINE = "If it's not in the queue, BFS can't reach all twenty-five neighbors, so I return minus one."


@pytest.mark.parametrize(
    ("expected", "typed"),
    [
        (LINE, "if it is not in the queue ｂｆｓ cannot reach all 25 neighbours so i return -1"),
        ("Is the end word in the word list?", "is the endWord in the wordList"),
        ("I’m at level five.", "im at level 5"),
        ("Up to 5,000 words.", "up to five thousand words"),
        ("The time is O(N·L²).", "the time is o of n times l squared"),
        ("The time is O(N·L²).", "the time is O(NL^2)"),
    ],
)
def test_form_does_not_matter(expected, typed):
    marking = compare(expected, typed)
    assert (marking.likeness, marking.suggested_rating) == (1, 3)


@pytest.mark.parametrize(
    ("old", "new", "wrong"),
    [
        ("BFS", "DFS", ["DFS", "BFS"]),
        ("it's not", "it's", ["not"]),
        ("twenty-five", "26", ["26", "twenty-five"]),
        ("minus one", "one", ["minus"]),
        ("queue", "stack", ["stack", "queue"]),
    ],
)
def test_terms_numbers_and_negations_do(old, new, wrong):
    marking = compare(LINE, LINE.replace(old, new))
    assert marking.likeness > 0.9
    assert (marking.wrong_terms, marking.suggested_rating) == (wrong, 1)


def test_small_slips_cost_little():
    assert (
        compare(LINE, LINE.replace("the ", "").replace("neighbors", "neighbor")).suggested_rating
        == 3
    )
    assert compare("I put them all in a set.", "I add them to a set").suggested_rating == 2
    assert compare("I erase the begin word.", "I erased the start word").wrong_terms == []
    assert compare("Could you say that again?", "").suggested_rating == 1


def test_every_line_has_gaps_and_accepts_itself():
    for card in deck_of(all_problems(), code_language("cpp")):
        if line := card.line:
            gaps = gaps_in(line)
            assert gaps.text.count("_____") == len(gaps.answers) > 0
            assert mark(line, ", ".join(gaps.answers), gaps_only=True).likeness == 1
            assert mark(line, "banana", gaps_only=True).suggested_rating == 1
            assert mark(line, line.text.en).likeness == 1
