"""Solutions for the judge's tests: whole ones from TOML files, and edits of the references."""

import tomllib
from pathlib import Path

import pytest

from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.listings import reference


def edited_reference(language, edits, problem="word-ladder"):
    code = reference(load_problem(problem), code_language(language)).code
    for old, new in edits:
        assert old in code, old
        code = code.replace(old, new, 1)
    return code


def samples(file):
    """Each sample has `code`, or `edits` to make to the reference."""
    table = tomllib.loads(Path(__file__).with_name(file).read_text("utf-8"))
    for name, sample in table.items():
        sample = {"language": "python", "problem": "word-ladder"} | sample
        if "edits" in sample:
            sample["code"] = edited_reference(
                sample["language"], sample["edits"], sample["problem"]
            )
        yield pytest.param(sample, id=name)
