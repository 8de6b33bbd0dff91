"""A puzzle as the text of one box."""

import re

from wordladder_tui.base.files import read_named_file
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle

LARGEST_PREFILLED = 400
_PATH = re.compile(r"""["']?(?:[~./\\]|[A-Za-z]:[/\\])[^\n]*|[^\n=\[]*\.[A-Za-z]{2,4}["']?""")


def as_typed(problem: Problem, puzzle: Puzzle | None) -> str:
    """With no puzzle, the names alone."""
    if puzzle and puzzle.size > LARGEST_PREFILLED:
        puzzle = next(iter(problem.puzzles), None)
    texts = dict.fromkeys(problem.inputs.signature.parameters, "")
    if puzzle:
        texts = {name: problem.inputs.written(value) for name, value in puzzle.as_case().items()}
    return "\n".join(
        f"{name} =" + ("\n" if "\n" in text else " ") + text for name, text in texts.items()
    )


def puzzle_from(text: str, problem: Problem) -> Puzzle:
    """The text may be the path of a file that holds the case."""
    if len(text) < 1000 and _PATH.fullmatch(text.strip()):
        text = read_named_file(text)
    return problem.inputs.read_case(text).puzzle
