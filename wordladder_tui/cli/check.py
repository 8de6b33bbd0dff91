"""`check`: whether a sentence says what a line of the script says."""

import json
from contextlib import closing

import click

from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import described, json_option, shared_options
from wordladder_tui.cli.shared import Shared
from wordladder_tui.lesson.listings import code_language
from wordladder_tui.lesson.problems import load_problem
from wordladder_tui.lesson.script import line_named
from wordladder_tui.practice.marking import Marking, mark
from wordladder_tui.store.database import Database
from wordladder_tui.store.settings import load_settings
from wordladder_tui.store.wordings import own_script


@click.command(help=described("cli.check"))
@click.option("--line", metavar="STAGE.ID", required=True, help=described("cli.option_line"))
@click.argument("text")
@json_option
@shared_options
@click.pass_obj
def check(shared: Shared, line: str, text: str, as_json: bool) -> None:
    problem = load_problem(shared.rules.id)
    with closing(Database(create=False)) as database:
        script = own_script(database, problem, code_language(load_settings(database).code_language))
    model = line_named(script, line)
    marking = mark(model, text)
    if as_json:
        click.echo(json.dumps(_as_json(marking, shared), ensure_ascii=False))
        return
    shared.print(
        say("meaning.verdict", outcome=say(f"meaning.{marking.outcome}"), reason=marking.reason)
    )
    for note in marking.grammar:
        shared.print(say("meaning.note", said=note.said, better=note.better, why=note.why))
    click.echo(say("meaning.model_is", text=model.text.en).short(shared.language))


def _as_json(marking: Marking, shared: Shared) -> dict[str, object]:
    return {
        "verdict": marking.outcome,
        "reason": marking.reason.inline(shared.language),
        "grammar": [
            note._asdict() | {"why": note.why.inline(shared.language)} for note in marking.grammar
        ],
    }
