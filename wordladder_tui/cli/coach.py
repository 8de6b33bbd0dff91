"""`coach`: connecting a chat model, testing it, and turning it off."""

import asyncio
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import described, language_option
from wordladder_tui.cli.shared import Shared
from wordladder_tui.coach.coach import Coach
from wordladder_tui.coach.endpoint import Endpoint
from wordladder_tui.coach.exam import examine
from wordladder_tui.store.database import Database
from wordladder_tui.store.settings import CoachSetting, load_settings, save_setting


@click.group(help=described("cli.coach"))
@language_option
def coach() -> None:
    pass


@coach.command(help=described("cli.coach_setup"), short_help=described("cli.coach_setup"))
@click.option("--url", required=True, metavar="URL", help=described("cli.option_url"))
@click.option("--model", required=True, metavar="NAME", help=described("cli.option_model"))
@language_option
@click.pass_obj
def setup(shared: Shared, url: str, model: str) -> None:
    endpoint = Endpoint.checked(url, model)
    endpoint.headers()
    with _saving() as database:
        save_setting(database, "coach", CoachSetting(endpoint.url, endpoint.model))
    shared.print(say("coach.what_is_sent", where=endpoint.url))
    shared.print(say("coach.test_next"))


@coach.command(help=described("cli.coach_test"), short_help=described("cli.coach_test"))
@language_option
@click.pass_obj
def test(shared: Shared) -> int:
    with _saving() as database:
        if not (chosen := load_settings(database).coach):
            raise RefusalError(say("coach.not_set_up"))
        endpoint = Endpoint(chosen.url, chosen.model)
        shared.print(say("coach.testing", model=chosen.model))
        grade = asyncio.run(examine(Coach(endpoint)))
        # The coach may have been changed or turned off meanwhile.
        if load_settings(database).coach == chosen:
            save_setting(
                database, "coach", CoachSetting(chosen.url, chosen.model, grade.has_passed)
            )
    shared.print(grade.in_words)
    return int(not grade.has_passed)


@coach.command(help=described("cli.coach_off"), short_help=described("cli.coach_off"))
@language_option
@click.pass_obj
def off(shared: Shared) -> None:
    with _saving() as database:
        save_setting(database, "coach", None)
    shared.print(say("coach.is_off"))


@contextmanager
def _saving() -> Iterator[Database]:
    with closing(Database()) as database:
        yield database
    if database.trouble:
        raise RefusalError(database.trouble)
