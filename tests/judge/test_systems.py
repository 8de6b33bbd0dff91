"""What the judge needs from each system and compiler."""

import os
import sys

import pytest
from msgspec import structs

from tests.judge.test_guards import FRAMES
from tests.systems import not_on_windows
from wordladder_tui.judge import toolchains
from wordladder_tui.problems.languages import code_language, code_languages
from wordladder_tui.tracing.recording import Recording

RECURSION = {
    "python": "sys.setrecursionlimit(10**5); return (f := lambda n: n and f(n - 1) + 1)(90000)",
    "go": "var f func(int) int; f = func(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 }; return f(90000)",
    "cpp": "function<int(int)> f = [&](int n) { volatile char room[200]{}; return n ? f(n - 1) + 1 + room[9] : 0; }; return f(90000);",
    "java": "if (a != null) return new Object() { int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; } }.f(90000);",
    "javascript": "const f = (n, a, b, c, d) => n && f(n - 1, a, b, c, d) + 1; return f(90000);",
}  # fmt: skip
RECURSION["typescript"] = RECURSION["javascript"]


@pytest.mark.parametrize("language", RECURSION)
def test_the_stack_holds_90000_calls(judge_for, language):
    report = judge_for(language).run_examples(FRAMES[language].format(RECURSION[language]))
    assert report.failure.got == 90000, report.output[-500:]


@pytest.mark.parametrize("language", ["javascript", "typescript"])
def test_the_worker_that_windows_uses_runs_here_too(judge_for, monkeypatch, language):
    monkeypatch.setattr(toolchains, "SYSTEM", "windows")
    judge, frame = judge_for(language), FRAMES[language]
    assert judge.run_examples(frame.format(RECURSION[language])).failure.got == 90000
    report = judge.run_examples(frame.format("const f = () => f() + 1; f();"))
    assert (report.verdict, report.line, report.output[:6]) == ("runtime_error", 3, "before")


def libcxx_version(judge_for):
    failure = judge_for("cpp").run_examples(FRAMES["cpp"].format("return _LIBCPP_VERSION;")).failure
    return failure.got if failure else 0


@pytest.mark.parametrize(
    "statement",
    [
        "queue<int> q; return q.front();",
        "vector<int> v{1}; v.pop_back(); return v.front();",
        "deque<int> d{1}; d.pop_back(); return d.front();",
    ],
)
def test_an_empty_front_is_a_crash(judge_for, statement):
    report = judge_for("cpp").run_examples(FRAMES["cpp"].format(statement))
    if (
        report.verdict != "runtime_error"
        and "deque" in statement
        and libcxx_version(judge_for) in range(1, 170000)
    ):
        pytest.skip("libc++ checks a deque only from its version 17")
    assert (report.verdict, "crashed" in report.note.en) == ("runtime_error", True)


@pytest.mark.skipif(not os.environ.get("REQUIRE_LIBCXX"), reason="for the run with libc++")
def test_the_library_is_libcxx(judge_for):
    assert libcxx_version(judge_for)


def test_rows_may_end_as_windows_ends_them():
    recording = Recording()
    recording.add(b"\x1e\x1f1\t1\tx=5\r\n\x1f2\t1\tx\r\nhello\r\n")
    steps = [(it.line, it.variables, it.printed) for it in recording.steps()]
    assert steps == [(1, {"x": 5}, ""), (2, {"x": 5}, "hello\n")]


@pytest.mark.parametrize(
    ("system", "foreign"),
    [("linux", ["brew", "winget"]), ("macos", ["apt ", "winget"]), ("windows", ["apt ", "brew"])],
)
def test_advice_is_for_the_learners_own_system(monkeypatch, system, foreign):
    monkeypatch.setattr(toolchains, "SYSTEM", system)
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    for language in code_languages():
        with pytest.raises(toolchains.RefusalError) as missing:
            toolchains.find_toolchain(language)
        advice = missing.value.reason
        assert not any(name in advice.en + advice.zh for name in foreign)


@not_on_windows("shell for the stand-in")
def test_a_stub_such_as_apples_java_is_passed_over(tmp_path, monkeypatch):
    stub, java = tmp_path / "java", code_language("java")
    stub.write_text("#!/bin/sh\necho Unable to locate a Java Runtime.; exit 1")
    stub.chmod(0o755)
    recipe = toolchains.recipe_for(java)
    tool = structs.replace(recipe.tools[0], programs=("java", sys.executable))
    monkeypatch.setattr(toolchains, "recipe_for", lambda _: structs.replace(recipe, tools=(tool,)))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert toolchains.find_toolchain(java).program == sys.executable
