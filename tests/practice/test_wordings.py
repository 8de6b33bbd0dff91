from asyncio import run

import pytest
from fsrs import Rating

from tests.practice.learners import CARDS
from tests.waiting import mark, mark_gaps
from wordladder_tui import InputError
from wordladder_tui.lesson import wordings
from wordladder_tui.lesson.script import line_named
from wordladder_tui.practice.deck import deck_of
from wordladder_tui.practice.gaps import BLANK, gaps_in
from wordladder_tui.problems.catalogue import all_problems, load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.store.reviews import load_plan
from wordladder_tui.store.wordings import forget_wording, own_script, save_wording

PROBLEM, PYTHON = load_problem("word-ladder"), code_language("python")


@pytest.fixture
def line(database):
    return lambda name, problem=PROBLEM: line_named(own_script(database, problem, PYTHON), name)


@pytest.fixture
def drill(drill):
    drill.start(CARDS)
    return drill


def test_an_unsure_answer_is_the_learners_to_rate_and_to_keep(drill, line):
    name = drill.exercise.line.name
    run(drill.answer("You hand me two word and a lexicon."))
    assert (drill.exercise.marking.outcome, drill.exercise.suggested_rating) == ("unsure", None)
    drill.keep_wording()
    assert (drill.exercise.suggested_rating, drill.can_keep) == (Rating.Good, False)
    assert line(name).text.en == "You hand me two words and a lexicon."
    assert mark(line(name), "you hand me 2 words and a lexicon").outcome == "right"
    assert mark(line(name), line(name).replaced).outcome == "right"


def test_an_empty_answer_only_reveals(drill):
    run(drill.answer(" "))
    assert (drill.exercise.revealed, drill.exercise.suggested_rating) == (True, None)


def test_earlier_wordings_stay_right_until_a_reset(database, line):
    before = line("stuck.hint")
    for text in ("Throw me a bone.", "Any breadcrumbs?"):
        save_wording(database, wordings.kept(PROBLEM, line("stuck.hint"), text))
    assert line("stuck.hint").text == type(before.text)("Any breadcrumbs?", before.text.zh)
    assert mark(line("stuck.hint"), "throw me a bone").outcome == "right"
    forget_wording(database, line("stuck.hint").own)
    assert line("stuck.hint") == before


def test_a_wording_is_shared_unless_the_line_names_the_problems_things(database, line):
    for name in ("stuck.hint", "approach.graph"):
        save_wording(database, wordings.edited(PROBLEM, line(name), "Mine.", ""))
    genes = load_problem("gene-mutation")
    assert line("stuck.hint", genes).text.en == "Mine."
    assert "genes" in line("approach.graph", genes).text.en


def test_an_added_line_is_drilled_among_the_first(database, clock):
    stage = own_script(database, PROBLEM, PYTHON)["opening"]
    with pytest.raises(InputError, match="cue empty"):
        wordings.added(PROBLEM, stage, "I work on compilers.", " ")
    save_wording(database, wordings.added(PROBLEM, stage, "I work on compilers.", "我做編譯器"))
    card = load_plan(database, clock()).next_card()
    assert (card.line.text.en, card.line.text.zh) == ("I work on compilers.", "我做編譯器")


@pytest.mark.parametrize(
    ("form", "written"),
    [
        ("text", "- <b>{x}</b> *y*"),
        ("markdown", r"\- \<b\>{x}\</b\> \*y\*"),
        ("anki", "- &lt;b&gt;{x}&lt;/b&gt; *y*"),
    ],
)
def test_exports_have_the_learners_words_as_text(database, line, command, form, written):
    own = wordings.edited(PROBLEM, line("stuck.hint"), "- <b>{x}</b>\t*y*", "")
    save_wording(database, own)
    assert written in command("script", "--format", form).stdout


def test_every_line_has_gaps_that_matter():
    for line in (card.line for card in deck_of(all_problems(), PYTHON) if card.line):
        gaps = gaps_in(line)
        assert gaps.text.count(BLANK) == len(gaps.answers) > 0
        assert mark_gaps(line, " ".join(gaps.answers)).outcome == "right", line.id
        assert mark_gaps(line, "banana").outcome != "right", line.id
        assert not {"word", "only", "hash"} & set(gaps.answers), line.id


@pytest.mark.parametrize(
    ("typed", "outcome", "reason"),
    [
        ("swap character", "right", "Every gap fits."),
        ("change banana", "unsure", "Gap 2 is “letter”; you typed “banana”."),
        ("remove letter", "unsure", "Gap 1 is “change”; you typed “remove”."),
        ("change", "wrong", "Gap 2 is “letter”; you left it empty."),
        (", letter", "wrong", "Gap 1 is “change”; you left it empty."),
    ],
)
def test_a_filled_line_is_marked_gap_by_gap(line, typed, outcome, reason):
    marking = mark_gaps(line("restate.move"), typed)
    assert (marking.outcome, marking.reason.en) == (outcome, reason)


def test_a_gap_takes_a_word_that_fits_only_in_its_place(line):
    assert (
        mark_gaps(line("code.none", load_problem("gene-mutation")), "queue minus").outcome
        == "right"
    )


def test_a_slip_is_corrected_where_it_stands(line):
    said = "Let it visit them. If not, it visit all the node, I add it to queue, and it is same."
    assert mark(line("stuck.hint"), said).corrected == (
        "Let it visit them. If not, it visits all the nodes, I add it to the queue,"
        " and it is the same."
    )


def test_a_correction_does_not_leave_a_new_slip(line):
    assert (
        mark(line("stuck.hint"), "All the word is listed.").corrected == "All the words are listed."
    )


def test_an_answer_in_chinese_can_be_typed_again(drill):
    with pytest.raises(InputError, match="answer in chinese"):
        run(drill.answer("我們有起點、終點和一個 set"))
    assert not drill.exercise.revealed
