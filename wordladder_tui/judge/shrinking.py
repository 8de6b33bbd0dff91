"""Making a failing input small enough to think about."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.system import system
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solver import Strategy, solve_puzzle
from wordladder_tui.judge.cases import Case, case_of
from wordladder_tui.judge.runner import Run
from wordladder_tui.lesson.problems import Problem

BUDGET_SECONDS = 4.0
WORK_IN_A_BATCH = 6000


def size_of(case: Case) -> tuple[int, int, int]:
    return len(case.puzzle.words), case.work, len(case.puzzle.begin)


def wrong_cases(run: Run) -> list[Case]:
    answered = zip(run.cases, run.answers, strict=False)
    return [case for case, answer in answered if not case.accepts(answer)]


def shrink(problem: Problem, case: Case, attempt: Callable[[Sequence[Case], float], Run]) -> Case:
    """Starting a process costs more than running a case, so each run tries many candidates."""
    deadline = system.awake_seconds() + BUDGET_SECONDS
    candidates = _smaller(problem, case)
    while system.awake_seconds() < deadline:
        batch, work = [], 0
        while work < WORK_IN_A_BATCH and (candidate := next(candidates, None)):
            batch.append(candidate)
            work += max(candidate.work, 20)
        if not batch:
            break
        if failing := wrong_cases(attempt(batch, deadline - system.awake_seconds())):
            case = min(failing, key=size_of)
            candidates = _smaller(problem, case)
    return case


def _smaller(problem: Problem, case: Case) -> Iterator[Case]:
    for puzzle in _simplifications(case.puzzle):
        with suppress(InputError):
            if size_of(candidate := case_of(problem, puzzle)) < size_of(case):
                yield candidate


def _simplifications(puzzle: Puzzle) -> Iterator[Puzzle]:
    """The boldest first."""
    rules, words = puzzle.rules, puzzle.words
    solution = solve_puzzle(puzzle, Strategy.BUCKETS)
    ladder = solution.ladder

    def keeping(kept: Sequence[str], begin: str = puzzle.begin, end: str = puzzle.end) -> Puzzle:
        wanted = set(words if rules.list_forbids else kept)
        return Puzzle(rules, begin, end, tuple(word for word in words if word in wanted))

    yield keeping(ladder)
    for cut in _halvings(len(ladder) - 1):
        nearer = [word for layer in solution.layers[: len(ladder) - cut] for word in layer.parents]
        yield keeping(nearer, end=ladder[-1 - cut])
        if not rules.fixed_begin:
            gone = set(ladder[: cut + 1])
            yield keeping([word for word in words if word not in gone], begin=ladder[cut])
    for run in _halvings(2 * len(words)):
        for start in range(0, len(words), run):
            yield replace(puzzle, words=words[:start] + words[start + run :])
    for at in range(0 if rules.word_length else len(puzzle.begin)):
        begin, end, *rest = (it[:at] + it[at + 1 :] for it in (puzzle.begin, puzzle.end, *words))
        yield Puzzle(rules, begin, end, tuple(dict.fromkeys(rest)))


def _halvings(number: int) -> Iterator[int]:
    while (number := number // 2) > 0:
        yield number
