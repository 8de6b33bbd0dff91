"""The options that describe a puzzle, and reading it."""

from collections.abc import Callable

import click

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.files import read_text
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import Command, described
from wordladder_tui.cli.shared import Shared
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.search.strategy import Strategy


def puzzle_options(default: Strategy) -> Callable[[Command], Command]:
    options = [
        click.argument("ends", nargs=-1, metavar="[BEGIN END]"),
        click.option("--words", metavar="FILE", help=described("cli.option_words")),
        click.option("--case", metavar="FILE", help=described("cli.option_case")),
        click.option(
            "--strategy",
            type=click.Choice(Strategy, case_sensitive=False),
            default=default,
            show_default=default.value,
            help=described("cli.option_strategy"),
        ),
    ]

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def read_puzzle(
    shared: Shared, ends: tuple[str, ...], words: str | None, case: str | None
) -> Puzzle:
    if not (problem := shared.problem).signature:
        raise RefusalError(problem.why_unjudged)
    if case is None:
        read = problem.inputs.read_ends(ends, None if words is None else read_text(words))
    elif ends or words is not None:
        raise InputError("case_and_words")
    else:
        read = problem.inputs.read_case(read_text(case))
    puzzle, unusable, other_length = read
    counts = {"cli.unusable": unusable, "cli.other_length": other_length}
    if notes := [say(key, count=count) for key, count in counts.items() if count]:
        shared.warn(Phrase.joined(notes))
    return puzzle
