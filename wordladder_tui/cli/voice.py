"""`voice`: setting the voice up, trying it, and hearing a line."""

from pathlib import Path
from threading import Event

import click
from rich.progress import BarColumn, Progress

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.cli.options import described, output_option, shared_options
from wordladder_tui.cli.output import save
from wordladder_tui.cli.shared import Shared
from wordladder_tui.cli.stored import learners_script
from wordladder_tui.lesson.script import line_named
from wordladder_tui.practice.turn_taking import DEFAULT_WAIT
from wordladder_tui.voice.models import (
    VoiceError,
    best_that_keeps_up,
    choose_recognizer,
    models,
    recognizer,
    require_extra,
    require_voice,
    voice_folder,
)
from wordladder_tui.voice.sound import as_wav


@click.group(help=described("cli.voice"))
@shared_options
def voice() -> None:
    pass


@voice.command(help=described("cli.voice_setup"), short_help=described("cli.voice_setup"))
@click.option(
    "--from",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help=described("cli.option_from"),
)
@click.option(
    "--model",
    "name",
    type=click.Choice([model.name for model in models("recognizer")], case_sensitive=False),
    help=described("cli.option_model_size"),
)
@shared_options
@click.pass_obj
def setup(shared: Shared, folder: Path | None, name: str | None) -> None:
    require_extra()
    from wordladder_tui.voice.setup import downloaded, found_in, install
    from wordladder_tui.voice.timing import recognition_share

    chosen = next((model for model in models("recognizer") if model.name == name), recognizer())
    wanted = [it for it in (chosen, *models("voice")) if not it.is_installed(thoroughly=True)]
    if wanted:
        megabytes = sum(model.megabytes for model in wanted)
        shared.print(say("voice.will_copy" if folder else "voice.will_fetch", size=megabytes))
    for number, model in enumerate(wanted, 1):
        click.echo(f"[{number}/{len(wanted)}] {model.id} ({model.repository})")
        try:
            sources = {
                it.name: found_in(folder, model, it) if folder else downloaded(model, it)
                for it in model.files
            }
            install(model, sources)
        except OSError as error:
            raise InputError("not_written", file=model.folder, reason=error.strerror) from None
    if chosen != recognizer():
        choose_recognizer(chosen)
    share = recognition_share()
    best = best_that_keeps_up(chosen, share)
    shared.print(say("voice.timed", model=chosen.name, seconds=f"{10 * share:.1f}"))
    advice = "voice.is_best" if best == chosen else "voice.recommended"
    shared.print(say(advice, model=best.name, size=best.megabytes))
    shared.print(say("voice.ready", folder=printable(str(voice_folder()))))


@voice.command(help=described("cli.voice_test"), short_help=described("cli.voice_test"))
@shared_options
@click.pass_obj
def test(shared: Shared) -> None:
    require_voice()
    from wordladder_tui.voice.devices import microphone, play
    from wordladder_tui.voice.ear import Ear
    from wordladder_tui.voice.synthesis import synthesize
    from wordladder_tui.voice.terms import terms_of

    greeting = say("voice.test_speaker")
    shared.print(greeting)
    play(synthesize(greeting.en), Event())
    with Progress("●", BarColumn(), transient=True) as progress:
        level = progress.add_task("", total=1, visible=False)

        def meter(loudness: float, *_: object) -> None:
            if not progress.tasks[level].visible:
                shared.print(say("voice.test_microphone"))
            progress.update(level, completed=loudness, visible=True)

        with microphone() as periods:
            heard, take = next(Ear(terms_of(None), DEFAULT_WAIT, watch=meter).turns(periods))
    if not heard.text:
        raise VoiceError("no_speech" if any(take.samples) else "only_silence")
    shared.print(say("voice.test_heard", text=printable(heard.text, 2000)))
    play([take], Event())


@voice.command("say", help=described("cli.voice_say"), short_help=described("cli.voice_say"))
@click.option("--line", metavar="STAGE.ID", required=True, help=described("cli.option_line"))
@click.option("--slow", is_flag=True, help=described("cli.option_slow"))
@output_option
@shared_options
@click.pass_obj
def say_line(shared: Shared, line: str, slow: bool, output: Path | None) -> None:
    chosen = line_named(learners_script(shared), line)
    require_voice()
    from wordladder_tui.voice.devices import play
    from wordladder_tui.voice.synthesis import synthesize

    sounds = synthesize(chosen.aloud, slow=slow)
    click.echo(chosen.text.en)
    if output:
        save(output, as_wav(sounds))
    else:
        play(sounds, Event())
