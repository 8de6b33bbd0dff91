import json
import signal
import socket
import subprocess

import psutil
import pytest

from tests.systems import not_on_windows
from tests.terminal import Terminal

FRAMES = {
    "python": "def ladderLength(a, b, c):\n    print('before', end='')\n    {}\n    return 0\n",
    "go": 'func ladderLength(a, b string, c []string) int {{\n fmt.Print("before")\n {}\n return 0\n}}',
    "cpp": 'int ladderLength(string a, string b, vector<string>& c) {{\n cout << "before";\n {}\n return 0;\n}}',
    "java": 'class Solution {{ int ladderLength(String a, String b, List<String> c) throws Exception {{\n System.out.print("before");\n {}\n return 0;\n}} }}',
    "javascript": 'function ladderLength(a, b, c) {{\n process.stdout.write("before");\n {}\n return 0;\n}}',
}  # fmt: skip
FRAMES["typescript"] = FRAMES["javascript"]

SCRIPT = {
    "time_limit": ["for (;;);"],
    "output_limit": ["for (;;) console.log(c);"],
    "memory_limit": ["for (;;) c.push(new Array(1e6).fill(1));"],
    "runtime_error": ["c[99].length;", "const f = () => f() + 1; f();", "process.exit(0);"],
    "compile_error": ["let = = 1;"],
}
ACCIDENTS = {
    "python": {
        "time_limit": ["while True: pass", "import time; time.sleep(99)"],
        "output_limit": ["while True: print('x')"],
        "memory_limit": ["while True: c.append('x' * 10**6)", "while True: c.append([0] * 50)"],
        "runtime_error": ["c[99]", "input()", "(f := lambda: f())()", "exit(0)"],
        "compile_error": ["x = = 1"],
    },
    "go": {
        "time_limit": ['for a != "" {}', "time.Sleep(time.Hour)"],
        "output_limit": ['for a != "" { fmt.Println(c) }'],
        "memory_limit": ['for a != "" { c = append(c, strings.Repeat("x", 1e6)) }'],
        "runtime_error": ["a = c[99]", "var f func(); f = func() { f() }; f()", "os.Exit(0)"],
        "compile_error": ["nothing()"],
    },
    "cpp": {
        "time_limit": ["for (volatile int x = 1; x;);"],
        "output_limit": ['for (;;) puts("xxxxxxxx");'],
        "memory_limit": ["for (;;) c.push_back(string(1000000, 'x'));"],
        "runtime_error": [
            "queue<int> q; if (a.empty()) q.push(1); return q.front();",
            "function<int()> f = [&] { return f() + 1; }; f();",
            "c.at(99);",
            "exit(0);",
        ],
        "compile_error": ["nothing();"],
    },
    "java": {
        "time_limit": ["while (a != null);", "Thread.sleep(99000);"],
        "output_limit": ["while (a != null) System.out.println(c);"],
        "memory_limit": ['while (a != null) c.add("x".repeat(1000000));'],
        "runtime_error": [
            "c.get(99);",
            "new Runnable() { public void run() { run(); } }.run();",
            "System.exit(0);",
        ],
        "compile_error": ["nothing();"],
    },
    "javascript": SCRIPT,
    "typescript": SCRIPT,
}


@pytest.mark.parametrize(
    ("language", "verdict", "statement"),
    [
        (language, verdict, statement)
        for language, verdicts in ACCIDENTS.items()
        for verdict, statements in verdicts.items()
        for statement in statements
    ],
)
@pytest.mark.one_in(3)
def test_each_accident_gets_its_verdict_line_and_prints(judge_for, language, verdict, statement):
    report = judge_for(language).run_examples(FRAMES[language].format(statement))
    assert report.verdict == verdict, report.output[-500:]
    if verdict != "compile_error":
        assert report.output.startswith("before")
    if "exit" in statement.lower():
        assert report.note or report.line == 3
    elif verdict.endswith("error") and (language != "cpp" or psutil.LINUX):
        assert report.line == 3, report.output[-500:]


def test_a_missing_function_is_said_plainly(judge_for):
    report = judge_for("python").submit("# ladderLength\ndef solve(): pass")
    assert (report.verdict, report.note.en) == (
        "compile_error",
        "The code has no function named ladderLength.",
    )


def test_escape_codes_come_out_as_text(judge_for):
    report = judge_for("python").submit(FRAMES["python"].format(r"print('\x1b[2J[/b]\x9b')"))
    assert report.output == "before\\x1b[2J[/b]\\x9b\n"


