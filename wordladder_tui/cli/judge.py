"""`judge`: judge any file."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from textwrap import indent

import click

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.files import MOST_SOURCE_BYTES, read_text
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import explain, say
from wordladder_tui.base.text import printable
from wordladder_tui.cli.options import described, json_option, shared_options
from wordladder_tui.cli.shared import Shared
from wordladder_tui.cli.source_file import language_of
from wordladder_tui.judge.judging import Judge
from wordladder_tui.judge.output import ends_of
from wordladder_tui.judge.report import Report

MOST_OUTPUT_LINES = 40
CLEAR_LINE = "\r\x1b[K"


@click.command(help=described("cli.judge"))
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@json_option
@click.option("--watch", is_flag=True, help=described("cli.option_watch"))
@shared_options
@click.pass_obj
def judge(shared: Shared, file: Path, as_json: bool, watch: bool) -> int:
    shown: Phrase | None = None

    def progress(step: Phrase | None) -> None:
        nonlocal shown
        if step != shown and sys.stderr.isatty():
            click.echo(
                CLEAR_LINE + (step.short(shared.language) if step else ""), nl=False, err=True
            )
        shown = step

    def judge_once() -> int:
        source = read_text(file, MOST_SOURCE_BYTES)
        try:
            report = Judge(shared.problem, language, progress).submit(source)
        finally:
            with suppress(OSError):
                progress(None)
        if as_json:
            click.echo(json.dumps(report.as_json()))
        else:
            _print(shared, report)
        return int(not report.verdict.is_pass)

    language = language_of(file)
    try:
        if not watch:
            return judge_once()
        read_text(file, MOST_SOURCE_BYTES)
        for _ in _saves(file):
            try:
                judge_once()
            except InputError as error:
                shared.warn(explain(error))
            shared.warn(say("cli.watching"))
    except RefusalError as error:
        shared.warn(error.reason)
    return 2


def _saves(file: Path) -> Iterator[None]:
    """Yields at once, and then whenever the file is saved."""
    from watchfiles import watch

    # Editors save by replacing the file, so it is its folder that has to be watched. The first
    # time-out shows that the watch has begun, so that no save during the first run is missed.
    file = file.resolve()
    changes = watch(
        file.parent,
        watch_filter=lambda _, path: Path(path).name == file.name,
        recursive=False,
        rust_timeout=200,
        yield_on_timeout=True,
    )
    for turn, changed in enumerate(changes):
        if changed or not turn:
            yield


def _print(shared: Shared, report: Report) -> None:
    """The verdict comes after the output, so that it stays in sight."""
    if report.output.strip():
        click.echo(say("judge.output").inline(shared.language))
        click.echo("\n".join(ends_of(report.output, MOST_OUTPUT_LINES)) + "\n")
    colour = "green" if report.verdict.is_solving else "yellow" if report.verdict.is_pass else "red"
    click.secho(report.headline().inline(shared.language, "\n"), fg=colour, bold=True)
    if failure := report.failure:
        click.echo("\n" + report.input_label().inline(shared.language))
        for name, value in failure.case.puzzle.as_case().items():
            click.echo(f"  {name} = {printable(json.dumps(value, ensure_ascii=False), 400)}")
        for row in failure.case.puzzle.sketch():
            click.echo(f"    {row}")
        click.echo(indent(failure.comparison().short(shared.language), "  "))
    for phrase in filter(None, [report.note, report.diagnosis and report.diagnosis.text]):
        click.echo()
        shared.print(phrase)
