import asyncio
import os
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from threading import Event, Thread
from unittest.mock import patch

import psutil

from tests.benchmarks.explorer import crowd, step_costs
from tests.benchmarks.launch import time_to_paint
from tests.benchmarks.measuring import PROGRAM, Row, medians
from tests.sound_server import MODELS, SoundServer, what_is_missing
from tests.terminal import Terminal
from tests.waiting import mark
from wordladder_tui.lesson.script import DRY_RUN, line_named, script_of
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.voice.models import voice_folder
from wordladder_tui.voice.sound import Sound, as_wav

SCRIPT = script_of(load_problem("word-ladder"), code_language("python"))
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
    from wordladder_tui.voice.recording import hear_file

    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(as_wav(spoken(text)))
        return mark(line, hear_file(Path(file.name)).text).outcome


def wait_after_speech(server, sounds, *, until_pause):
    """With no pause to end it, the key is pressed as the speech ends."""
    from wordladder_tui.voice.recording import record

    opened, stop, ended = Event(), Event(), []

    def learner():
        opened.wait()
        server.speak(sounds[:-1])
        ended.append(time.perf_counter())
        if not until_pause:
            stop.set()

    Thread(target=learner).start()
    mark(LINES[0], record(stop, lambda _: opened.set(), until_pause=until_pause).heard().text)
    return time.perf_counter() - ended[0]


def first_sound(server, terminal):
    """Seconds from the key until the speaker sounds."""
    with server.speaker() as speaker:
        speaker.stdout.read(2)
        started = time.perf_counter()
        terminal.send("v")
        while not any(speaker.stdout.read(64)):
            terminal.read(0)
        waited = time.perf_counter() - started
        speaker.terminate()
    while "speaking" in terminal.text or terminal.read(0.3):
        terminal.read(0.1)
    return waited


def in_a_terminal(server):
    """The wait for the script's first line, and resident megabytes with every model loaded."""
    with Terminal([PROGRAM]) as terminal:
        terminal.wait_for("ladderLength")
        terminal.send("s")
        terminal.wait_for("nice to meet you")
        waited = median([first_sound(server, terminal) for _ in range(6)][1:])
        terminal.send("rI")
        terminal.wait_for("speaking")
        terminal.send("\x1b[19~")
        terminal.wait_for("● listening")
        server.speak(spoken("Good morning to you, it is nice to be here."))
        terminal.send("\x1b[19~")
        terminal.wait_for("Good morning")
        return waited, psutil.Process(terminal.process.pid).memory_info().rss / 2**20


def step_while_listening(a_puzzle):
    from wordladder_tui.voice.recording import overhear

    stop = Event()
    listener = Thread(target=overhear, args=(stop, id, bool, id))
    listener.start()
    cost = asyncio.run(step_costs(a_puzzle))[0]
    stop.set()
    listener.join()
    return cost


def rows():
    if missing := what_is_missing(with_server=True):
        print(f"skip the voice: it needs {missing}")
        return
    voice_folder().symlink_to(MODELS)
    launches = [[PROGRAM], [sys.executable, "-c", WITHOUT_THE_EXTRA]]
    times = medians([partial(time_to_paint, it, b"ladderLength") for it in launches], 31)
    yield Row("launch with the extra / without", *times, 1.05)

    with closing(SoundServer()) as server, patch.dict(os.environ, server.env):
        waited, memory = in_a_terminal(server)
        length = sum(it.seconds for it in spoken(LINES[0].aloud))
        yield Row("key to first sound / the line", waited, length, 0.25, "s")
        yield Row("memory with all models / 900 MB", memory, 900, 1, "MB")
        short = spoken(line_named(SCRIPT, "approach.shortest").aloud)
        waits = [wait_after_speech(server, short, until_pause=True) for _ in range(4)][1:]
        yield Row("end of speech to verdict / 4 s", median(waits), 4, 0.7, "s")
        long = [it for line in LINES[8:23] for it in (*spoken(line.aloud), Sound.silence(0.3))]
        after_long = wait_after_speech(server, long, until_pause=False)
        seconds = sum(it.seconds for it in long)
        yield Row(f"the same after {seconds:.0f} s / 4 s", after_long, 4, 0.7, "s")
        small = crowd("abc", 500)
        steps = [partial(step_while_listening, small), lambda: asyncio.run(step_costs(small))[0]]
        yield Row("a step while it listens / without", *medians(steps, 2), 1.5)

    verdicts = [verdict(it, it.aloud) for it in LINES]
    total = len(verdicts)
    yield Row("spoken lines not called right", total - verdicts.count("right"), total, 0.05, "")
    yield Row("spoken lines called wrong", verdicts.count("wrong"), total, 0, "")
    made_right = [verdict(line_named(SCRIPT, name), it) == "right" for name, it in WRONG.items()]
    yield Row("wrong statements made right", sum(made_right), len(WRONG), 0, "")
