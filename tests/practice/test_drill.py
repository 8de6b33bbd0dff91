"""Whole drills on real SQLite, with no screen."""

import subprocess
import sys
from asyncio import run
from contextlib import closing
from datetime import date, timedelta
from itertools import count
from random import Random
from statistics import fmean

import pytest
from fsrs import Rating

from tests.catalogue import SEARCHES
from tests.waiting import RULES
from wordladder_tui.practice.drill import Drill, Mode
from wordladder_tui.practice.forecast import left_out
from wordladder_tui.practice.plan import EXTRA_CARDS, NEW_A_DAY
from wordladder_tui.practice.schedule import recall_on
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store import reviews
from wordladder_tui.store.database import Database
from wordladder_tui.store.problems import ProblemStore
from wordladder_tui.store.settings import load_settings, save_setting
from wordladder_tui.store.slips import SlipStore

PROBLEM = load_problem("word-ladder")


@pytest.fixture
def database():
    with closing(Database()) as opened:
        # Hundreds of ratings need not each wait for the disk.
        opened.read(lambda it: it.execute("PRAGMA synchronous = OFF"))
        yield opened
        assert not opened.trouble


@pytest.fixture
def drill(database, clock):
    return Drill(
        reviews.ReviewStore(database, PROBLEM, SlipStore(database, clock)),
        clock,
        count().__next__,
        RULES,
    )


def sit(drill, clock, rating=Rating.Good, seconds=10):
    """The questions of a drill that is said aloud to its end."""
    asked = []
    drill.start(Mode.SAY)
    while drill.question:
        asked.append(drill.question)
        clock.now += seconds
        drill.reveal()
        drill.rate(rating)
    return asked


def test_a_drill_needs_no_textual():
    code = "import sys, wordladder_tui.store.reviews; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_whole_drill_then_extras(drill, database, clock):
    first = drill.plan().cards
    assert [it.card for it in sit(drill, clock)] == first * 2
    assert reviews.review_count(database) == 2 * NEW_A_DAY
    assert drill.plan().cards == []
    extras = {it.card.id for it in sit(drill, clock)}
    assert len(extras - {card.id for card in first}) == EXTRA_CARDS


def test_verbs_out_of_turn_do_nothing(drill, database):
    drill.undo()
    drill.reveal()
    drill.start(Mode.TYPE)
    drill.reveal()
    drill.rate(Rating.Good)
    drill.accept()
    assert (drill.revealed, reviews.review_count(database)) == (False, 0)
    run(drill.answer(drill.question.card.line.text.en))
    run(drill.answer("banana"))
    assert drill.suggested_rating is Rating.Good
    drill.accept()
    drill.accept()
    assert reviews.review_count(database) == 1


def test_undo_gives_back_the_question_and_its_time_even_after_a_stop(drill):
    before = drill.plan()
    drill.start(Mode.GAP)
    question = drill.question
    assert "_____" in question.gapped_text
    run(drill.answer("banana"))
    drill.rate(Rating.Again)
    drill.stop()
    drill.undo()
    assert (drill.question, drill.revealed, drill.can_undo) == (question, False, False)
    assert drill.plan() == before


def test_a_dry_run_is_said_aloud_on_a_fresh_puzzle(drill, database, clock):
    for card in drill.plan().deck:
        if card.line:
            reviews.rate(database, card.id, Rating.Easy, clock.now - 86400)
    drill.start(Mode.TYPE)
    first = drill.question
    drill.reveal()
    drill.rate(Rating.Again)
    assert first.puzzle.begin in first.model_lines[0].text.en
    assert (drill.question.card, drill.question.mode) == (first.card, Mode.SAY)
    assert drill.question.puzzle != first.puzzle


def test_a_learner_who_fails_everything_still_stops_on_time(drill, clock):
    start = clock.now
    sit(drill, clock, Rating.Again, seconds=30)
    assert clock.now - start == pytest.approx(20 * 60, abs=30)


def test_an_earlier_sitting_counts_but_the_break_does_not(drill, clock):
    for _ in range(2):
        drill.start(Mode.SAY)
        for _ in range(4):
            clock.now += 45
            drill.reveal()
            drill.rate(Rating.Good)
        drill.stop()
        clock.now += 3600
    # The first answer of a sitting has no rating before it, so it counts at the usual pace.
    assert drill.plan().seconds_spent == pytest.approx(8 * 45, abs=20)
    assert drill.plan().minutes_spent + drill.plan().minutes in (19, 20, 21)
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
    save_setting(database, "drill_minutes", stored)
    assert load_settings(database).drill_minutes == 20


@pytest.mark.parametrize(
    ("budget", "slowness", "slips"), [(20, 1, 0.1), (20, 1.6, 0.25), (40, 0.7, 0.1)]
)
@pytest.mark.one_in(3)
def test_two_weeks_with_lapses_keep_to_the_minutes(drill, database, clock, budget, slowness, slips):
    """Run with -s for the figures. The plan is told nothing of this learner's speed or slips."""
    random, first_evening = Random(1), clock.now
    for problem in SEARCHES:
        ProblemStore(database, problem).mark_started()
    save_setting(database, "interview_date", date(2030, 3, 4) + timedelta(14))
    save_setting(database, "drill_minutes", budget)
    spent, estimated, forecasts, lapses = [], [], [], 0
    for day in range(14):
        start = clock.now = first_evening + day * 86400 + random.uniform(-7200, 7200)
        plan = drill.plan()
        estimated.append(plan.seconds / 60)
        forecasts.append(len(left_out(plan)))
        memories = dict(plan.memories)
        drill.start(Mode.SAY)
        asked = set()
        while drill.question:
            card = drill.question.card.id
            if card in asked:
                knows, seconds = 0.95 - slips, 18
            elif card in memories:
                knows, seconds = recall_on(plan.today, memories[card]) - slips, 22
            else:
                knows, seconds = 0.4, 40
            rating = random.choices([Rating.Hard, Rating.Good, Rating.Easy], [2, 7, 1])[0]
            if random.random() > knows:
                rating = Rating.Again
                if card in memories and card not in asked:
                    lapses += 1
            asked.add(card)
            clock.now += seconds * slowness * random.uniform(0.5, 1.5)
            drill.reveal()
            drill.rate(rating)
        spent.append((clock.now - start) / 60)
    unmet, total = len(drill.plan().unseen), len(plan.deck)
    errors = [abs(real - estimate) for real, estimate in zip(spent, estimated, strict=True)]
    print(f"\nspent {min(spent):.1f} to {max(spent):.1f}, mean {fmean(spent):.1f}, of {budget}")
    print(f"estimate off by {fmean(errors):.1f}, at most {max(errors):.1f}; {lapses} lapses")
    print(f"{unmet} of {total} lines not met; forecast each day: {forecasts}")
    print(f"core lines not met: {sum(card.core for card in drill.plan().unseen)}")
    assert lapses > 20
    assert max(spent) <= budget + 1
    assert fmean(spent) >= 0.85 * budget
    assert fmean(errors) <= 0.1 * budget
    assert forecasts[3] == pytest.approx(unmet, abs=0.1 * total)
