"""Whole drills on real SQLite, with no screen."""

import subprocess
import sys
from asyncio import run
from itertools import count

import pytest
from fsrs import Rating

from tests.practice.learners import CARDS, attempt, reveal_and_rate
from tests.waiting import RULES
from wordladder_tui.practice.drill import Drill
from wordladder_tui.practice.exercises.lines import ListeningExercise
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.plan import EXTRA_CARDS, NEW_A_DAY
from wordladder_tui.store import reviews
from wordladder_tui.store.settings import load_settings, save_setting
from wordladder_tui.store.slips import SlipStore
from wordladder_tui.store.speech import SpeechStore


@pytest.fixture(autouse=True)
def twenty_minutes(database):
    save_setting(database, "day_minutes", 80)


def sit(drill, clock, rating=Rating.Good, seconds=10):
    """The exercises of a drill that is said aloud to its end."""
    asked = []
    drill.start(CARDS)
    while drill.exercise:
        asked.append(drill.exercise)
        clock.now += seconds
        reveal_and_rate(drill, rating)
    return asked


def test_a_drill_needs_no_textual():
    code = "import sys, wordladder_tui.store.reviews; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_whole_drill_then_extras(drill, database, clock):
    first = drill.plan().cards
    asked = [(it.card, it.form) for it in sit(drill, clock)]
    assert asked == [(card.id, form) for form in ("cue", "gap") for card in first]
    assert reviews.review_count(database) == 2 * NEW_A_DAY
    assert drill.plan().cards == []
    extras = {it.card for it in sit(drill, clock)}
    assert len(extras - {card.id for card in first}) == EXTRA_CARDS


def test_verbs_out_of_turn_do_nothing(drill, database):
    drill.undo()
    run(drill.answer(""))
    drill.start(CARDS)
    drill.rate(Rating.Good)
    assert (drill.exercise.revealed, reviews.review_count(database)) == (False, 0)
    run(drill.answer(drill.exercise.line.text.en))
    run(drill.answer("banana"))
    assert drill.exercise.suggested_rating is Rating.Good
    drill.rate(Rating.Good)
    drill.rate(Rating.Good)
    assert reviews.review_count(database) == 1


def test_undo_gives_back_the_card_and_its_time_even_after_a_stop(drill):
    before = drill.plan()
    drill.start(CARDS)
    exercise = drill.exercise
    reveal_and_rate(drill, Rating.Again)
    drill.stop()
    drill.undo()
    assert (drill.exercise, drill.can_undo, drill.plan()) == (exercise, False, before)


def test_with_the_voice_a_card_is_first_shadowed_and_later_only_heard(drill, database, clock):
    store = reviews.ReviewStore(database, SlipStore(database, clock), SpeechStore(database, clock))
    voiced, asked = Drill(store, clock, count().__next__, RULES, lambda: True), []
    attempt(database, "two-sum")
    for _ in range(4):
        asked += sit(voiced, clock, seconds=2)
        clock.now += 300 * 86400
    assert (asked[0].form, asked[0].spoken_cue) == ("shadowing", asked[0].line.aloud)
    heard = next(it for it in asked if isinstance(it, ListeningExercise))
    heard.take_back()
    assert heard.spoken_cue not in [row.text.en for row in heard.front()]
    run(heard.answer(heard.line.text.en))
    assert (heard.marking.outcome, heard.front()[0].text.en) == ("right", heard.spoken_cue)


def test_a_heard_slip_is_remembered_only_once_it_is_confirmed(drill, database, clock):
    said, history = "Could you says that again?", SlipStore(database, clock).history
    drill.start(CARDS)
    run(drill.answer(said, Heard(said, 2)))
    assert (drill.exercise.repair.repaired, history().slips) == ("Could you say that again?", [])
    drill.confirm_heard()
    drill.confirm_heard()
    assert [slip.sentence for slip in history().slips] == [said]


def test_a_dry_run_has_a_fresh_puzzle_each_time(drill, database, clock):
    attempt(database, "word-ladder")
    for card in drill.plan().deck:
        if card.stage.id != "dry-run" or card.line:
            reviews.rate(database, card.id, Rating.Easy, clock.now - 86400)
    drill.start(CARDS)
    first = drill.exercise
    reveal_and_rate(drill, Rating.Again)
    assert first.puzzle.begin in first.back()[0].text.en
    assert (drill.exercise.card, drill.exercise.puzzle != first.puzzle) == (first.card, True)


def test_a_learner_who_fails_everything_still_stops_on_time(drill, clock):
    start = clock.now
    sit(drill, clock, Rating.Again, seconds=60)
    # One more line would take three minutes.
    assert 17 * 60 < clock.now - start <= 21 * 60


def test_a_card_that_stays_hard_is_asked_three_times_and_no_more(drill, clock):
    asked = sit(drill, clock, Rating.Hard, seconds=1)
    assert len(asked) == 3 * len({it.card for it in asked})


def test_an_earlier_sitting_counts_but_the_break_does_not(drill, clock):
    for _ in range(2):
        drill.start(CARDS)
        for _ in range(4):
            clock.now += 45
            reveal_and_rate(drill, Rating.Good)
        drill.stop()
        clock.now += 3600
    # The first answer of a sitting has no rating before it, so it counts at the usual pace.
    assert drill.plan().seconds_spent == pytest.approx(8 * 45, abs=20)
    assert 18 <= drill.plan().minutes_spent + drill.plan().minutes <= 21
    clock.now += 86400
    assert drill.plan().seconds_spent == 0


def test_an_unknown_card_is_kept_and_passed_over(drill, database, clock):
    before = drill.plan()
    gone = {
        f"gone.{n}": reviews.rate(database, f"gone.{n}", Rating.Again, clock.now - 900 + 60 * n)
        for n in range(15)
    }
    after = drill.plan()
    assert (after.cards, after.seconds, after.stages) == (
        before.cards,
        before.seconds,
        before.stages,
    )
    sit(drill, clock)
    assert all(drill.plan().memories[card] == receipt.after for card, receipt in gone.items())


@pytest.mark.parametrize("stored", [0, 10**6, "many"])
def test_stored_minutes_that_make_no_sense_give_the_default(database, stored):
    save_setting(database, "day_minutes", stored)
    assert load_settings(database).day_minutes == 60
