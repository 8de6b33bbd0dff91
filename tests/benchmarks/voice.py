import os
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import fmean, median
from threading import Thread
from unittest.mock import patch

import psutil

from tests.benchmarks.launch import read_until, time_to_paint
from tests.benchmarks.measuring import PROGRAM, Row, medians
from tests.sound_server import MODELS, SoundServer, what_is_missing
from tests.terminal import Terminal
from tests.waiting import mark
from wordladder_tui.lesson.script import DRY_RUN, line_named, script_of
from wordladder_tui.practice.turn_taking import DEFAULT_WAIT
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.voice.models import voice_folder
from wordladder_tui.voice.sound import Sound, as_wav
from wordladder_tui.voice.terms import terms_of

PROBLEM = load_problem("word-ladder")
SCRIPT = script_of(PROBLEM, code_language("python"))
LINES = [it for s in SCRIPT.values() if s.drilled and s.id != DRY_RUN for it in s.lines]
WRONG = {
    "restate.plan": "Every move costs the same, so the graph is unweighted, and I'll use DFS.",
    "restate.move": "In each move, we change at least one letter.",
    "restate.listed": "Every new word must not be in the dictionary.",
    "restate.result": "We return the number of moves in the shortest sequence, or minus one.",
    "approach.shortest": "DFS goes level by level, so the first path it finds is the shortest.",
    "approach.queue": "I'll start the queue with the begin word at level zero.",
    "complexity.time": "For N words of length L, the time complexity is O(N²·L).",
    "complexity.once": "Each of the N words enters the queue at least once.",
    "complexity.space": "The space complexity is O(1), mostly for the set and the queue.",
    "follow-up.both-ends": "I could search from both ends, and always expand the larger side.",
}
F8 = "\x1b[19~"
TEN_SECONDS = (
    "We have a begin word, an end word and a dictionary. In each move we change one letter,"
    " and we return the number of words in the shortest sequence."
)
WITHOUT_THE_EXTRA = """
import sys
sys.modules.update(dict.fromkeys(["faster_whisper", "piper", "miniaudio", "numpy", "onnxruntime"]))
from wordladder_tui.cli.main import main
main()
"""


def spoken(text, voice=0):
    from wordladder_tui.voice.synthesis import synthesize

    return list(synthesize(text, voice))


def verdict(line, text):
    from wordladder_tui.voice.audio_files import hear_file

    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(as_wav(spoken(text)))
        return mark(line, hear_file(Path(file.name), terms_of(PROBLEM)).text).outcome


def until_it_sounds(speaker, terminal):
    while not any(speaker.stdout.read(64)):
        terminal.read(0)
    return time.perf_counter()


def reply_time(server, answer):
    """Seconds from the end of an answer in a mock to the reply's first sound, less the wait."""
    with fresh_home() as home, Terminal([PROGRAM], home) as terminal:
        terminal.wait_for("ladderLength")
        terminal.send("i\r\r")
        terminal.wait_for("speaking")
        terminal.wait_for("● listening")
        learner = Thread(target=server.speak, args=([Sound.silence(0.5), *answer],))
        learner.start()
        while learner.is_alive():
            terminal.read(0.01)
        ended = time.perf_counter()
        with server.speaker() as speaker:
            waited = until_it_sounds(speaker, terminal) - ended - DEFAULT_WAIT
            speaker.terminate()
        return waited, psutil.Process(terminal.process.pid).memory_info().rss / 2**20


@contextmanager
def fresh_home():
    with tempfile.TemporaryDirectory() as home:
        Path(home, "voice").symlink_to(MODELS)
        yield {"WORDLADDER_HOME": home}


def first_sound(server, terminal):
    """Seconds from the key until the speaker sounds."""
    with server.speaker() as speaker:
        speaker.stdout.read(2)
        started = time.perf_counter()
        terminal.send("v")
        waited = until_it_sounds(speaker, terminal) - started
        speaker.terminate()
    while "speaking" in terminal.text or terminal.read(0.3):
        terminal.read(0.1)
    return waited


def time_to_a_line(server):
    with fresh_home() as home, Terminal([PROGRAM], home) as terminal:
        terminal.wait_for("ladderLength")
        terminal.send("s")
        terminal.wait_for("nice to meet you")
        return median([first_sound(server, terminal) for _ in range(6)][1:])


def key_in_a_mock(server, is_open, sounds=()):
    """Milliseconds from a key to its letter on screen, in a mock's editor, while they talk."""
    with fresh_home() as home, Terminal([PROGRAM], home) as terminal:
        terminal.wait_for("ladderLength")
        terminal.send("i\r\r" + "\x0e" * 3)
        terminal.wait_for("ctrl+s")
        terminal.wait_for("speaking")
        terminal.wait_for("● listening")
        if not is_open:
            terminal.send(F8)
            terminal.wait_for("mic off")
        learner = Thread(target=server.speak, args=([Sound.silence(3), *sounds],))
        learner.start()
        costs = []
        while learner.is_alive():
            letter = chr(0x3B1 + len(costs) % 17)
            started = time.perf_counter()
            terminal.send(letter)
            read_until(terminal, letter.encode())
            costs.append((time.perf_counter() - started) * 1000)
            terminal.send("\x7f")
            while time.perf_counter() < started + 0.25:
                terminal.read(0.02)
        return fmean(costs)


def rows():
    if missing := what_is_missing(with_server=True):
        print(f"skip the voice: it needs {missing}")
        return
    voice_folder().symlink_to(MODELS)
    launches = [[PROGRAM], [sys.executable, "-c", WITHOUT_THE_EXTRA]]
    times = medians([partial(time_to_paint, it, b"F4") for it in launches], 31)
    yield Row("launch with the extra / without", *times, 1.05)

    with closing(SoundServer()) as server, patch.dict(os.environ, server.env):
        length = sum(it.seconds for it in spoken(LINES[0].aloud))
        yield Row("key to first sound / the line", time_to_a_line(server), length, 0.25, "s")
        answer = spoken(TEN_SECONDS)[:-1]
        waits, memory = zip(*(reply_time(server, answer) for _ in range(3)), strict=True)
        yield Row("end of a turn to the reply / 10 s", median(waits), 10, 0.3, "s")
        yield Row("memory in a spoken mock / 900 MB", max(memory), 900, 1, "MB")
        talk = [it for line in LINES[8:12] for it in (*spoken(line.aloud), Sound.silence(1))]
        keys = [partial(key_in_a_mock, server, is_open, talk) for is_open in (True, False)]
        yield Row("a key while it listens / microphone closed", *medians(keys, 2), 1.3)

    verdicts = [verdict(it, it.aloud) for it in LINES]
    total = len(verdicts)
    yield Row("spoken lines not called right", total - verdicts.count("right"), total, 0.05, "")
    yield Row("spoken lines called wrong", verdicts.count("wrong"), total, 0, "")
    made_right = [verdict(line_named(SCRIPT, name), it) == "right" for name, it in WRONG.items()]
    yield Row("wrong statements made right", sum(made_right), len(WRONG), 0, "")
