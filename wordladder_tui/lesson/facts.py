"""A problem's facts.toml, over what is true of any problem."""

from functools import cache

from wordladder_tui.base import content
from wordladder_tui.meaning.facts import Facts
from wordladder_tui.problems.layers import inherited
from wordladder_tui.problems.problem import Problem

FILE = "facts.toml"


@cache
def facts_of(problem: Problem) -> Facts:
    return content.convert(problem.folder / FILE, "", inherited(problem, FILE, ()), Facts)
