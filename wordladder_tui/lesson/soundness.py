"""Whether all of a problem's files can be read. None of its code is run."""

from functools import cache

from wordladder_tui.base.content import ContentError
from wordladder_tui.problems.catalogue import has_problem, load_problem
from wordladder_tui.problems.problem import Problem


def sound(problem: Problem) -> Problem:
    """Raises ContentError for a broken folder of the learner's. The tests vouch for ours."""
    if problem.is_own:
        read_every_file(problem)
    return problem


def is_usable(problem_id: str) -> bool:
    try:
        return has_problem(problem_id) and bool(sound(load_problem(problem_id)))
    except ContentError:
        return False


@cache
def read_every_file(problem: Problem) -> None:
    """Raises ContentError."""
    # Imported here, since a launch on one of our problems needs none of them.
    from wordladder_tui.judge.folder_referee import mistakes_of
    from wordladder_tui.lesson.facts import facts_of
    from wordladder_tui.lesson.hints import hints_of
    from wordladder_tui.lesson.script import check_written
    from wordladder_tui.lesson.walk_file import walk_file
    from wordladder_tui.problems.languages import DEFAULT_CODE_LANGUAGE, code_language
    from wordladder_tui.problems.listings import reference

    _ = problem.inputs, problem.title, problem.statement, problem.written_answers
    facts_of(problem)
    hints_of(problem)
    mistakes_of(problem)
    check_written(problem)
    if solver := reference(problem, code_language(DEFAULT_CODE_LANGUAGE)):
        walk_file(problem, solver)
