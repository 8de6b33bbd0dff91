"""A learner who follows an outline to the letter gets a solution that passes."""

import re
import tomllib
from pathlib import Path

import pytest

from tests.catalogue import SEARCHES, each_of
from wordladder_tui.lesson.hints import hints_of

CODED = tomllib.loads(Path(__file__).with_name("outlines.toml").read_text("utf-8"))


@each_of(SEARCHES)
@pytest.mark.one_in(3)
def test_the_outline_coded_literally_is_accepted(judge_for, problem):
    code = CODED[problem.id]["code"]
    steps = [step.en.strip() for hint in hints_of(problem) for step in hint.outline]
    assert re.findall("# (.*)", code) == steps
    report = judge_for("python", problem.id).submit(code)
    assert report.verdict == "accepted", report
