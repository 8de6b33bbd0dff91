import pytest
from msgspec import structs

from tests.judge.samples import edited_reference
from tests.judge.test_guards import FRAMES
from tests.systems import not_on_windows
from wordladder_tui.judge import toolchains
from wordladder_tui.problems.languages import code_language

pytestmark = not_on_windows("sanitizer in MinGW")


@pytest.mark.parametrize(
    ("statement", "said"),
    [
        ("queue<string> q; q.push(string(40, 'x')); auto& s = q.front(); q.pop(); return s[9];", "no longer exists"),
        ("vector<int> v{1}; int& x = v[0]; v.resize(99); return x;", "no longer exists"),
        ("int seen[3]{}; return seen[a.size()];", "outside an array"),
        ("int* seen = new int[3]; seen[a.size()] = 1; cout << seen;", "outside an array"),
        ("return c[9].size();", "outside an array"),
        ("int far = INT_MAX; return far + int(a.size());", "overflows"),
        ("int* p = a.empty() ? new int : nullptr; return *p;", "null pointer"),
        ("return 9 / int(a.size() - 3);", "divides by zero"),
    ],
)  # fmt: skip
@pytest.mark.one_in(3)
def test_it_is_one_sentence_with_the_learners_line(judge_for, statement, said):
    report = judge_for("cpp").run_examples(FRAMES["cpp"].format(statement))
    assert (report.verdict, report.line, report.output) == ("runtime_error", 3, "before")
    assert said in report.note.en


def test_a_counter_with_no_value_is_never_right_by_luck(judge_for):
    code = edited_reference("cpp", [("int islands = 0", "int islands")], "number-of-islands")
    report = judge_for("cpp", "number-of-islands").run_examples(code)
    assert not report.accepted
    assert "islands may have no value yet" in report.note.en


def test_leaked_nodes_are_no_fault(judge_for):
    code = edited_reference("cpp", [("int level = 1;", "int level = *new int(1);")])
    report = judge_for("cpp").run_examples(code)
    assert (report.verdict, report.note) == ("accepted", None)


def test_with_no_sanitizer_the_verdict_says_what_was_not_checked(judge_for, monkeypatch):
    recipe = toolchains.recipe_for(code_language("cpp"))
    tool = structs.replace(recipe.tools[0], checks={"memory": ("-fsanitize=nothing-like-it",)})
    monkeypatch.setattr(toolchains, "recipe_for", lambda _: structs.replace(recipe, tools=(tool,)))
    judge = judge_for("cpp")
    assert "were not checked" in judge.run_examples(edited_reference("cpp", [])).note.en
    crashed = judge.run_examples(FRAMES["cpp"].format("queue<int> q; return q.front();"))
    assert "empty container" in crashed.note.en
