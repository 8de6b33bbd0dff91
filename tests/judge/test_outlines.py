"""A learner who follows an outline to the letter gets a solution that passes."""

import re
import tomllib
from pathlib import Path

import pytest

from wordladder_tui.lesson.hints import hints_of
from wordladder_tui.problems.catalogue import all_problems

CODED = tomllib.loads(Path(__file__).with_name("outlines.toml").read_text("utf-8"))


@pytest.mark.parametrize("problem", all_problems(), ids=lambda it: it.id)
@pytest.mark.one_in(3)
def test_the_outline_coded_literally_is_accepted(judge_for, problem):
    code = CODED[problem.id]["code"]
    steps = [step.en.strip() for hint in hints_of(problem) for step in hint.outline]
    assert re.findall("# (.*)", code) == steps
    report = judge_for("python", problem.id).submit(code)
    assert report.verdict == "accepted", report
