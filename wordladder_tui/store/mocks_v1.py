"""Mocks as format version 1 stored them: a seed and a stage number, with no totals.

What those stood for is written out here, so that today's content plays no part. The puzzle is
the exception: a test holds the generator to the puzzles that version 1 made.
"""

from typing import Any

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.lesson.walkthrough import count_questions, random_puzzle
from wordladder_tui.mock.agenda import edge_case
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.inputs import WrittenInput
from wordladder_tui.problems.puzzle import Difficulty

_STAGES = {
    "restate": ("communication", 4),
    "clarify": ("communication", 8),
    "approach": ("problem_solving", 12),
    "code": ("coding", 45),
    "dry-run": ("testing", 10),
    "edge-cases": ("testing", 8),
    "complexity": ("problem_solving", 5),
    "follow-up": ("problem_solving", 5),
    "wrap-up": ("communication", 3),
}


class _Facts(Struct):
    edge_cases: dict[str, WrittenInput]


def upgraded(old: dict[str, Any]) -> dict[str, Any]:
    problem, minutes = load_problem(old["problem"]), old["minutes"]
    puzzle = random_puzzle(
        problem, Difficulty.MEDIUM if minutes == 45 else Difficulty.EASY, old["seed"]
    )
    stages: dict[str, dict[str, Any]] = {
        name: {
            "heading": heading,
            "budget": minutes * 60 * share / 100,
            "seconds": old["seconds"].get(name, 0),
            "ticks": old["ticks"].get(name, {}),
        }
        for name, (heading, share) in _STAGES.items()
    }
    stages["clarify"]["turns"] = [
        {"speaker": "learner", "text": {"en": question, "zh": question}}
        for question in old.get("typed", ())
    ]
    facts = content.load_table("version-1/mocks.toml", _Facts)[problem.id]
    edge_cases = [
        edge_case(f"{problem.id}/edge-cases.{name}", problem.puzzle(example))
        for name, example in facts.edge_cases.items()
    ]
    for index, right in enumerate(old["edges_right"]):
        edge_cases[index].right = right
        edge_cases[index].guess = old.get("edge_guesses", {}).get(str(index))
    return old | {
        "stages": stages,
        "stage": [*_STAGES, None][old["round"]],
        "dry_run": puzzle and puzzle.as_case(),
        "levels": count_questions(problem, puzzle),
        "levels_right": old["layers_right"],
        "edge_cases": edge_cases,
    }
