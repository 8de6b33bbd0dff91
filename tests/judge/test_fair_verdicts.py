"""Wrong or slow code that few cases, or the clock alone, would let through."""

import pytest

from tests.judge.samples import edited_reference
from wordladder_tui.judge.growth import Growth
from wordladder_tui.judge.time_limits import TimeLimits

LED_BY_AN_ESTIMATE = """
def minMutation(start, end, bank):
    def apart(a, b):
        return sum(map(str.__ne__, a, b))
    seen, heap = {start}, [(0, 0, start)]
    while heap:
        _, moves, gene = heappop(heap)
        if gene == end:
            return moves
        for near in bank:
            if near not in seen and apart(gene, near) == 1:
                seen.add(near)
                heappush(heap, (PRIORITY, moves + 1, near))
    return -1
"""
CUBIC = """function findOrder(count, pairs) {
  const done = new Set();
  while (done.size < count) {
    const isFree = (it) => !done.has(it) && pairs.every(([a, b]) => a !== it || done.has(b));
    const free = [...Array(count).keys()].filter(isFree);
    if (!free.length) return [];
    done.add(free[0]);
  }
  return [...done];
}"""


@pytest.mark.parametrize("priority", ["apart(near, end)", "moves + 3 * apart(near, end)"])
def test_a_search_led_by_an_estimate_is_wrong(judge_for, priority):
    code = LED_BY_AN_ESTIMATE.replace("PRIORITY", priority)
    assert judge_for("python", "gene-mutation").submit(code).verdict == "wrong_answer"


def test_a_slip_on_one_word_with_a_repeat_is_wrong(judge_for):
    slip = """
_right = Solution.alienOrder
Solution.alienOrder = lambda self, words: (
    words[0][0] if len(words) == 1 and words[0][0] == words[0][1:2] else _right(self, words)
)"""
    code = edited_reference("python", [], "alien-dictionary") + slip
    assert judge_for("python", "alien-dictionary").submit(code).verdict == "wrong_answer"


def test_cubic_code_is_too_slow_and_is_not_called_square(judge_for):
    report = judge_for("javascript", "course-schedule-ii").submit(CUBIC)
    assert report.verdict == "time_limit"
    assert not (report.note and "with the square" in report.note.en)


@pytest.mark.parametrize(
    ("ratio", "named", "too_slow"),
    [(16, "with the square", False), (33, "worse than the square", False), (71, "the cube", True)],
)
def test_the_growth_that_is_named_is_the_one_measured(ratio, named, too_slow):
    assert (named in Growth(ratio).note.en, Growth(ratio).is_too_slow) == (True, too_slow)


@pytest.mark.parametrize("in_time", [True, False])
def test_code_at_the_limit_keeps_its_verdict_through_noise(in_time):
    limits = TimeLimits(f"code-{in_time}", [0.5], 8)
    limits.remember(in_time=in_time)
    (again,) = TimeLimits(f"code-{in_time}", [0.5], 8).seconds
    assert [4 * noise < again for noise in (0.7, 1, 1.4)] == [in_time] * 3


@pytest.mark.parametrize(
    ("problem", "code", "said"),
    [
        ("course-schedule-ii", "def findOrder(n, p): return ['0']", '"0" is a string'),
        ("word-ladder", "def ladderLength(a, b, c): return 5.0", "5.0 is a decimal number"),
        ("word-ladder", "def ladderLength(a, b, c): pass", "null is nothing"),
    ],
)
def test_a_wrong_type_is_named_as_one(judge_for, problem, code, said):
    assert f"wrong type: {said}" in judge_for("python", problem).run_examples(code).note.en


def test_doctor_does_not_tick_a_compiler_that_builds_nothing(command, tmp_path, monkeypatch):
    (tmp_path / "g++").write_text('#!/bin/sh\n[ "$1" = --version ] && echo g++ 13.2.0\n')
    (tmp_path / "g++").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "✗ C++" in command("doctor").stdout
