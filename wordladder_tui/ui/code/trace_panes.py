"""What stands beside the learner's code as they step through it."""

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.tracing.stepper import Stepper
from wordladder_tui.tracing.values import shown
from wordladder_tui.ui.text import MUTED, NOTICE, cell, hanging, lines

MOST_PRINTED_ROWS = 4


def draw_heading(stepper: Stepper, language: Language, width: int) -> Content:
    step, steps = stepper.position
    where = [
        say("own_code.every_line" if stepper.every_line else "own_code.changes"),
        say("own_code.step", step=step, steps=steps),
    ]
    if stepper.step.depth > 1:
        where.insert(0, say("own_code.depth", depth=stepper.step.depth))
    right = Content.styled(" · ".join(it.short(language) for it in where), MUTED)
    trial = stepper.trace.trial
    outcome = " ".join(trial.comparison().short(language).split())
    left = Content(("? " if not trial.is_settled else "✓ " if trial.passed else "✗ ") + outcome)
    return (
        cell(left.stylize("" if trial.passed else "bold"), width - 1 - right.cell_length)
        + " "
        + right
    )


def draw_variables(stepper: Stepper, _: Language, width: int) -> Content:
    """Up to three rows for each of the search's own. The rest share rows."""
    rows: list[Content] = []
    shared = [Content()]
    for name, value, has_changed in stepper.variables:
        label = (
            Content.styled(f"•{name} = ", NOTICE)
            if has_changed
            else Content.styled(f" {name} = ", MUTED)
        )
        room = max(width - label.cell_length - 1, 8)
        if name in stepper.trace.insight.key_variables:
            rows.append(hanging(label, Content(printable(shown(value), 3 * room - 12)), width))
            continue
        item = label + printable(shown(value), room)
        if shared[-1] and shared[-1].cell_length + 1 + item.cell_length > width:
            shared.append(Content())
        shared[-1] += (" " if shared[-1] else "") + item
    return lines(*rows, *shared)


def draw_printed(stepper: Stepper, _: Language, width: int) -> Content:
    rows = stepper.trace.printed_by(stepper.index).splitlines()[-MOST_PRINTED_ROWS:]
    return lines(*(Content.styled("│ ", MUTED) + cell(it, width - 2) for it in rows))
