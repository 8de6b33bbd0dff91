"""Options that several commands take."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.problems.catalogue import problem_named

Command = TypeVar("Command", bound=Callable[..., Any])


def described(key: str) -> str:
    # \b stops click from rewrapping, which it does without regard to Chinese widths.
    return "\b\n" + say(key).inline(Language.BOTH, "\n")


def _kept_as(
    attribute: str, convert: Callable[[Any], object], *names: str, **settings: Any
) -> Callable[[Command], Command]:
    """An option that goes into `Shared` rather than to the command."""

    def keep(context: click.Context, _: click.Parameter, value: object) -> None:
        if value is not None:
            setattr(context.obj, attribute, convert(value))

    return click.option(*names, callback=keep, expose_value=False, is_eager=True, **settings)


def language_option(command: Command) -> Command:
    """--lang, and a --help that describes itself in both languages."""
    command = click.help_option("-h", "--help", help=described("cli.option_help"))(command)
    return _kept_as(
        "chosen_language",
        Language,
        "--lang",
        type=click.Choice([language.value for language in Language], case_sensitive=False),
        metavar="both|en|zh-TW",
        help=described("cli.option_lang"),
    )(command)


def shared_options(command: Command) -> Command:
    problem = _kept_as(
        "chosen_problem",
        lambda typed: problem_named(typed).id,
        "--problem",
        metavar="ID",
        help=described("cli.option_problem"),
    )
    return problem(language_option(command))


def seed_option(command: Command) -> Command:
    return _kept_as("seed", int, "--seed", type=int, help=described("cli.option_seed"))(command)


json_option = click.option("--json", "as_json", is_flag=True, help=described("cli.option_json"))
output_option = click.option(
    "--output", type=click.Path(path_type=Path), metavar="FILE", help=described("cli.option_output")
)
