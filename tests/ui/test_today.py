from tests.judge.samples import edited_reference
from wordladder_tui.base.phrase import Language
from wordladder_tui.practice.schedule import DAY
from wordladder_tui.ui.code.workbench import Workbench


async def test_three_days_of_tasks_each_one_key_away(open_app, home, clock):
    draft = home / "drafts/word-ladder/solution.py"
    draft.parent.mkdir(parents=True)
    draft.write_text(edited_reference("python", []))
    async with open_app(language=Language.ENGLISH) as ui:
        await ui.press("W", "1")
        assert ui.tab.drill.question
        await ui.press("escape", "W", "3")
        while question := ui.tab.predicting and ui.tab.problem.inputs.question(ui.tab.frame):
            await ui.enter(" ".join(question.names))
        await ui.press("h", "escape", "c", "ctrl+s", "escape", "W")
        assert "✓ 20 min Solve Word Ladder" in ui.text
        assert "✓ 3 min Predict" in ui.text
        clock.jump(2 * DAY.total_seconds())
        await ui.press("escape", "W", "3", "enter")
        assert "deque" not in ui.tab.query_one(Workbench).editor.text
        assert ui.app.attempt.hints.used == 0
        await ui.press("escape", "W", "4")
        assert (ui.app.problem.id, ui.tab.id) == ("gene-mutation", "problem")
        await ui.press("W", "O")
        assert "Solve Gene Mutation" not in ui.text
