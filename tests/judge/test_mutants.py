"""The reference solution, broken in every small way, must never pass."""

from string import ascii_lowercase

import pytest

from tests.catalogue import passes_suite
from tests.judge.samples import edited_reference

SKIP = "if letter == original:"
CHECK = "if candidate in words:"
LOOP = "while queue:"
SET = "set(wordList)"
CAPS = [3, 10, 100, 1000, 4096]
MUTANTS = [
    *[(SKIP, f"if letter in (original, '{c}'):") for c in ascii_lowercase],
    *[(SKIP, f"if letter == original or original == '{c}':") for c in ascii_lowercase],
    *[(SKIP, f"if letter == original or i == {i}:") for i in range(10)],
    *[(SKIP, f"if letter == original or (i, letter) == ({i}, 'q'):") for i in range(10)],
    *[(LOOP, f"while queue and len(beginWord) != {n}:") for n in range(1, 11)],
    *[(LOOP, f"while queue and level <= {cap}:") for cap in [*CAPS, 5000]],
    *[(CHECK, f"if candidate in words and len(queue) < {cap}:") for cap in CAPS],
    *[(CHECK, f"if candidate in words and len(wordList) - len(words) < {cap}:") for cap in CAPS],
    *[(SET, f"set(wordList[:{cap}])") for cap in [*CAPS, 4999, -1]],
    *[("deque([beginWord])", f"deque([beginWord], {cap})") for cap in CAPS[:3]],
    (SET, "set(wordList[1:])"),
    (SET, "set(wordList[: (wordList + [endWord]).index(endWord) + 1])"),
    (SET, "set(wordList[(wordList + [beginWord]).index(beginWord) % len(wordList) :])"),
    (SKIP, "if letter <= original:"),
    (SKIP, "if letter >= original:"),
    (SKIP, "if letter != original:"),
    (SKIP, "if letter in word:"),
    (SKIP, "if letter in (original, beginWord[i]):"),
    (LOOP, "while queue and level <= len(wordList):"),
    (LOOP, "while queue and level <= 2 * len(beginWord):"),
    (LOOP, "while queue and words:"),
    ("endWord not in words", "endWord in words"),
    ("endWord not in words", "endWord not in words or beginWord in words"),
    ("endWord not in words", "endWord not in words or len(words) < 2"),
    ("word == endWord", "word != endWord"),
    ("word == endWord", "word[1:] == endWord[1:]"),
    ("word == endWord", "word[:9] == endWord[:9]"),
    ("word == endWord", "sorted(word) == sorted(endWord)"),
    ("popleft()", "pop()"),
    ("queue.append(", "queue.appendleft("),
    ("queue.append(candidate)", "queue.append(candidate); break"),
    ("continue", "break"),
    ("range(len(queue))", "range(1)"),
    ("letters[i] = original", "pass"),
    ("level = 1", "level = 2"),
    ("level += 1", "level += 2"),
    ("return level", "return level % 256"),
    ("return level", "return level % 4096"),
    ("            return 0", "            return 1"),
    ("level += 1\n        return 0", "level += 1\n        return level"),
]
HARMLESS = [
    (SKIP, "if False:"),
    ("endWord not in words", "False"),
    ("words.discard(beginWord)", "pass"),
    ("in ascii_lowercase:", "in reversed(ascii_lowercase):"),
]


def survives(edit):
    namespace = {}
    exec(edited_reference("python", [edit]), namespace)
    function = namespace["Solution"]().ladderLength
    return passes_suite("word-ladder", lambda puzzle: function(*puzzle.as_case().values()))


def test_no_broken_reference_passes():
    assert [new for old, new in MUTANTS if survives((old, new))] == []


@pytest.mark.parametrize("edit", HARMLESS, ids=lambda edit: edit[0])
def test_harmless_edits_pass(edit):
    assert survives(edit)
