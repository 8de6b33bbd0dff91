import subprocess
import sys


def test_the_first_screen_loads_neither_the_judge_nor_the_mock():
    code = (
        "import sys, wordladder_tui.cli.launch, wordladder_tui.ui.problem.tab; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = (
        "wordladder_tui.judge.runner",
        "wordladder_tui.mock",
        "wordladder_tui.meaning",
    )
    assert "wordladder_tui.ui.main_screen" in loaded
    assert [name for name in loaded if name.startswith(heavy)] == []
