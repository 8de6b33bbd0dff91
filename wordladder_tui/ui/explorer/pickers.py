"""Small dialogs that choose a puzzle or a step."""

import unicodedata
from typing import Any, Final, Literal

from textual.content import Content

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import EDGE_CASES, written_stages
from wordladder_tui.lesson.walkthrough import Walkthrough
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.puzzle import Difficulty, Puzzle
from wordladder_tui.ui.dialogs.dialog import Menu
from wordladder_tui.ui.dialogs.prompt import Prompt
from wordladder_tui.ui.text import cell
from wordladder_tui.ui.widgets.prose import Drawing

OWN: Final = "own"
Choice = Puzzle | Difficulty | Literal["own"]


def puzzle_menu(walkthrough: Walkthrough[Any, Any], written_in: CodeLanguage) -> Menu[Choice]:
    problem = walkthrough.problem
    named: list[tuple[Phrase, Choice]] = [
        (say("app.example", number=number), it) for number, it in enumerate(problem.puzzles, 1)
    ]
    edge_cases = written_stages(problem, written_in)[EDGE_CASES].lines
    named += [(line.cue, line.puzzle) for line in edge_cases if line.cue and line.puzzle]
    named += filter(None, [walkthrough.showcase()])
    named += [(say("explorer.random", level=say(f"explorer.{it}")), it) for it in Difficulty]

    named.append((say("form.title"), OWN))
    width = max((len(it.title) for _, it in named if isinstance(it, Puzzle)), default=1) + 2

    def row(name: Phrase, choice: Choice) -> Drawing:
        ends = choice.title if isinstance(choice, Puzzle) else "+" if choice == OWN else "?"
        return lambda language, _: cell(Content.styled(ends, "bold"), width) + name.inline(language)

    return Menu(say("explorer.puzzles"), [(row(*it), it[1]) for it in named])


def step_prompt(steps: int) -> Prompt[int]:
    def parse(typed: str) -> int:
        number = unicodedata.normalize("NFKC", typed).replace(",", "").strip()
        if not (number.isdecimal() and len(number) < 20 and 1 <= int(number) <= steps):
            raise InputError("no_step")
        return int(number) - 1

    return Prompt(say("explorer.jump"), say("explorer.which_step", steps=steps), parse)
