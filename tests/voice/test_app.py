"""Real sound through the real app, in both directions."""

import asyncio
from contextlib import closing

import pytest
from fsrs import Rating

from tests.judge.samples import edited_reference
from wordladder_tui.mock.agenda import new_record
from wordladder_tui.mock.record import MockMode, Speaker
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.store.database import Database
from wordladder_tui.store.mocks import Mocks
from wordladder_tui.store.wordings import load_wordings
from wordladder_tui.ui.code.workbench import Workbench
from wordladder_tui.ui.voice.control import Microphone
from wordladder_tui.voice.sound import Sound

PAUSE = " | "
"""Two seconds of silence, in what the learner says."""


def words_in(samples):
    from wordladder_tui.voice.dictation import Dictation
    from wordladder_tui.voice.terms import terms_of

    dictation = Dictation(terms_of(None))
    dictation.add(bytes(samples))
    return dictation.finish().text.lower()


async def until(ui, condition):
    """Every step of a spoken exchange shows on the badge, or changes the keys."""
    changed = asyncio.Event()
    for signal in (ui.app.voice.changed, ui.app.screen.bindings_updated_signal):
        signal.subscribe(ui.app, lambda _: changed.set())
    while not condition():
        changed.clear()
        await asyncio.wait_for(changed.wait(), 120)
    await ui.settle()


@pytest.fixture
def talk(server, spoken):
    """The learner waits for their turn, and says it."""

    async def talk(ui, text):
        voice = ui.app.voice
        await ui.settle()
        await until(ui, lambda: voice.microphone is Microphone.LISTENING and not voice.is_speaking)
        assert ("● listening" in ui.text, server.microphone_is_open) == (True, True)
        sounds = [Sound.silence(0.8)]
        for part in text.split(PAUSE):
            sounds += [*spoken(part)[:-1], Sound.silence(2)]
        await asyncio.to_thread(server.speak, sounds[:-1])

    return talk


def add_mock(clock, problem, mode=MockMode.COACHED):
    with closing(Database()) as database:
        record = new_record(load_problem(problem), code_language("python"), 20, 5, clock(), mode)
        Mocks(database, clock).add(record)


def theirs(record):
    return [turn.text.en for turn in record.turns if turn.speaker is Speaker.LEARNER]


async def test_without_the_voice_its_keys_say_how_to_get_it(open_app):
    async with open_app() as ui:
        for keys in [("s", "v"), ("b", ">narrate"), ("r", "enter", "f8")]:
            ui.app.clear_notifications()
            await ui.press(*keys)
            assert "voice setup" in ui.text or "make voice" in ui.text
        await ui.press("space", "3")
        assert ui.tab.drill.can_undo


async def test_with_no_sound_devices_it_says_so_once_and_typing_works(
    spoken, open_app, monkeypatch
):
    monkeypatch.setattr("wordladder_tui.voice.devices._BACKENDS", [_no_such_backend()])
    async with open_app() as ui:
        await ui.press("r", "enter")
        await until(ui, lambda: "mic off" in ui.text)
        for _ in range(3):
            await ui.enter(ui.tab.drill.exercise.line.text.en)
            await ui.press("enter")
        assert (ui.tab.drill.exercise.form, len(ui.app._notifications)) == ("cue", 2)


def _no_such_backend():
    from miniaudio import Backend

    return Backend.OPENSL


async def test_a_line_is_spoken_and_stopped(server, open_app):
    async with open_app() as ui:
        await ui.press("s")
        with server.recording_speaker() as samples:
            await ui.press("v")
        assert "nice to meet you" in words_in(samples)
        with server.recording_speaker() as samples:
            await ui.pilot.press("p", "v")
            await until_speaking(ui)
            await ui.press("v")
        assert "shortest" not in words_in(samples)


async def until_speaking(ui):
    began = asyncio.Event()
    ui.app.voice.changed.subscribe(ui.app, lambda _: began.set())
    if not ui.app.voice.is_speaking:
        await asyncio.wait_for(began.wait(), 60)


async def test_a_card_is_shadowed_with_no_key_and_never_rated_down_on_what_was_heard(
    server, talk, open_app
):
    server.loop_speaker_into_microphone()
    async with open_app() as ui:
        await ui.press("r", "enter")
        exercise = ui.tab.drill.exercise
        await talk(ui, "The weather is very cold today.")
        await until(ui, lambda: exercise.revealed and ui.app.voice.microphone is Microphone.CLOSED)
        assert ("I heard The weather" in ui.text, exercise.suggested_rating) == (True, None)
        assert not server.microphone_is_open
        await ui.press("e")
        assert ui.app.focused.text.startswith("The weather")
        await ui.press("ctrl+u")
        await talk(ui, exercise.line.aloud)
        await ui.press("enter")
        await until(ui, lambda: exercise.revealed)
        assert exercise.suggested_rating is Rating.Good


