"""A puzzle as the text of one box."""

import re

from wordladder_tui.base.files import read_named_file
from wordladder_tui.families.arguments import written
from wordladder_tui.families.problems import Problem, problem_of
from wordladder_tui.families.puzzle import Puzzle

LARGEST_PREFILLED = 400
_PATH = re.compile(r"""["']?(?:[~./\\]|[A-Za-z]:[/\\])[^\n]*|[^\n=\[]*\.[A-Za-z]{2,4}["']?""")


def as_typed(puzzle: Puzzle) -> str:
    if puzzle.size > LARGEST_PREFILLED:
        puzzle = problem_of(puzzle).puzzles[0]
    texts = {name: written(name, value) for name, value in puzzle.as_case().items()}
    return "\n".join(f"{name} =" + ("\n" if "\n" in it else " ") + it for name, it in texts.items())


def puzzle_from(text: str, problem: Problem) -> Puzzle:
    if len(text) < 1000 and _PATH.fullmatch(text.strip()):
        text = read_named_file(text)
    return problem.family.read_case(text).puzzle
