import os

import pytest

from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.judge.judging import Judge
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language


@pytest.fixture
def judge_for():
    def judge(language, problem="word-ladder"):
        try:
            return Judge(load_problem(problem), code_language(language))
        except RefusalError:
            if os.environ.get("REQUIRE_TOOLCHAINS"):
                raise
            pytest.skip(f"no toolchain for {code_language(language).name}")

    return judge
