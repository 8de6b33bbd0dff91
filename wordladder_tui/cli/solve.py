"""`solve`: the answer, as text or JSON."""

import json
import sys

import click

from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import as_text
from wordladder_tui.cli.options import described, json_option, shared_options
from wordladder_tui.cli.puzzle_input import puzzle_options, read_puzzle
from wordladder_tui.cli.shared import Shared
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.problems.puzzle import compact_json
from wordladder_tui.search.family import Family
from wordladder_tui.search.strategy import DEFAULT_STRATEGY, Strategy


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
    if not (walkthrough := walkthrough_of(shared.problem)):
        raise RefusalError(say("cli.no_solver"))
    puzzle = read_puzzle(shared, ends, words, case)
    if not isinstance(walkthrough, Family):
        answer = walkthrough.answer(puzzle)
        keys = ["answer", "path", "path_count", "reason", *["paths"] * every]
        print(
            json.dumps(dict.fromkeys(keys) | {"answer": answer})
            if as_json
            else as_text(compact_json(answer))
        )
    elif as_json:
        sys.stdout.writelines(walkthrough.as_json(puzzle, strategy, every))
    else:
        rows = walkthrough.as_text(puzzle, strategy, every)
        sys.stdout.writelines(row.inline(shared.language, "\n") + "\n" for row in rows)
    sys.stdout.flush()
