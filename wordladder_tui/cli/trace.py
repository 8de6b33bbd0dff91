"""`trace`: what a solution did, step by step."""

import json
from pathlib import Path

import click

from wordladder_tui.base.files import MOST_SOURCE_BYTES, read_text
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.cli.options import described, json_option, shared_options
from wordladder_tui.cli.puzzle_input import read_puzzle
from wordladder_tui.cli.shared import Shared
from wordladder_tui.cli.source_file import language_of
from wordladder_tui.judge.judging import Judge
from wordladder_tui.tracing import tracer
from wordladder_tui.tracing.trace import Trace
from wordladder_tui.tracing.values import shown

MOST_ROWS = 200


@click.command(help=described("cli.trace"))
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--case", metavar="FILE", help=described("cli.option_case"))
@json_option
@shared_options
@click.pass_obj
def trace(shared: Shared, file: Path, case: str | None, as_json: bool) -> int:
    language, source = language_of(file), read_text(file, MOST_SOURCE_BYTES)
    problem = shared.problem
    if not (case or problem.puzzles):
        raise RefusalError(problem.why_unjudged)
    puzzle = read_puzzle(shared, (), None, case) if case else problem.puzzles[0]
    try:
        traced = tracer.trace(Judge(problem, language), source, puzzle)
    except tracer.UntraceableError as error:
        for phrase in filter(None, [error.reason, error.report.headline(), error.report.note]):
            shared.warn(phrase)
        if as_json:
            answer = next((it.got for it in error.report.trials), None)
            click.echo(
                json.dumps({"answer": answer, "steps": [], "order": None, "observation": None})
            )
        return 1
    if as_json:
        observation = traced.observation and traced.observation.text.inline(shared.language)
        found = {"answer": traced.trial.got, **traced.as_json(), "observation": observation}
        click.echo(json.dumps(found))
    else:
        _print(shared, traced)
    return 0


def _print(shared: Shared, traced: Trace) -> None:
    shared.print(say("own_code.title"))
    last: dict[str, object] = {}
    insight = traced.insight
    key_variables = insight.key_variables if insight.order else []
    for index in traced.stops[:MOST_ROWS]:
        line, _, variables, *_ = traced.steps[index]
        names = [it for it in key_variables or variables if it in variables]
        changed = (
            f"{it} = {shown(variables[it])}" for it in names if variables[it] != last.get(it)
        )
        if text := "   ".join(changed):
            click.echo(f"{line:4}  {printable(text, 150)}")
        last |= variables
    if traced.is_cut or len(traced.stops) > MOST_ROWS:
        click.echo("   …")
    click.echo("\n" + traced.trial.comparison().short(shared.language))
    if insight.order:
        order = " ".join(insight.name(taken) for _, taken in insight.order)
        shared.print(say("own_code.order", order=printable(order)))
    if traced.observation:
        shared.print(traced.observation.text)
