"""The command group. A command's module is imported only when it is needed."""

from importlib import import_module

import click

from wordladder_tui.cli.options import Shared, described, shared_options
from wordladder_tui.lesson.phrase import Language
from wordladder_tui.lesson.strings import say

COMMANDS = ["solve", "animate"]


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__package__}.{cmd_name}"), cmd_name)
        command.short_help = "\b\n" + say(f"cli.{cmd_name}").inline(Language.BOTH, "\n")
        return command


@click.group(cls=LazyGroup, invoke_without_command=True, help=described("cli.about"))
@shared_options
@click.version_option(package_name="wordladder-tui", help=described("cli.option_version"))
@click.pass_context
def command_line(context: click.Context) -> int:
    if context.invoked_subcommand:
        return 0
    from wordladder_tui.cli.launch import launch

    shared: Shared = context.obj
    return launch(shared)
