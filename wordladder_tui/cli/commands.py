"""The command group. A command's module is imported only when it is needed."""

from importlib import import_module

import click

from wordladder_tui.cli.options import described, seed_option, shared_options
from wordladder_tui.cli.shared import Shared

COMMANDS = [
    "solve",
    "animate",
    "judge",
    "trace",
    "problem",
    "doctor",
    "progress",
    "script",
    "check",
    "voice",
    "coach",
]


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__package__}.{cmd_name}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, described(f"cli.{name}")) for name in COMMANDS])


@click.group(cls=LazyGroup, invoke_without_command=True, help=described("cli.about"))
@seed_option
@shared_options
@click.version_option(package_name="wordladder-tui", help=described("cli.option_version"))
@click.pass_context
def command_line(context: click.Context) -> int:
    if context.invoked_subcommand:
        return 0
    from wordladder_tui.cli.launch import launch

    shared: Shared = context.obj
    return launch(shared)
