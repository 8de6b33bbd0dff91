"""Slips are repaired where they are typed, remembered, drilled and forgotten."""

from asyncio import run

import pytest

from tests.practice.mocks import go_to, reply, report
from tests.waiting import RULES
from wordladder_tui.practice.marking import mark
from wordladder_tui.practice.own_sentence import OwnSentence
from wordladder_tui.practice.schedule import DAY
from wordladder_tui.store.reviews import load_plan, rate
from wordladder_tui.store.slips import SlipStore

INTRODUCTION = "I am backend engineer with five year experience"
REPAIRED = "I am a backend engineer with five years of experience"


@pytest.fixture
def slips(database, clock):
    return SlipStore(database, clock)


def slip_cards(database, clock):
    return [card for card in load_plan(database, clock()).deck if card.id.startswith("slip/")]


def test_a_frequent_slip_is_one_card_of_their_own_sentences(slips, database, clock):
    slips.remember("It use a queue. We visit every cells.")
    assert slip_cards(database, clock) == []
    slips.remember("This mean we are done.")
    (card,) = slip_cards(database, clock)
    assert (card.id, card.line.text.zh) == ("slip/agreement", "This mean we are done.")
    assert run(mark(RULES, card.line, "This mean we are done.")).outcome == "wrong"
    assert run(mark(RULES, card.line, "This means we are done.")).outcome == "right"
    rate(database, card.id, 3, clock())
    assert slip_cards(database, clock)[0].line.text.en == "It uses a queue."
    slips.forget_all()
    assert (slip_cards(database, clock), slips.history()) == ([], ([], {}))


@pytest.mark.parametrize(
    ("later", "sentences", "trend"), [(1, 20, "rarer"), (5, 20, "steady"), (0, 6, "too_early")]
)
def test_a_trend_needs_enough_sentences(slips, clock, later, sentences, trend):
    for count in (6, later):
        slips.remember("It use a queue. " * count + "It uses a queue. " * (sentences - count))
        clock.now += DAY.total_seconds()
    assert [(it.kind, it.direction) for it in slips.history().trends()] == [("agreement", trend)]


def test_keeping_your_own_sentence_dismisses_its_notes(slips):
    sentence = OwnSentence(RULES, slips)
    assert run(sentence.offer_for(INTRODUCTION)).text == REPAIRED
    assert run(sentence.offer_for(INTRODUCTION)) is None
    assert slips.history().slips == []
    assert run(OwnSentence(RULES, slips).offer_for(INTRODUCTION)) is None


def test_a_mock_shows_slips_only_afterwards(begin, mocks):
    mock = begin()
    assert "need to find" not in reply(mock, "We need find the shortest path.")
    go_to(mock, None)
    assert "We need to find the shortest path." in report(mocks)
    mocks.slips.dismiss(mocks.slips.history().slips)
    assert "We need to find the shortest path." not in report(mocks)
