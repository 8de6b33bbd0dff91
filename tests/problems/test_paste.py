import json

import pytest

from tests.practice.mocks import go_to, reply, write
from tests.problems.pages import CHINESE, COUNTER, ENGLISH, NO_EXAMPLES, PEAK, TALLY, pasted
from wordladder_tui.lesson.filming import their_film
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.problems.listings import starter
from wordladder_tui.problems.paste.reading import read_paste
from wordladder_tui.problems.signature import parse_signature
from wordladder_tui.tracing.tracer import trace
from wordladder_tui.ui.code.workbench import Workbench

SIGNATURE = "runningPeak(nums: int[], k: int) -> int[]"


@pytest.mark.parametrize("page", [ENGLISH, CHINESE, ENGLISH.replace("\n", "\r\n")], ids=range(3))
def test_a_page_gives_its_examples_and_restores_its_powers(page):
    file = read_paste(page)
    assert [(example.input, example.output) for example in file.examples] == [
        ("nums = [3,1,4], k = 1", "[4,4,5]"),
        ("nums = [-2], k = 0", "[-2]"),
    ]
    assert (file.difficulty, file.constraints) == ("easy", ("1 <= nums.length <= 10⁴",))
    assert "10⁴" in file.note.en
    assert not any(word in file.statement for word in ("Solved", "Companies", "相关", "来源"))


@pytest.mark.parametrize("language", code_languages(), ids=lambda language: language.id)
def test_the_signature_comes_from_a_starter_in_any_language(language):
    code = starter(parse_signature(SIGNATURE), language, [""]).code
    assert read_paste(ENGLISH, code).signature == SIGNATURE


@pytest.mark.parametrize(
    ("page", "code"), [(ENGLISH, PEAK), (COUNTER, TALLY)], ids=["function", "class"]
)
def test_with_no_reference_it_only_passes_the_examples(command, tmp_path, page, code):
    (tmp_path / "page.txt").write_text("\ufeff" + page, "utf-8")
    (tmp_path / "mine.py").write_text(code)
    added = json.loads(command("problem", "add", tmp_path / "page.txt", "--json").stdout)
    assert added.keys() == {"id", "examples", "signature", "note"}
    judged = command("judge", tmp_path / "mine.py", "--problem", added["id"], "--json")
    assert (judged.returncode, json.loads(judged.stdout)["verdict"]) == (0, "passed_examples")
    (tmp_path / "mine.py").write_text(code.replace("+", "-"))
    assert command("judge", tmp_path / "mine.py", "--problem", added["id"]).returncode == 1


def test_another_answer_is_not_wrong_where_several_may_be_right(judge_for):
    problem = pasted(
        ENGLISH.replace("plus k.", "plus k. If there are several, return any of them.")
    )
    report = judge_for("python", problem.id).submit(PEAK.replace("+ k", "- k"))
    assert (report.verdict, report.failure.got) == ("differs", [2, 2, 3])


def test_a_result_left_in_a_parameter_is_judged(judge_for):
    page = "Flip\nReverse nums in-place.\nExample 1:\nInput: nums = [1,2]\nOutput: [2,1]"
    code = "class Solution:\n    def flip(self, nums: List[int]) -> None:\n        nums.reverse()\n"
    assert judge_for("python", pasted(page, code).id).submit(code).verdict == "passed_examples"


@pytest.mark.parametrize("title", ["../../up", "/etc/x", "word-ladder", "題目", "a" * 300])
def test_a_title_cannot_pick_a_path(home, title):
    first, second = (pasted(f"{title}\n{NO_EXAMPLES}") for _ in range(2))
    assert first.folder.parent == second.folder.parent == home / "problems"
    assert first.id != second.id != "word-ladder"


def test_a_paste_past_the_limit_is_refused_and_one_with_no_examples_says_why(command, home):
    refused = command("problem", "add", "-", stdin="x" * 103_000)
    assert (refused.returncode, "100 KB" in refused.stderr) == (2, True)
    assert not (home / "problems").exists()
    added = json.loads(command("problem", "add", "-", "--json", stdin=NO_EXAMPLES).stdout)
    assert (added["examples"], added["signature"], "example" in added["note"]) == (0, None, True)
    assert command("problem", "remove", added["id"]).returncode == 0
    assert "parking lot" in next(home.glob("archive/*/problem.toml")).read_text("utf-8")


def test_its_code_is_drawn_from_its_values(judge_for):
    judge = judge_for("python", pasted(ENGLISH).id)
    film = their_film(judge.problem, trace(judge, PEAK, judge.problem.puzzles[0]).steps, PEAK)
    drawn = {picture.of: (picture.draw, [*picture.pointers]) for picture in film.pictures}
    assert drawn["nums"] == ("array", ["i"])


@pytest.mark.parametrize("page", [ENGLISH, NO_EXAMPLES], ids=["judged", "unjudged"])
def test_a_mock_asks_what_any_interviewer_would_and_checks_nothing(begin, mocks, page):
    mock = begin(problem=pasted(page).id)
    write(mock, code=PEAK)
    while not mock.record.finished:
        if mock.record.stage == "code":
            go_to(mock, "dry-run")
        reply(mock, "No, I go over it all and keep some state.")
    asked = " ".join(turn.text.en for turn in mock.record.turns)
    for words in (
        "small example",
        "brute force",
        "waste",
        "trade-off",
        "test",
        "complexity",
        "no answer key",
    ):
        assert words in asked
    communication, solving, coding, _ = mocks.latest_report(mock.problem.id).scores
    assert (communication.level, solving.level) == (2, None)
    assert coding.level == (3 if page is ENGLISH else None)
    assert "frame/use-to" in mock.record.due


async def test_paste_correct_solve_edit_and_remove(open_app, home):
    async with open_app() as ui:
        await ui.press("slash", "up", "enter")
        await ui.paste(ENGLISH)
        await ui.press("ctrl+s")
        assert "nums: int[], k: int" in ui.text
        ui.app.screen.query_one("#signature").text = "peak(nums: int[], k: text) -> int[]"
        await ui.press("ctrl+s")
        assert "TreeNode" in ui.text
        ui.app.screen.query_one("#signature").text = SIGNATURE
        await ui.press("ctrl+s")
        assert "[b]seen[/b]" in ui.text
        for tab in "sbrih":
            await ui.press("p", tab, "escape")
        await ui.press("c")
        ui.tab.query_one(Workbench).editor.text = PEAK
        await ui.press("ctrl+s")
        assert ("your 2 examples" in ui.text, "Accepted" in ui.text) == (True, False)
        await ui.press("escape", "slash", ">Edit this problem")
        ui.app.screen.query_one("#title").value = "Peaks"
        await ui.press("ctrl+s")
        assert "Peaks" in ui.rows[0]
        await ui.press("slash", ">Remove this problem", "y")
        assert ui.app.problem.id == "word-ladder"
    assert len([*home.glob("archive/my-running-peak*")]) == 2
