"""`script`: the speaking script, to take away."""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import described, output_option, shared_options
from wordladder_tui.cli.output import deliver, save
from wordladder_tui.cli.shared import Shared
from wordladder_tui.cli.stored import learners_script
from wordladder_tui.lesson.anki_notes import Note, notes_of
from wordladder_tui.lesson.export import FORMATS
from wordladder_tui.lesson.script import Stage
from wordladder_tui.voice.models import has_voice, require_voice
from wordladder_tui.voice.sound import as_wav


@click.command(help=described("cli.script"))
@click.option("--stage", metavar="ID", help=described("cli.option_stage"))
@click.option(
    "--format",
    "form",
    type=click.Choice([*FORMATS, "apkg", "wav"], case_sensitive=False),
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
        deliver(FORMATS[form](problem, chosen, shared.language), output)
    elif not output:
        raise InputError("needs_output", format=form)
    elif form == "wav":
        save(output, _for_a_commute(chosen))
    else:
        notes, with_sound = notes_of(problem, chosen), has_voice()
        save(output, _for_anki(notes, with_sound))
        shared.print(say("cli.apkg_spoken" if with_sound else "cli.apkg_silent", count=len(notes)))


def _for_anki(notes: Sequence[Note], with_sound: bool) -> bytes:
    from wordladder_tui.lesson.anki_package import anki_package

    sounds = {}
    if with_sound:
        from wordladder_tui.voice.clips import clip_of

        sounds = {text: clip_of(text) for text in _counted([it.aloud for it in notes])}
    return anki_package(notes, sounds, time.time())


def _for_a_commute(stages: Sequence[Stage]) -> bytes:
    require_voice()
    from wordladder_tui.voice.synthesis import with_pauses_to_repeat

    lines = [line.aloud for stage in stages for line in stage.lines]
    return as_wav(with_pauses_to_repeat(_counted(lines)))


def _counted(lines: Sequence[str]) -> Iterable[str]:
    return track(lines, "", console=Console(stderr=True), transient=True)
