"""A problem is a folder, whether it is ours or the learner's."""

import json
import os
import shutil
import tempfile

import pytest

from tests.catalogue import RECORDED, each_of
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.judge.folder_referee import mistakes_of
from wordladder_tui.judge.judging import Judge
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.filming import their_film
from wordladder_tui.lesson.hints import hints_of
from wordladder_tui.lesson.inspection import inspect
from wordladder_tui.lesson.patterns import patterns
from wordladder_tui.lesson.recorded import RecordedWalkthrough
from wordladder_tui.lesson.script import script_of
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.problems.catalogue import OURS, load_problem
from wordladder_tui.problems.languages import code_language, code_languages
from wordladder_tui.problems.listings import reference
from wordladder_tui.tracing.tracer import trace

PYTHON = code_language("python")


def copied(home, name, as_name="mine"):
    return shutil.copytree(OURS / name, home / "problems" / as_name)


@each_of(RECORDED)
@pytest.mark.one_in(6)
def test_the_reference_agrees_with_the_brute_force_and_each_mistake_is_named(problem):
    languages = None if os.environ.get("THOROUGH") else [PYTHON]
    findings = [*inspect(problem, languages)]
    assert [(finding.about, finding.fault.en) for finding in findings if finding.fault] == []
    assert "brute.py" in [finding.about for finding in findings]


@each_of(RECORDED)
def test_it_is_taught_in_full(problem):
    assert all(reference(problem, each).language == each for each in code_languages())
    assert (len(mistakes_of(problem)) >= 4, problem.file.pattern in patterns()) == (True, True)
    assert (hints_of(problem)[-1].solution, bool(facts_of(problem).ways)) == (True, True)
    script, walkthrough = script_of(problem, PYTHON), walkthrough_of(problem)
    own = [line for stage in script.values() for line in stage.lines if line.frame]
    assert {"brute-force", "bottleneck", "use-to", "time", "space"} <= {line.frame for line in own}
    assert len(script["follow-up"].lines) >= 2
    first = walkthrough.first_frame(problem.puzzles[0])
    sentences = [walkthrough.sentence(first.at_step(step)) for step in range(first.steps)]
    assert script["dry-run"].lines[0].text == sentences[0]
    assert script["dry-run"].lines[-1].text == sentences[-1]
    assert any(walkthrough.questions(first))


@pytest.mark.own_cache
def test_nowhere_to_run_a_folders_code_is_a_refusal(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    problem = load_problem("two-sum")
    walkthrough, puzzle = RecordedWalkthrough(problem), problem.puzzles[0]
    for work, given in (
        (walkthrough.answer, puzzle),
        (walkthrough.first_frame, puzzle),
        (Judge(problem, PYTHON).submit, ""),
    ):
        with pytest.raises(RefusalError, match="cannot run"):
            work(given)


def test_a_film_that_was_prepared_is_shown_for_its_own_puzzle_alone():
    problem = load_problem("two-sum")
    walkthrough, (prepared, other, *_) = RecordedWalkthrough(problem), problem.puzzles
    walkthrough.prepare(prepared)
    assert walkthrough.first_frame(prepared) is walkthrough.first_frame(prepared)
    assert walkthrough.first_frame(other).replay.puzzle == other


@pytest.mark.parametrize(
    "name", ["two-sum", "validate-binary-search-tree", "lru-cache", "word-ladder"]
)
@pytest.mark.one_in(2)
def test_a_renamed_copy_works_from_the_data_folder(home, command, name):
    folder = copied(home, name)
    judged = command("judge", folder / "solution.py", "--problem", "mine", "--json")
    assert json.loads(judged.stdout)["verdict"] == "accepted"
    assert command("script", "--problem", "mine").returncode == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("problem.toml", "format = 1", "format = 2", "problem.toml: format"),
        ("problem.toml", "nums: int[]", "nums: array", "problem.toml: signature"),
        ("problem.toml", "minutes =", "minuets =", "minuets"),
        ("problem.toml", "[8,3,12,5,6]", "8.5", "examples[0].input"),
        ("hints.toml", "zh =", "zz =", "hints.toml"),
        ("script.toml", 'frame = "given"', 'frame = "gift"', "script.toml: restate.given.frame"),
    ],
)
def test_a_broken_folder_is_named_and_harms_nothing_else(home, command, file, old, new, named):
    path = copied(home, "two-sum") / file
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    listed = command("problem", "list", "--json")
    assert (listed.returncode, named in listed.stderr) == (0, True), listed.stderr
    assert len(json.loads(listed.stdout)) == len([*OURS.glob("*/problem.toml")])