async def test_the_introduction_is_asked_for_aloud_and_kept(talk, open_app):
    async with open_app() as ui:
        await ui.press(">Write your introduction")
        await talk(ui, "I am a software engineer | with five years of experience.")
        await until(ui, lambda: load_wordings(ui.app.database))
        assert "years of experience" in load_wordings(ui.app.database)[0].text


async def test_one_key_closes_the_microphone_for_good_and_so_does_leaving(server, talk, open_app):
    async with open_app() as ui:
        voice = ui.app.voice
        await ui.press("r", "enter")
        await talk(ui, "Good morning to you.")
        await ui.press("f8")
        await until(ui, lambda: voice.last_take)
        assert ("mic off" in ui.text, server.microphone_is_open) == (True, False)
        assert (ui.app.focused.text[:4], ui.tab.drill.exercise.revealed) == ("Good", False)
    async with open_app() as ui:
        voice = ui.app.voice
        await ui.press("r", "enter")
        assert "mic off" in ui.text
        await ui.press("f8")
        await until(ui, lambda: voice.microphone is Microphone.LISTENING)
        await ui.click_on("Script")
        await until(ui, lambda: voice.microphone is Microphone.CLOSED)
        assert ("●" in ui.text, server.microphone_is_open) == (False, False)


async def test_an_unplugged_microphone_is_explained(server, open_app):
    async with open_app() as ui:
        await ui.press("r", "enter")
        await until(ui, lambda: ui.app.voice.microphone is Microphone.LISTENING)
        server.process.kill()
        await until(ui, lambda: ui.app.voice.microphone is Microphone.CLOSED)
        assert ("stopped answering" in ui.text, ui.tab.drill.exercise.revealed) == (True, False)


async def test_a_real_mock_hides_its_text_and_what_it_heard_can_be_corrected(
    server, talk, open_app, clock
):
    add_mock(clock, "word-ladder", MockMode.REAL)
    with server.recording_speaker() as samples:
        async with open_app(problem=None) as ui:
            record = ui.tab.mock.record
            assert "own words" not in ui.text
            await ui.press("f2")
            assert ("today's problem" in ui.text, "今天" in ui.text) == (True, False)
            await talk(ui, "In each step we change exactly one letter.")
            await until(ui, lambda: theirs(record))
            await ui.press("up")
            assert ("one letter" in ui.app.focused.text, theirs(record)) == (True, [])
    assert "own words" in words_in(samples)


ANSWERS = {
    "restate": ["We need to return the indices | of the two numbers that add up to the target."],
    "clarify": ["How large | can the array be?", "No more questions."],
    "approach": [
        "The brute force is to try every pair, and | the slow part is searching for the partner."
        " So I will use | a hash map to remember each number."
    ],
    "code": ["First I make an empty | dictionary.", "Can I assume the array is sorted?"],
    "complexity": ["The time is linear | and the space is linear too."],
}


def any_answer(mock):
    lines = (line for stage in mock.script.values() for line in stage.lines)
    return next((line.aloud for line in lines if line.id == mock.stage.pending), "I don't know.")


async def test_a_whole_mock_with_no_key_outside_the_editor(server, talk, open_app, clock):
    """The speaker is looped into the microphone."""
    server.loop_speaker_into_microphone()
    add_mock(clock, "two-sum")
    answers, said = {stage: [*texts] for stage, texts in ANSWERS.items()}, []
    async with open_app(problem=None) as ui:
        record = ui.tab.mock.record
        while not record.finished:
            if record.stage == "code" and not answers["code"]:
                ui.tab.query_one(Workbench).editor.text = edited_reference("python", [], "two-sum")
                await ui.press("ctrl+s")
                continue
            waiting = answers.get(record.stage)
            said.append(
                "Yes." if record.doubt else waiting.pop(0) if waiting else any_answer(ui.tab.mock)
            )
            await talk(ui, said[-1])
            await until(ui, lambda: len(theirs(record)) >= len(said) and not record.unanswered)
        await until(ui, lambda: ui.app.voice.microphone is Microphone.CLOSED)
        assert ("Coding ■■■■" in ui.text, server.microphone_is_open) == (True, False)
    assert not any(answers.values())
    # One turn for each answer: no pause ended one, and none is the interviewer's own voice.
    assert len(theirs(record)) == len(said), theirs(record)
    for heard, text in zip(theirs(record), said, strict=True):
        assert len(heard.split()) == pytest.approx(len(text.replace(PAUSE, " ").split()), abs=2)
    assert "any order" in " ".join(turn.text.en for turn in record.stages["code"].turns)
    assert ("hash map" in record.methods, record.pace.words_a_minute > 60) == (True, True)