def assert_ends(pid):
    if psutil.pid_exists(pid):
        _, alive = psutil.wait_procs([psutil.Process(pid)], timeout=2)
        assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


@pytest.mark.parametrize("detached", [False, True])
def test_children_do_not_outlive_the_run(judge_for, detached):
    apart = f"start_new_session={detached}, creationflags={detached} * getattr(s, 'DETACHED_PROCESS', 0)"
    child = f"s.Popen([sys.executable, '-c', 'import time; time.sleep(99)'], {apart})"
    spawn = f"import subprocess as s; print('', {child}.pid)"
    report = judge_for("python").run_examples(FRAMES["python"].format(spawn))
    assert report.verdict == "wrong_answer"
    assert_ends(int(report.output.split()[1]))


def test_a_childs_memory_counts(judge_for):
    hog = "x = b'x' * (700 << 20); import time; time.sleep(99)"
    spawn = f"import subprocess as s, sys; s.run([sys.executable, '-c', {hog!r}], env={{}})"
    report = judge_for("python").run_examples(FRAMES["python"].format(spawn))
    assert report.verdict == "memory_limit"


@pytest.fixture
def sleeper(tmp_path):
    """A solution that sleeps, and a way to wait until it does."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        report = f"socket.create_connection({server.getsockname()}).send(b'%d' % os.getpid())"
        file = tmp_path / "solution.py"
        file.write_text(
            FRAMES["python"].format(f"import os, socket, time; {report}; time.sleep(99)")
        )

        def pid_once_asleep():
            with server.accept()[0] as connection:
                return int(connection.recv(20))

        yield file, pid_once_asleep


@pytest.mark.parametrize(
    "how", ["kill", pytest.param("interrupt", marks=not_on_windows("SIGINT to send"))]
)
def test_the_solution_dies_with_the_judge(program, sleeper, how):
    file, pid_once_asleep = sleeper
    with subprocess.Popen([program, "judge", file], stderr=subprocess.PIPE) as process:
        pid = pid_once_asleep()
        process.kill() if how == "kill" else process.send_signal(signal.SIGINT)
        assert process.stderr.read() == b""
    assert_ends(pid)


def test_closing_the_terminal_during_a_run_in_the_app_leaves_nothing(program, sleeper, home):
    file, pid_once_asleep = sleeper
    (home / "drafts/word-ladder").mkdir(parents=True)
    file.rename(home / "drafts/word-ladder/solution.py")
    with Terminal([program]) as terminal:
        terminal.wait_for("Problem")
        terminal.send("c")
        terminal.wait_for("before")
        terminal.send("\x12")
        terminal.wait_for("Running")
        pid = pid_once_asleep()
        terminal.hang_up()
        terminal.process.wait(30)
        assert_ends(pid)


def test_the_json_case_goes_back_into_solve(command, tmp_path):
    file = tmp_path / "答案 [1].PY"
    file.write_bytes(b"\xef\xbb\xbfdef ladderLength(a, b, c):\r\n    return 7\r\n")
    done = command("judge", file, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["got"]) == (1, "wrong_answer", 7)
    assert [report[key] for key in ("diagnosis", "line", "output")] == [None] * 3
    solved = command("solve", "--case", "-", "--json", stdin=json.dumps(report["case"]))
    assert json.loads(solved.stdout)["answer"] == report["expected"]


def test_bad_usage_and_a_missing_toolchain_are_exit_2(command, tmp_path, monkeypatch):
    (tmp_path / "a.go").write_text("func ladderLength() {}")
    monkeypatch.setenv("PATH", str(tmp_path))
    for name, cause in [("a.go", "Install Go"), ("a.rb", "not known"), ("a.py", "no such file")]:
        done = command("judge", tmp_path / name)
        assert done.returncode == 2
        assert cause in done.stderr
    assert "✓ Python" in command("doctor").stdout
    assert "✗ Go" in command("doctor").stdout


def test_watch_judges_each_save(program, tmp_path):
    file = tmp_path / "solution.py"
    file.write_text(FRAMES["python"].format("1 / 0"))
    with Terminal([program, "judge", file, "--watch"], size=(100, 80)) as terminal:
        terminal.wait_for("Waiting for the next save")
        file.write_text(FRAMES["python"].format("pass"))
        terminal.wait_for("Wrong answer")
        terminal.send("\x03")
        assert terminal.finish() == 130
