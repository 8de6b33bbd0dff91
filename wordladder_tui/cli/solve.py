"""`solve`: the answer, as text or JSON."""

import sys

import click

from wordladder_tui.cli.options import described, json_option, shared_options
from wordladder_tui.cli.puzzle_input import puzzle_options, read_puzzle
from wordladder_tui.cli.shared import Shared
from wordladder_tui.core.strategy import DEFAULT_STRATEGY, Strategy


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
    puzzle, family = read_puzzle(shared, ends, words, case), shared.problem.family
    if as_json:
        sys.stdout.writelines(family.as_json(puzzle, strategy, every))
    else:
        rows = family.as_text(puzzle, strategy, every)
        sys.stdout.writelines(it.inline(shared.language, "\n") + "\n" for it in rows)
    sys.stdout.flush()
