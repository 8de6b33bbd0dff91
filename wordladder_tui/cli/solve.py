"""`solve`: the answer, as text or JSON."""

import json
import sys
from collections.abc import Iterator

import click

from wordladder_tui.base.strings import say, series
from wordladder_tui.cli.options import described, json_option, shared_options
from wordladder_tui.cli.puzzle_input import puzzle_options, read_puzzle
from wordladder_tui.cli.shared import Shared
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.search import Side
from wordladder_tui.core.solution import Solution
from wordladder_tui.core.solver import DEFAULT_STRATEGY, Strategy, solve_puzzle
from wordladder_tui.lesson.narration import conclusion
from wordladder_tui.lesson.problems import problem_of

LAYER_WIDTH = 60


@click.command(help=described("cli.solve"))
@puzzle_options(DEFAULT_STRATEGY)
@click.option("--all", "every", is_flag=True, help=described("cli.option_all"))
@json_option
@shared_options
@click.pass_obj
def solve(
    shared: Shared,
    ends: tuple[str, ...],
    words: str | None,
    case: str | None,
    strategy: Strategy,
    every: bool,
    as_json: bool,
) -> None:
    puzzle = read_puzzle(shared, ends, words, case)
    solution = solve_puzzle(puzzle, strategy)
    if as_json:
        sys.stdout.writelines(_json(puzzle, solution, every))
    elif solution.obstacle:
        shared.print(problem_of(puzzle).say("cli.no_ladder", begin=puzzle.begin, end=puzzle.end))
        shared.print(conclusion(puzzle, solution))
        _print_layers(shared, puzzle, solution)
    elif every:
        sys.stdout.writelines(" → ".join(ladder) + "\n" for ladder in solution.ladders())
    else:
        problem = problem_of(puzzle)
        sizes = {"length": solution.length, "moves": solution.length - 1}
        shared.print(problem.say("cli.summary", **problem.facts_of(puzzle, solution), **sizes))
        click.echo("\n  " + " → ".join(solution.ladder))
        _print_layers(shared, puzzle, solution)
    sys.stdout.flush()


def _json(puzzle: Puzzle, solution: Solution, every: bool) -> Iterator[str]:
    """In pieces, because the ladders may be too many to hold."""
    yield '{"answer": '
    yield from _ladders(solution) if puzzle.rules.returns == "ladders" else [str(solution.answer)]
    rest = {"path": solution.ladder, "path_count": solution.count, "reason": solution.obstacle}
    yield ", " + json.dumps(rest)[1:-1]
    if every:
        yield ', "paths": '
        yield from _ladders(solution)
    yield "}\n"


def _ladders(solution: Solution) -> Iterator[str]:
    yield "["
    for index, ladder in enumerate(solution.ladders()):
        yield (",\n" if index else "") + json.dumps(ladder)
    yield "]"


def _print_layers(shared: Shared, puzzle: Puzzle, solution: Solution) -> None:
    shown = max(LAYER_WIDTH // (len(puzzle.begin) + 1), 1)
    roots = {layer.side: (puzzle.begin, puzzle.end)[layer.side] for layer in solution.layers}
    for side, root in roots.items():
        click.echo("\n" + say("cli.layers_from", root=root).inline(shared.language, " / "))
        layers = [list(layer.parents) for layer in solution.layers if layer.side is side]
        for level, words in enumerate(filter(None, layers), puzzle.rules.first_level):
            more = f" … +{len(words) - shown:,}" if len(words) > shown else ""
            click.echo(f"{level:4}  {' '.join(words[:shown])}{more}")
    if Side.END in roots and not solution.obstacle:
        click.echo()
        shared.print(say("cli.meet", meeting=series(solution.layers[-1].meeting)))
