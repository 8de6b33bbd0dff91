"""What version 2 stored opens whole, and its commands still give what they gave."""

import json
from asyncio import run
from contextlib import closing
from pathlib import Path

import pytest

from tests.practice.mocks import PYTHON, examine, reply
from tests.released.test_commands import keys_in
from tests.waiting import RULES
from wordladder_tui.base.phrase import Language
from wordladder_tui.mock.mock import Mock
from wordladder_tui.practice.deck import deck_of
from wordladder_tui.practice.which_pattern.catalog import scenarios
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store.database import Database
from wordladder_tui.store.mocks import Mocks
from wordladder_tui.store.problems import ProblemStore
from wordladder_tui.store.reviews import load_plan, review_count

HERE = Path(__file__).with_name("version-2")
WORD_LADDERS_ALONE = {f"wordladder-tui/follow-up.both-ends-{name}" for name in ("why", "saving")}
"""They were false for the lock. They keep their history as Word Ladder's notes."""


def frozen(name):
    return json.loads((HERE / name).read_text("utf-8"))


@pytest.fixture
def release():
    return HERE


@pytest.fixture
def database(released_home, clock):
    clock.now += 2 * 24 * 3600
    with closing(Database()) as opened:
        yield opened


@pytest.mark.parametrize(
    "ran", frozen("json_keys.json"), ids=lambda ran: " ".join(ran["arguments"])
)
@pytest.mark.one_in(4)
def test_every_json_key_and_exit_code_remains(released_home, command, monkeypatch, tmp_path, ran):
    monkeypatch.chdir(tmp_path)
    for name, text in ran.get("files", {}).items():
        Path(name).write_text(text, "utf-8")
    result = command(*ran["arguments"])
    assert result.returncode == ran["exit_code"]
    assert {*ran["keys"]} - {*keys_in(json.loads(result.stdout))} == set()


@pytest.mark.parametrize("problem", frozen("anki_ids.json"))
@pytest.mark.one_in(3)
def test_every_anki_note_keeps_its_id(command, problem):
    notes = command("script", "--problem", problem, "--format", "anki").stdout.splitlines()
    lost = {*frozen("anki_ids.json")[problem]} - {note.split("\t")[0] for note in notes}
    assert lost == (WORD_LADDERS_ALONE if problem == "open-the-lock" else set())


def test_every_card_is_still_a_card():
    cards = frozen("cards.json")
    for problem, known in cards["problems"].items():
        deck = deck_of([load_problem("word-ladder"), load_problem(problem)], PYTHON)
        assert {*known["cards"]} - {card.id for card in deck} == set()
    assert {*cards["which-search"]} <= scenarios().keys()


def test_ratings_wordings_and_own_cases(database, clock):
    plan = load_plan(database, clock())
    lines = {card.id: card.line.text.en for card in plan.deck if card.line}
    assert (review_count(database), len(plan.memories)) == (25, 43)
    assert plan.memories["restate.listed"].failed
    assert lines["restate.opening"] == "Let me say the problem back in my own words."
    assert lines["word-ladder/clarify.own-afb5bb0f"] == "May I write a helper function?"
    assert len(ProblemStore(database, load_problem("course-schedule-ii")).own_cases()) == 2


@pytest.mark.parametrize(
    ("problem", "parts"),
    [
        ("word-ladder", ["How big can the dictionary get?", "| Hints | 1 |", "right | 3/3 |"]),
        ("rotting-oranges", ["I will use DFS from each", "not scored: Accepted."]),
        ("course-schedule-ii", ["I would test a cycle", "Wrong answer", "Lines checked off"]),
    ],
)
def test_a_finished_mock_has_its_report(database, clock, problem, parts):
    report = Mocks(database, clock).latest_report(problem).markdown(Language.ENGLISH)
    assert [part for part in parts if part not in report] == []


@pytest.mark.parametrize(
    ("problem", "stage", "typed"),
    [
        ("open-the-lock", "approach", "Each combination is a node"),
        ("number-of-islands", "clarify", "We count the islands"),
        ("alien-dictionary", "dry-run", "g r"),
    ],
)
def test_an_unfinished_mock_goes_on_to_its_end(database, clock, problem, stage, typed):
    mocks = Mocks(database, clock)
    mock = Mock(mocks.unfinished(problem), mocks, clock, RULES)
    assert mock.record.stage == stage
    assert reply(mock, "Could you say that again?")
    if stage == "dry-run":
        reply(mock, "Then j is free.")
        assert mock.record.levels_right == [True, True]
    while not mock.record.finished:
        run(mock.go_on())
        examine(mock)
    assert typed in mocks.latest_report(problem).markdown(Language.ENGLISH)
