import os
import re
import subprocess
import sys
from contextlib import closing

import pytest

from tests.judge.samples import edited_reference
from tests.systems import not_on_windows
from tests.terminal import Terminal
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store.database import Database
from wordladder_tui.store.problems import ProblemStore

END, NEXT = "\x1b[F", "\x0e"


@pytest.mark.parametrize(
    "env", [{}, {"NO_COLOR": "1"}, {"TERM": "xterm", "COLORTERM": ""}, {"LC_ALL": "C"}], ids=str
)
def test_a_session(program, env):
    with Terminal([program], env) as terminal:
        terminal.wait_for("按 h 顯示")
        terminal.send("h")
        terminal.wait_for("A nudge")
        terminal.send("b")
        terminal.wait_for("step 1/8")
        terminal.send(END)
        terminal.wait_for("«cog»")
        terminal.send("q")
        assert terminal.finish() == 0


def test_animate_takes_a_piped_list_and_then_the_keyboard(program):
    arguments = [program, "animate", "aa", "bb", "--words", "-"]
    with Terminal(arguments, stdin=subprocess.PIPE) as terminal:
        terminal.process.stdin.write(b"ab bb")
        terminal.process.stdin.close()
        terminal.wait_for("aa → bb")
        terminal.send(END)
        terminal.wait_for("«bb»")
        terminal.send("\x03")
        assert terminal.finish() == 0


def test_no_terminal_is_a_clear_error(command):
    done = command()
    assert done.returncode == 2
    assert "needs a terminal" in done.stderr


def test_broken_content_met_in_the_app_is_one_line(tmp_path):
    script = f"""
import shutil, pathlib
from wordladder_tui.base import content
content.ROOT = shutil.copytree(content.ROOT, pathlib.Path({str(tmp_path)!r}, "content"))
(content.ROOT / "lessons/patterns.toml").write_text("[bfs]\\ntitle = 1")
from wordladder_tui.cli.main import main
main()
"""
    with Terminal([sys.executable, "-c", script]) as terminal:
        terminal.wait_for("k patterns")
        terminal.send("k")
        assert terminal.finish() == 2
        assert b"content/lessons/patterns.toml: bfs.title" in terminal.output


@not_on_windows("pseudo-terminal")
@pytest.mark.parametrize("arguments", [["solve", "a", "b", "--words"], ["animate", "--case"]])
def test_ctrl_c_while_reading_is_quiet(program, tmp_path, arguments):
    os.mkfifo(pipe := tmp_path / "pipe")
    with Terminal([program, *arguments, pipe]) as terminal, pipe.open("w"):
        terminal.send("\x03")
        try:
            terminal.process.wait(5)
        except subprocess.TimeoutExpired:
            # Python misses a signal that lands just before a read begins to wait.
            terminal.send("\x03")
        assert terminal.finish() == 130


def test_a_kill_loses_at_most_five_seconds(program):
    with Terminal([program]) as terminal:
        terminal.wait_for("按 h 顯示")
        terminal.send("h")
        while not (clock := re.search(r"19:([0-4]\d|5[0-2]) left", terminal.text)):
            assert terminal.read(60)
    with closing(Database()) as database:
        saved = ProblemStore(database, load_problem("word-ladder")).attempt()
    assert saved.seconds >= 60 - int(clock[1]) - 5


def test_a_whole_day(program, home):
    """CI runs it on the command as installed from a wheel, and from a git URL."""
    draft = home / "drafts/word-ladder/solution.py"
    draft.parent.mkdir(parents=True)
    draft.write_text(edited_reference("python", []))
    steps = {
        "ctrl+n write it": NEXT,
        "Which language": "\r",
        "ctrl+s submit": "\x13",
        "Accepted": NEXT,
        "When is it?": "14\r\r",
        "step 1/": NEXT,
        "in 3 minutes": "I use BFS.\r\r\r\r\r\r",
        "the next task": NEXT,
        "Say this in English": "Sorry, could you say that again more slowly?\r",
        "3 Good": "\r" + NEXT,
        "Solved: Word Ladder": "",
        "Tomorrow:": "q",
    }
    with Terminal([program, "--lang", "en"]) as terminal:
        for shown, keys in steps.items():
            terminal.wait_for(shown)
            terminal.send(keys)
        assert terminal.finish() == 0
