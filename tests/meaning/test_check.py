from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.catalogue import SEARCHES, each_of
from wordladder_tui.lesson.script import DRY_RUN, line_named, script_of
from wordladder_tui.meaning.check import check
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.meaning.mentions import hear
from wordladder_tui.meaning.points import point
from wordladder_tui.meaning.words import spoken_words
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language, code_languages


def ruling(name, text, problem="word-ladder"):
    script = script_of(load_problem(problem), code_language("python"))
    return check(line_named(script, name).claim, text)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("BFS can't reach twenty-five", "ｂｆｓ cannot reach 25"),
        ("Is the end word in the word list?", "is the endWord in the word_list"),
        ("I’m at five thousand", "I am at 5,000"),
        ("Zero zero one nine, not zero one", "0019, not 0 1"),
        ("It mustn't be -1", "it must not be minus one"),
    ],
)
def test_how_it_is_typed_does_not_matter(one, other):
    assert spoken_words(one) == spoken_words(other)


@pytest.mark.parametrize(
    "cost", ["O(N·L²)", "O(NL^2)", "big O of N times L squared", "O(M*K*K)", "O(L² × N)", "O(M²·N)"]
)
def test_a_cost_is_one_concept_however_it_is_said(cost):
    assert ruling("complexity.time", f"The time is {cost}").outcome == "right"


@pytest.mark.parametrize(
    ("name", "text", "said", "meant"),
    [
        ("complexity.once", "Each word enters the queue at least once.", "at least", "at most"),
        ("restate.plan", "Every move costs the same, so I use DFS.", "DFS", "BFS"),
        ("restate.move", "In each move we change two letters.", "two", "one"),
        ("complexity.time", "The time is O(N log N).", "O(N log N)", "O(N·L²)"),
        ("code.none", "If the queue is empty I return -1.", "-1", "zero"),
        ("code.early", "If the begin word is missing, return 0.", "begin word", "end word"),
    ],
)
def test_wrong_names_the_difference(name, text, said, meant):
    outcome, reason = ruling(name, text)
    first, second = reason.en.split("; it is")
    assert (outcome, said in first, meant in second) == ("wrong", True, True)


@pytest.mark.parametrize(
    ("name", "text", "shown"),
    [
        ("code.enqueue", "If it is in the set, I enqueue it.", "remove"),
        ("restate.listed", "Every new word mustn't be in the list.", "mustn't"),
        ("restate.result", "Return the number of moves in the shortest path, or 0.", "moves"),
        ("wrap-up.complexity", "Time is O(N·L), space is O(N·L²).", "O(N·L)"),
        ("code.set", "I sort the words and put them in a set.", "sort"),
        ("stuck.example", "Let's try the example, from cog to hit.", "cog to hit"),
        ("restate.move", "每次換一個 letter", "in English"),
        ("code.enqueue", "If it is in the set, I remove it and 馬上 enqueue it.", "馬上"),
        ("approach.visited", "Removing it marks it as visited.", "“don't need a second set”"),
        ("code.mark", "As I delete the begin word in the array, we never visit it again", "array"),
        ("code.set", "I put the words in a set, then print, hash and count them.", "print"),
        ("restate.listed", "Every new word is fine.", "“in the dictionary”"),
    ],
)
def test_unsure_shows_what_it_could_not_match(name, text, shown):
    outcome, reason = ruling(name, text)
    assert (outcome, shown in reason.en) == ("unsure", True)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (
            "restate.plan",
            "Every move has the same cost, so it's a weighted graph and I use BFS",
            "weighted",
        ),
        ("restate.plan", "Moves don't have the same cost, so it's unweighted: BFS", "same cost"),
        ("wrap-up.set", "With the set, we check each candidate fast by scanning", "scanning"),
        ("complexity.once", "Each word enters the queue once, and then again", "again"),
        ("stuck.missing-end", "If the target is missing, there's no path, so we reach it", "reach"),
    ],
)
def test_making_a_point_one_way_does_not_excuse_denying_it_another(name, text, words):
    outcome, reason = ruling(name, text)
    assert (outcome, f"{words}” may contradict" in reason.en) == ("unsure", True)


@pytest.mark.parametrize(
    ("name", "text", "outcome"),
    [
        ("complexity.hashing", "Hashing a candidate is linear in the word length.", "right"),
        ("complexity.hashing", "Hashing a candidate is linear in the number of words.", "unsure"),
        ("complexity.hashing", "Hashing a candidate is quadratic.", "wrong"),
        ("complexity.time", "The time is linear in N and quadratic in L.", "unsure"),
        ("approach.choice", "O(N·L²) is better, as L can be much bigger than N.", "unsure"),
        ("opening.greeting", "Hi, it's great to meet you. Thanks for taking the time.", "right"),
        ("approach.graph", "Words are nodes, and two are linked if one letter differs.", "right"),
        ("clarify.modify", "Am I allowed to mutate the input", "right"),
    ],
)
def test_growth_comparisons_and_everyday_synonyms(name, text, outcome):
    assert ruling(name, text).outcome == outcome


def test_a_paths_length_is_not_the_number_of_paths():
    said = "The tricky part is that we need the paths themselves. The path length is not enough."
    assert ruling("changes.all", said, "word-ladder-ii").outcome != "wrong"


def test_a_slip_of_the_fingers_is_no_slip_of_meaning():
    assert ruling("restate.listed", "each new word must be in the dictonary").outcome == "right"


def test_a_line_with_no_points_needs_all_of_its_concepts():
    claim = Claim(("I have built search tools for three years.",))
    assert check(claim, "For 3 years I have created search tools").outcome == "right"
    assert check(claim, "I have built tools for three years").outcome == "unsure"
    assert check(Claim(("So, well.",)), "!").outcome == "unsure"


@pytest.mark.parametrize("language", code_languages(), ids=lambda it: it.id)
@each_of(SEARCHES)
def test_every_drilled_line_makes_its_own_points(problem, language):
    for stage in script_of(problem, language).values():
        for line in stage.lines if stage.drilled and stage.id != DRY_RUN else ():
            assert line.claim.must or line.frame, line.id
            for written in line.claim.must:
                assert all(form.mentions for form in point(written).forms), (line.id, written)
                assert point(written).find(hear(line.text.en).mentions), (line.id, written)
            for confusion, _ in line.claim.wrong:
                assert all(form.mentions for form in point(confusion).forms), (line.id, confusion)
            for wording in line.claim.wordings:
                assert check(line.claim, wording).outcome == "right", wording
                for confusion, _ in line.claim.wrong:
                    found = point(confusion).find_unbroken(hear(wording).mentions)
                    assert not found, (line.id, confusion)
            assert check(line.claim, "Bananas are yellow.").outcome == "unsure", line.id


@given(st.text(st.sampled_from([*"not one -1^²*.,'()N Lq", "是", "\u00a0", "٣"]), max_size=40))
def test_any_text_gets_a_verdict(text):
    assert ruling("complexity.time", text).reason.zh


def test_the_labelled_sentences_keep_their_verdicts():
    """The check was fitted to these, so they guard it and do not measure it."""
    counts = {"+": Counter(), "-": Counter()}
    for row in Path(__file__).with_name("sentences.txt").read_text("utf-8").splitlines():
        if row.startswith("# "):
            _, problem, name = row.split()
        elif row[:1] in counts:
            counts[row[0]][ruling(name, row[2:], problem).outcome] += 1
    right, near = (Counter({k: n / c.total() for k, n in c.items()}) for c in counts.values())
    assert right["right"] >= 0.5 and right["wrong"] <= 0.01
    assert near["right"] <= 0.03 and near["wrong"] >= 0.15