async def test_a_folders_python_does_not_run_because_it_is_listed(home, open_app, command):
    folder, trace_file = copied(home, "two-sum"), home / "ran"
    for name in ("solution.py", "cases.py"):
        code = (folder / name).read_text()
        (folder / name).write_text(f"open({str(trace_file)!r}, 'w').close()\n{code}")
    assert "mine" in command("problem", "list").stdout
    command("progress")
    command("script", "--format", "anki")
    async with open_app() as ui:
        await ui.press("slash", "escape", "t", "escape", "r")
    assert not trace_file.exists()


def test_a_failing_tree_shrinks_and_stays_a_valid_case(judge_for, monkeypatch):
    # How far it gets in its usual seconds depends on the machine.
    monkeypatch.setattr("wordladder_tui.judge.shrinking.BUDGET_SECONDS", 300)
    judge = judge_for("python", "lowest-common-ancestor-of-a-binary-tree")
    code = reference(judge.problem, PYTHON).code
    deep = "def depth(n): return 1 + max(depth(n.left), depth(n.right)) if n else 0\n"
    code = (
        deep
        + code.replace("class Solution", "class Right")
        + (
            "class Solution:\n    def lowestCommonAncestor(self, root, p, q):\n"
            "        return root if depth(root) > 7 else Right().lowestCommonAncestor(root, p, q)\n"
        )
    )
    report = judge.submit(code)
    case = report.failure.case.puzzle.as_case()
    assert (report.verdict, report.shrunk) == ("wrong_answer", True)
    assert sum(value is not None for value in case["root"]) == 8
    assert judge.referee.are_valid([report.failure.case.puzzle]) == [True]


@pytest.mark.parametrize("language", code_languages(), ids=lambda language: language.id)
@pytest.mark.parametrize(
    ("name", "drawer"),
    [
        ("reverse-linked-list", "list"),
        ("edit-distance", "table"),
        ("validate-binary-search-tree", "tree"),
        ("two-sum", "map"),
        ("valid-parentheses", "stack"),
    ],
)
@pytest.mark.one_in(7)
def test_the_learners_code_gets_the_same_pictures(judge_for, name, drawer, language):
    problem = load_problem(name)
    code = reference(problem, language).code
    steps = trace(judge_for(language.id, name), code, problem.puzzles[0]).steps
    film = their_film(problem, steps, code)
    # Java's Deque pushes at the front, so it is drawn as the array that it is.
    drawer = "array" if (drawer, language.id) == ("stack", "java") else drawer
    assert drawer in [picture.draw for picture in film.pictures]


@each_of(RECORDED)
@pytest.mark.one_in(6)
async def test_every_step_is_drawn_at_the_smallest_size(open_app, problem):
    async with open_app(problem=problem.id) as ui:
        await ui.press("b")
        walkthrough, seen = walkthrough_of(problem), set()
        for key in ("right", "right", "end", "left", "home"):
            await ui.press(key)
            assert " ".join(walkthrough.sentence(ui.tab.frame).en.split())[:40] in ui.text
            seen.add(ui.text)
        assert len(seen) == 5


async def test_the_picker_groups_searches_and_hides(open_app):
    async with open_app() as ui:
        await ui.press("slash")
        assert ("BFS, level by level" in ui.text, "Hard" in ui.text) == (True, True)
        await ui.press(">Hide patterns")
        assert ("BFS" in ui.text, "Medium" in ui.text) == (False, False)
        await ui.press(">Show patterns")
        await ui.paste("兩數")
        await ui.press("enter", "k")
        assert (ui.app.problem.id, "seen = {}" in ui.text) == ("two-sum", True)
        for lesson in patterns().values():
            assert lesson.title.en in ui.text
            assert ui.app.screen.query_one("VerticalScroll").max_scroll_y == 0, lesson.title.en
            await ui.press("right")
