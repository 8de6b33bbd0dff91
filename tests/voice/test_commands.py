import json
import os
import re
import wave
from random import Random

import pytest

from tests.terminal import Terminal
from wordladder_tui.voice.sound import Sound, as_wav
from wordladder_tui.voice.terms import terms_of


@pytest.fixture
def check(command, tmp_path):
    def run(data, *arguments):
        (tmp_path / "take.wav").write_bytes(data)
        arguments = arguments or ("--line", "restate.listed")
        return command("check", *arguments, "--audio", tmp_path / "take.wav", "--json")

    return run


def test_with_no_models_a_command_says_how_to_get_them(command):
    done = command("voice", "say", "--line", "restate.listed", "--lang", "en")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "voice setup" in done.stderr or "make voice" in done.stderr


def test_a_text_sounds_the_same_in_every_test(spoken):
    assert spoken("Good morning.") == spoken("Good morning.")


def test_a_line_that_is_said_is_heard_as_right(spoken, command, check, tmp_path):
    command("voice", "say", "--line", "complexity.space", "--output", tmp_path / "line.wav")
    done = check((tmp_path / "line.wav").read_bytes(), "--line", "complexity.space")
    found = json.loads(done.stdout)
    assert (found["verdict"], "space complexity" in found["heard"]) == ("right", True)


def test_a_wrong_claim_stays_wrong(spoken, check):
    done = check(as_wav(spoken("I think I will use DFS for this.")), "--stage", "approach")
    assert json.loads(done.stdout)["wrong"] == ["dfs"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"not sound at all", "is not audio"),
        (lambda: b"", "is not audio"),
        (lambda: b"ffconcat version 1.0\nfile take.wav\n", "is not audio"),
        (lambda: as_wav([Sound.silence(3)]), "No speech"),
        (lambda: as_wav([Sound(Random(0).randbytes(100_000))]), "No speech"),
        (lambda: as_wav([Sound.silence(310)]), "5 minutes"),
    ],
)
def test_a_file_with_no_answer_in_it_is_explained(spoken, check, make, cause):
    done = check(make())
    assert (done.returncode, cause in done.stderr, done.stderr.count("\n")) == (2, True, 1)


def test_the_commute_leaves_time_to_repeat_each_line(spoken, command, tmp_path):
    command("script", "--stage", "closing", "--format", "wav", "--output", tmp_path / "all.wav")
    with wave.open(str(tmp_path / "all.wav")) as file:
        samples = file.readframes(file.getnframes())
    assert 0.55 < samples.count(0) / len(samples) < 0.9
    assert "needs --output" in command("script", "--format", "wav").stderr


def test_a_long_answer_is_heard_whole_with_its_pauses(spoken, tmp_path):
    from wordladder_tui.voice.audio_files import hear_file

    # Each is different, because Whisper may write a repeated sentence only once.
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    line = "On {} I take the next word from the front, and look at its neighbors. "
    middle = spoken("".join(map(line.format, days)))
    sounds = [*spoken("Good morning."), Sound.silence(4), *middle, *spoken("Thank you very much.")]
    (tmp_path / "long.wav").write_bytes(as_wav([Sound.silence(2), *sounds]))
    heard = hear_file(tmp_path / "long.wav", terms_of(None))
    assert re.findall(r"morning|\w+day|very much", heard.text) == ["morning", *days, "very much"]
    assert heard.seconds > 30, "It must be longer than Whisper can take at once."
    assert (heard.pauses_after, round(heard.silence_before)) == (("Good morning",), 2)
    assert heard.seconds == pytest.approx(sum(it.seconds for it in sounds), abs=1.5)


def test_voice_test_and_doctor(server, spoken, program, command):
    assert "✓ Microphone" in command("doctor").stdout
    with Terminal([program, "voice", "test", "--lang", "en"], dict(os.environ)) as terminal:
        terminal.wait_for("Listening.")
        server.speak(spoken("Good morning, everyone."))
        assert terminal.finish() == 0
        assert "Heard: Good morning" in terminal.text


def test_doctor_does_not_tick_a_device_that_is_not_there(server, command):
    server._run("pactl", "unload-module", "module-null-sink")
    server._run("pactl", "load-module", "module-null-sink")
    assert re.findall("(.) (?:Speaker|Microphone)", command("doctor").stdout) == ["✗", "✗"]


def test_tags_in_big5_do_not_stop_a_file_from_being_heard(spoken, check):
    sound, title = (
        as_wav(spoken("Every new word must be in the dictionary.")),
        "錄音".encode("big5"),
    )
    tags = b"LIST\x10\0\0\0INFOINAM\4\0\0\0" + title
    assert "dictionary" in json.loads(check(sound[:36] + tags + sound[36:]).stdout)["heard"]


def test_espeak_is_not_given_a_folder_that_would_end_the_process(spoken, tmp_path, monkeypatch):
    from wordladder_tui.voice import synthesis

    synthesis._load.cache_clear()
    monkeypatch.setattr(synthesis, "ESPEAK_DATA_DIR", tmp_path)
    with pytest.raises(ValueError, match="voice folder"):
        spoken("Hello.")


def test_setup_times_the_machine_and_recommends_a_model(spoken, command):
    done = command("voice", "setup", "--lang", "en")
    assert re.search(r"base takes \d+\.\d s for ten seconds", done.stdout)
    assert re.search("best choice here|--model (small|turbo)", done.stdout)


def test_a_larger_model_that_cannot_be_had_leaves_the_one_in_use(spoken, command, tmp_path):
    (tmp_path / "empty").mkdir()
    assert (
        command("voice", "setup", "--model", "SMALL", "--from", tmp_path / "empty").returncode == 2
    )
    assert "✓ Models     whisper," in command("doctor").stdout
