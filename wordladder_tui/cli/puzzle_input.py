"""The options that describe a puzzle, and reading it."""

from collections.abc import Callable

import click

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.files import read_text
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import Command, described
from wordladder_tui.cli.shared import Shared
from wordladder_tui.core.cases import parse_case
from wordladder_tui.core.puzzle import Puzzle, checked_ends
from wordladder_tui.core.solver import Strategy
from wordladder_tui.core.word_lists import parse_words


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
    rules = shared.rules
    other_length = 0
    if case is not None:
        if ends or words is not None:
            raise InputError("case_and_words")
        puzzle, unusable = parse_case(read_text(case), rules)
    else:
        if rules.fixed_begin and len(ends) == 1:
            ends = (rules.fixed_begin, *ends)
        if len(ends) != 2:
            raise InputError("ends_missing")
        begin, end = checked_ends(rules, *ends)
        if words is None:
            return Puzzle.checked(
                rules, begin, end, () if rules.word_length else content.dictionary()
            )
        listed, unusable = parse_words(read_text(words), rules)
        puzzle = Puzzle.checked(rules, begin, end, listed)
        other_length = len(listed) - len(puzzle.words)
    counts = {"cli.unusable": unusable, "cli.other_length": other_length}
    if notes := [say(key, count=count) for key, count in counts.items() if count]:
        shared.warn(Phrase.joined(notes))
    return puzzle
