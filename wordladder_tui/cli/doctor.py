"""`doctor`: which languages can be judged here, and whether the voice works."""

from collections.abc import Iterator

import click
from rich.cells import set_cell_size

from wordladder_tui.base.folders import cache_folder, data_folder
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import explain, say
from wordladder_tui.base.text import printable
from wordladder_tui.cli.options import described, shared_options
from wordladder_tui.cli.shared import Shared
from wordladder_tui.judge.preparing import prepare
from wordladder_tui.judge.progress import quietly
from wordladder_tui.judge.toolchains import dotted, find_toolchain
from wordladder_tui.judge.undefined_behaviour import unchecked_by
from wordladder_tui.judge.yardstick import check_toolchain
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.voice.models import VoiceError, models_in_use, require_extra

_NEXT_ROW = "\n" + " " * 13


@click.command(help=described("cli.doctor"))
@shared_options
@click.pass_obj
def doctor(shared: Shared) -> None:
    for language in code_languages():
        try:
            toolchain = find_toolchain(language)
            check_toolchain(toolchain)
            unchecked = unchecked_by(toolchain, prepare(toolchain, quietly).checks)
        except RefusalError as error:
            click.echo(f"✗ {language.name:11}" + error.reason.inline(shared.language, _NEXT_ROW))
        else:
            version, wanted = toolchain.version(), toolchain.tool.recommended
            click.echo(f"✓ {language.name:11}{dotted(version):10}{printable(toolchain.program)}")
            old = say("judge.old", needs=dotted(wanted)) if version < wanted else None
            for warning in filter(None, [old, *unchecked]):
                click.echo(f"{'!':13}" + warning.inline(shared.language, _NEXT_ROW))
    click.echo()
    for name, works, finding in _voice_findings():
        label = set_cell_size(say(f"voice.{name}").short(shared.language), 11)
        click.echo(f"{'✓' if works else '✗'} {label}" + finding.inline(shared.language, _NEXT_ROW))
    click.echo()
    for key, folder in (("cli.data_folder", data_folder()), ("cli.cache_folder", cache_folder())):
        click.echo(f"{say(key).inline(shared.language)}: {printable(str(folder))}")


def _voice_findings() -> Iterator[tuple[str, bool, Phrase]]:
    try:
        require_extra()
    except VoiceError as error:
        yield "voice", False, explain(error)
        return
    from wordladder_tui.voice.devices import device_names

    if all(it.is_installed(thoroughly=True) for it in models_in_use()):
        yield "models", True, Phrase.same(", ".join(it.id for it in models_in_use()))
    else:
        yield "models", False, say("errors.voice_no_models")
    for device, names in zip(("speaker", "microphone"), device_names(), strict=True):
        listed = Phrase.same(printable(", ".join(names)))
        yield device, bool(names), listed if names else say(f"errors.no_{device}")
