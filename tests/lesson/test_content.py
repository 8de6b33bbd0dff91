import re
import shutil
import tomllib
from dataclasses import replace
from functools import cache

import pytest
from msgspec import structs
from opencc import OpenCC

from tests.catalogue import SEARCHES, each_of
from wordladder_tui.base import content
from wordladder_tui.lesson.hints import hints_of
from wordladder_tui.lesson.script import script_of
from wordladder_tui.problems.catalogue import OURS, load_problem
from wordladder_tui.problems.languages import code_language, code_languages
from wordladder_tui.problems.listings import reference
from wordladder_tui.problems.problem import Example

AVOID = (
    "(?<!演)算法|隊列|哈希|字符|單詞|遍歷|遞歸|函數|代碼|優化|運行|返回|默認|數據結構|棧|數組|通配符"
    "|搜索|循環|變量|內存|調試|調用|實現|測試用例"
)
IN_BOTH_SCRIPTS = "只准台划"
FEWEST_LINES = {
    "opening": 3,
    "restate": 6,
    "clarify": 5,
    "approach": 8,
    "code": 10,
    "dry-run": 5,
    "edge-cases": 5,
    "complexity": 6,
    "stuck": 13,
    "recover": 6,
    "wrap-up": 5,
    "closing": 3,
    "cheat-sheet": 20,
    "follow-up": 8,
}
PYTHON = code_language("python")
to_taiwan = cache(OpenCC("s2tw").convert)
every_file = pytest.mark.parametrize(
    "file", sorted(content.ROOT.rglob("*.toml")), ids=lambda f: str(f.relative_to(content.ROOT))
)
every_problem = each_of(SEARCHES)


def phrases(value):
    if isinstance(value, dict):
        if "en" in value or "zh" in value:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from phrases(inner)


@every_file
def test_both_languages_in_taiwan_usage(file):
    for phrase in phrases(tomllib.loads(file.read_text(encoding="utf-8"))):
        english, chinese = phrase["en"], phrase["zh"]
        assert english.strip()
        assert chinese.strip()
        assert not re.search(AVOID, chinese)
        # Big5 holds no Simplified character; OpenCC catches those that double as rare old forms.
        for character in re.findall("[\u4e00-\u9fff]", chinese):
            character.encode("big5")
            assert to_taiwan(character) == character or character in IN_BOTH_SCRIPTS
        assert not re.search("[\u4e00-\u9fff][A-Za-z0-9,.?!:;]|[A-Za-z0-9][\u4e00-\u9fff]", chinese)


@every_problem
@pytest.mark.parametrize("language", code_languages(), ids=lambda it: it.id)
def test_the_script_is_whole_sayable_and_tied_to_the_code(problem, language):
    script = script_of(problem, language)
    for stage, fewest in FEWEST_LINES.items():
        assert len(script[stage].lines) >= fewest, stage
    for line in (line for stage in script.values() for line in stage.lines):
        assert len(line.text.en.split()) <= 24, line.id
        assert not re.search(r"[·²*^]|\((?!\d+,\d+\))", line.say or line.text.en), line.id
    assert all(line.reply and line.cue for line in script["clarify"].lines)
    offers = [line for line in script["edge-cases"].lines if not line.puzzle]
    cases = script["edge-cases"].lines[len(offers) :]
    assert all(line.puzzle and line.cue for line in cases)
    assert all(line.cue for line in script["follow-up"].lines)
    code = reference(problem, language)
    assert "@" not in code.code
    assert all(code.lines_marked([mark]) for line in script["code"].lines for mark in line.code)
    assert language.containers.queue.en in " ".join(line.text.en for line in script["code"].lines)


@every_problem
def test_seven_hints_end_in_the_solution(problem):
    hints = hints_of(problem)
    assert [hint.solution for hint in hints] == [False] * 6 + [True]
    assert "BFS" not in hints[0].en + "".join(part.en for part in problem.statement)


def test_script_and_hints_take_their_answers_from_the_solver():
    example = Example({"begin": "cat", "end": "cog", "words": ["cot", "cog"]})
    ours = load_problem("word-ladder")
    problem = replace(ours, file=structs.replace(ours.file, examples=(example,)))
    assert "We reach cog at level 3." in [
        line.text.en for line in script_of(problem, PYTHON)["stuck"].lines
    ]
    assert "Level 2: cot" in hints_of(problem)[2].text(problem, problem.puzzles[0]).en


@pytest.fixture
def edit_script(home):
    """Loads the script from a copy of the folder with one change made to it."""
    file = shutil.copytree(OURS / "word-ladder", home / "problems/mine") / "script.toml"

    def load(old, new):
        file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")
        return script_of(load_problem("mine"), PYTHON)

    return load


def test_an_edge_case_answer_changes_with_its_input(edit_script):
    script = edit_script('words = ["cot", "dot"]', 'words = ["cot", "dot", "dog"]')
    assert script["edge-cases"].lines[2].text.en.endswith("we return 4 right away.")


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ('zh = "', 'say = "', "restate.result: .*`zh`"),
        ('zh = "', 'zh = 3 # "', "restate.result.zh"),
        ('en = "', 'en = "{nonsense}', "restate.result.en: unknown placeholder"),
        ("[restate.result]", "[hello.result]", "hello: no such stage"),
        ('begin = "cat"', 'begin = "cats"', "edge-cases.end-unlisted.case"),
        ("[restate.result]", "[restate.result", ".*line 4"),
    ],
)
def test_a_broken_file_is_named_with_its_key(edit_script, old, new, named):
    with pytest.raises(content.ContentError, match=f"mine/script.toml: {named}"):
        edit_script(old, new)


def test_the_dictionary_is_clean():
    words = set(content.dictionary())
    assert len(words) > 33_000
    assert all(re.fullmatch("[a-z]{2,10}", word) for word in words)
    assert "pot" in words
    assert words.isdisjoint(["cs", "ms", *content.read("words/excluded.txt").split()])
