"""The facts that the app hands to the coach with each answer in a mock."""

from collections.abc import Sequence

from wordladder_tui.listening.points import Situation
from wordladder_tui.listening.rubric import Expectation, Rubric
from wordladder_tui.problems.languages import DEFAULT_CODE_LANGUAGE, code_language
from wordladder_tui.problems.listings import reference
from wordladder_tui.problems.problem import Problem

LONGEST_PART = 2000


def in_sight(problem: Problem) -> str:
    """What any candidate may be told."""
    limits = map(problem.phrase, problem.file.constraints)
    return " ".join(part.en for part in (*problem.statement, *limits))


def briefing(
    rubric: Rubric, points: Sequence[Expectation], situation: Situation
) -> dict[str, object]:
    problem = rubric.problem
    solution = reference(problem, code_language(DEFAULT_CODE_LANGUAGE))
    ways = (
        f"{', '.join(it.methods)}: time {' or '.join(it.time)}, space {' or '.join(it.space)}"
        for it in rubric.facts.ways
    )
    return {
        "problem": " ".join(part.en for part in problem.statement)[:LONGEST_PART],
        "limits": " ".join(problem.phrase(it).en for it in problem.file.constraints)[
            : LONGEST_PART // 4
        ],
        "reference": solution.code[:LONGEST_PART] if solution else None,
        "sound_ways": [*ways],
        "judge": situation.verdict,
        "stage": rubric.stage,
        "points": {point.line.name: point.line.text.en for point in points},
        "interviewer": situation.question,
        "wants_a_hint": situation.wants_a_hint,
    }
