"""`script`: the speaking script, to take away."""

from collections.abc import Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from wordladder_tui.base.errors import InputError
from wordladder_tui.cli.options import described, output_option, shared_options
from wordladder_tui.cli.output import save
from wordladder_tui.cli.own_script import learners_script
from wordladder_tui.cli.shared import Shared
from wordladder_tui.lesson.export import FORMATS
from wordladder_tui.lesson.script import Stage
from wordladder_tui.voice.models import require_voice
from wordladder_tui.voice.sound import as_wav


@click.command(help=described("cli.script"))
@click.option("--stage", metavar="ID", help=described("cli.option_stage"))
@click.option(
    "--format",
    "form",
    type=click.Choice([*FORMATS, "wav"], case_sensitive=False),
    default="text",
    help=described("cli.option_format"),
)
@output_option
@shared_options
@click.pass_obj
def script(shared: Shared, stage: str | None, form: str, output: Path | None) -> None:
    problem, stages = shared.problem, learners_script(shared)
    if stage is not None and stage.lower() not in stages:
        raise InputError("unknown_choice", name=stage, choices=", ".join(stages))
    chosen = [stages[stage.lower()]] if stage else list(stages.values())
    if form in FORMATS:
        text = FORMATS[form](problem, chosen, shared.language)
        if output:
            save(output, text.encode())
        else:
            click.echo(text, nl=False)
    elif output:
        save(output, _for_a_commute(chosen))
    else:
        raise InputError("needs_output", format=form)


def _for_a_commute(stages: Sequence[Stage]) -> bytes:
    require_voice()
    from wordladder_tui.voice.synthesis import with_pauses_to_repeat

    lines = [line.aloud for stage in stages for line in stage.lines]
    counted = track(lines, "", console=Console(stderr=True), transient=True)
    return as_wav(with_pauses_to_repeat(counted))
