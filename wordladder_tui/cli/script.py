"""`script`: the speaking script, to take away."""

from contextlib import closing

import click

from wordladder_tui.base.errors import InputError
from wordladder_tui.cli.options import described, shared_options
from wordladder_tui.cli.shared import Shared
from wordladder_tui.lesson.export import FORMATS
from wordladder_tui.lesson.listings import code_language
from wordladder_tui.lesson.problems import load_problem
from wordladder_tui.store.database import Database
from wordladder_tui.store.settings import load_settings
from wordladder_tui.store.wordings import own_script


@click.command(help=described("cli.script"))
@click.option("--stage", metavar="ID", help=described("cli.option_stage"))
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMATS, case_sensitive=False),
    default="text",
    help=described("cli.option_format"),
)
@shared_options
@click.pass_obj
def script(shared: Shared, stage: str | None, form: str) -> None:
    problem = load_problem(shared.rules.id)
    with closing(Database(create=False)) as database:
        stages = own_script(database, problem, code_language(load_settings(database).code_language))
    if stage is not None and stage.lower() not in stages:
        raise InputError("unknown_choice", name=stage, choices=", ".join(stages))
    chosen = [stages[stage.lower()]] if stage else list(stages.values())
    click.echo(FORMATS[form](problem, chosen, shared.language), nl=False)
