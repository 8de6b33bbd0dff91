"""What a ladder's sentences may say about a puzzle."""

from wordladder_tui.base.strings import say
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.solution import Solution


def facts_of(puzzle: LadderPuzzle, solution: Solution) -> dict[str, object]:
    problem = problem_of(puzzle)
    answer: object
    if puzzle.rules.returns != "ladders":
        answer = solution.answer
    elif solution.count:
        answer = problem.say("search.ladders", count=solution.count)
    else:
        answer = say("search.no_ladders")
    level = solution.length - 1 + puzzle.rules.first_level
    return problem.facts | puzzle.ends | {"answer": answer, "level": level, "count": solution.count}
