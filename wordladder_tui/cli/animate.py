"""`animate`: open the app on a search."""

import click

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import described, seed_option, shared_options
from wordladder_tui.cli.puzzle_input import puzzle_options, read_puzzle
from wordladder_tui.cli.shared import Shared
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.problems.puzzle import Difficulty
from wordladder_tui.search.strategy import Strategy


@click.command(help=described("cli.animate"))
@puzzle_options(Strategy.SUBSTITUTION)
@click.option(
    "--difficulty",
    type=click.Choice(Difficulty, case_sensitive=False),
    help=described("cli.option_difficulty"),
)
@seed_option
@shared_options
@click.pass_obj
def animate(
    shared: Shared,
    ends: tuple[str, ...],
    words: str | None,
    case: str | None,
    strategy: Strategy,
    difficulty: Difficulty | None,
) -> int:
    from wordladder_tui.cli.launch import launch, take_keyboard_back
    from wordladder_tui.ui.messages import Watch

    problem = shared.problem
    if not (walkthrough := walkthrough_of(problem)):
        raise RefusalError(say("cli.no_solver"))
    if strategy not in (choices := walkthrough.strategies or [Strategy.SUBSTITUTION]):
        raise InputError("unknown_choice", name=strategy, choices=", ".join(choices))
    if ends or words or case:
        opening = Watch(read_puzzle(shared, ends, words, case), strategy=strategy)
    elif difficulty or shared.seed is not None or not problem.puzzles:
        opening = Watch(difficulty or Difficulty.EASY, strategy=strategy)
    else:
        opening = Watch(problem.puzzles[0], strategy=strategy)
    if "-" in (words, case):
        take_keyboard_back()
    return launch(shared, opening)
