"""Wrong claims that the solver knows: an edge case is named, and given the wrong answer."""

from msgspec import structs

from wordladder_tui.families.problems import Problem
from wordladder_tui.families.puzzle import Answer
from wordladder_tui.practice.mock.rubric_files import RubricFile

_SMALL_NUMBERS = range(-1, 10)


def with_edge_answers(written: RubricFile, problem: Problem) -> RubricFile:
    """Adds a wrong claim for each case that says what it is `called`."""
    terms, wrong = dict(written.terms), dict(written.wrong)
    for name, case in written.cases.items():
        if not case.called:
            continue
        answer = problem.family.solve(problem.puzzle(case.input)).answer
        right, other = _ways_to_give(answer, written.edge_answer.says)
        terms |= {f"{name}.called": case.called, f"{name}.other": other}
        wrong[f"{name}-answer"] = structs.replace(
            written.edge_answer,
            says=f"${name}.called .. ${name}.other",
            # A sentence may name several cases, so one with the right answer in it is let be.
            unless=f"{written.edge_answer.unless} | {right}",
            retracts=f"{answer}" if isinstance(answer, int) else right,
            case=name,
            spoils=case.spoils,
        )
    return structs.replace(written, terms=terms, wrong=wrong)


def _ways_to_give(answer: Answer, giving_a_number: str) -> tuple[str, str]:
    """Gists for this answer, and for any other."""
    if isinstance(answer, int):
        others = "/".join(str(it) for it in _SMALL_NUMBERS if it != answer)
        return giving_a_number.replace("N", str(answer)), giving_a_number.replace("N", others)
    return ("$gives_some", "$gives_none") if answer else ("$gives_none", "$gives_some")
