"""`doctor`: which languages can be judged here."""

import click

from wordladder_tui.base.folders import cache_folder, data_folder
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.cli.options import described, language_option
from wordladder_tui.cli.shared import Shared
from wordladder_tui.judge.toolchains import JudgeError, find_toolchain
from wordladder_tui.lesson.listings import code_languages


@click.command(help=described("cli.doctor"))
@language_option
@click.pass_obj
def doctor(shared: Shared) -> None:
    for language in code_languages():
        try:
            toolchain = find_toolchain(language)
            if not (version := ".".join(map(str, toolchain.version()))):
                install = toolchain.recipe.install
                raise JudgeError(say("judge.missing", name=language.name, install=install))
        except JudgeError as error:
            click.echo(
                f"✗ {language.name:11}" + error.reason.inline(shared.language, "\n" + " " * 13)
            )
        else:
            click.echo(f"✓ {language.name:11}{version:10}{printable(toolchain.program)}")
    click.echo()
    for key, folder in (("cli.data_folder", data_folder()), ("cli.cache_folder", cache_folder())):
        click.echo(f"{say(key).inline(shared.language)}: {printable(str(folder))}")
