"""Real sound through the real app, in both directions."""

import asyncio

from fsrs import Rating

from wordladder_tui.ui.voice.control import Microphone
from wordladder_tui.ui.widgets.text_boxes import AnswerBox

DONE = "ctrl+n"


def words_in(samples):
    from wordladder_tui.voice.dictation import Dictation

    dictation = Dictation()
    dictation.add(bytes(samples))
    return dictation.finish().result().text.lower()


async def until(ui, condition):
    reached = asyncio.Event()
    ui.app.voice.changed.subscribe(ui.app, lambda _: condition() and reached.set())
    if not condition():
        await asyncio.wait_for(reached.wait(), 60)
    await ui.pilot.pause()


async def record(ui, server, sounds, key="f8"):
    await ui.press(key)
    await until(ui, lambda: ui.app.voice.microphone is Microphone.LISTENING)
    assert ("● listening" in ui.text, server.microphone_is_open) == (True, True)
    await asyncio.to_thread(server.speak, sounds)


async def taken(ui):
    await asyncio.gather(*(it.wait() for it in ui.app.workers if it.group == "listening"))
    await ui.settle()


async def test_without_the_voice_its_keys_say_how_to_get_it(open_app):
    async with open_app() as ui:
        for keys in [("s", "v"), ("b", "A"), ("r", "I"), ("r", "enter", "R")]:
            ui.app.clear_notifications()
            await ui.press(*keys)
            await taken(ui)
            assert "voice setup" in ui.text or "make voice" in ui.text
        await ui.press("space", "3")
        assert ui.tab.drill.can_undo


async def test_a_line_is_spoken_and_stopped(server, open_app):
    async with open_app() as ui:
        await ui.press("s")
        with server.recording_speaker() as samples:
            await ui.press("v")
        assert "nice to meet you" in words_in(samples)
        with server.recording_speaker() as samples:
            await ui.pilot.press("p", "V")
            await until(ui, lambda: ui.app.voice.is_speaking)
            await ui.press("v")
        assert "shortest" not in words_in(samples)


async def test_say_it_listens_and_never_rates_down_on_what_it_heard(server, spoken, open_app):
    async with open_app() as ui:
        await ui.press("r", "enter")
        drill = ui.tab.drill
        await record(ui, server, spoken("The weather is very cold today."), "R")
        await taken(ui)
        assert ("Heard The weather" in ui.text, drill.suggested_rating) == (True, None)
        assert not server.microphone_is_open
        await record(ui, server, spoken(drill.question.card.line.aloud), "R")
        await taken(ui)
        assert drill.suggested_rating is Rating.Good
        await ui.press("E")
        assert ui.app.focused.text.startswith(drill.question.card.line.text.en[:5])


async def test_leaving_the_tab_closes_the_microphone(server, spoken, open_app):
    async with open_app() as ui:
        await ui.press("r", "enter")
        await record(ui, server, spoken("Hello."))
        await ui.press("p")
        await until(ui, lambda: ui.app.voice.microphone is Microphone.CLOSED)
        assert ("●" in ui.text, server.microphone_is_open) == (False, False)


async def test_silence_an_unplugged_device_and_none_are_explained(server, open_app):
    async with open_app() as ui:
        await ui.press("r", "enter")
        for interrupt, message in [
            (ui.app.voice.close_microphone, "sent only silence"),
            (server.process.kill, "stopped answering"),
        ]:
            await ui.press("R")
            await until(ui, lambda: ui.app.voice.microphone is Microphone.LISTENING)
            interrupt()
            await taken(ui)
            assert message in ui.text
        assert not ui.tab.drill.revealed


async def test_the_listening_drill_shows_the_question_only_afterwards(server, open_app):
    async with open_app(seed=1) as ui:
        with server.recording_speaker() as samples:
            await ui.press("r", "I")
        drill = ui.app.screen._drill
        start = " ".join(drill.question.text.en.split()[:3])
        assert (start in ui.text, bool(words_in(samples))) == (False, True)
        await ui.enter(drill.question.answer.text.en)
        assert (start in ui.text, "answers the question" in ui.text) == (True, True)


async def test_a_real_mock_by_voice(server, spoken, open_app):
    async with open_app() as ui:
        with server.recording_speaker() as samples:
            await ui.press("i", "enter", "down", "down", "enter")
        assert ("own words" in words_in(samples), "own words" in ui.text) == (True, False)
        await ui.press("f2")
        assert ("today's problem" in ui.text, "今天" in ui.text) == (True, False)
        await record(ui, server, spoken("In each step we change exactly one letter."))
        await ui.press("f8")
        await taken(ui)
        assert "one letter" in ui.tab.query_one(AnswerBox).text
        await ui.press("shift+f12", "enter", DONE, DONE, DONE)
        mock = ui.tab.mock
        assert (mock.record.pace.words, mock.record.texts_shown) == (8, 1)
        await record(ui, server, spoken("First, I put all the words into a set."))
        noted = asyncio.Event()
        mock.on_change = noted.set
        await asyncio.wait_for(noted.wait(), 60)
        await ui.settle()
        assert "Heard: First" in ui.text
        assert "into a set" in mock.stage.longest_answer
