"""What stands beside the learner's code as they step through it."""

from collections.abc import Sequence

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.families.space import Node
from wordladder_tui.tracing.stepper import SearchSoFar, Stepper
from wordladder_tui.tracing.values import shown
from wordladder_tui.ui.text import BAD, HEADING, MUTED, NOTICE, cell, hanging, lines, stacked

LEVEL_WIDTH = 4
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
    left = Content.assemble(("✓ " if trial.passed else "✗ ") + outcome)
    return (
        cell(left.stylize("" if trial.passed else "bold"), width - 1 - right.cell_length)
        + " "
        + right
    )


def draw_search(stepper: Stepper, height: int, language: Language, width: int) -> Content:
    """Level by level, with the levels around the current one if not all fit."""
    if not (search := stepper.search):
        return stacked(say("own_code.not_drawn"), language, MUTED)
    trace, half = stepper.trace, (width - LEVEL_WIDTH) // 2
    depths = [*range(max([len(trace.right_levels) - 1, *search.levels]) + 1)]
    depths += sorted(it for it in search.levels if it < 0)
    here = next((it for it in depths if search.current in search.levels.get(it, ())), 0)
    room = max(height - 1, 1)
    first = max(min(depths.index(here) - (room - 1) // 2, len(depths) - room), 0)
    titles = (cell(say(f"own_code.{it}").short(language), half) for it in ("yours", "right"))
    rows = [Content.assemble(" " * LEVEL_WIDTH, *titles).stylize(HEADING)]
    for depth in depths[first : first + room]:
        label = f"←{~depth}" if depth < 0 else str(depth + trace.space.first_level)
        right = trace.right_levels[depth] if 0 <= depth < len(trace.right_levels) else ()
        rows.append(
            cell(Content.styled(label, MUTED), LEVEL_WIDTH)
            + _level(stepper, search.levels.get(depth, ()), half, search)
            + _level(stepper, right, half)
        )
    return lines(*rows)


def _level(
    stepper: Stepper, nodes: Sequence[Node], width: int, search: SearchSoFar | None = None
) -> Content:
    trace = stepper.trace
    noted = trace.observation.node if trace.observation and stepper.is_past_difference else None
    current = search.current if search else None

    def drawn(node: Node) -> Content:
        name = printable(trace.space.name(node))
        if node == noted:
            return Content.styled(f"!{name}", BAD)
        if node == current:
            return Content.styled(f"▶{name}", NOTICE)
        is_waiting = search and node not in search.taken
        return Content.styled(f"{name}…", MUTED) if is_waiting else Content(name)

    # What does not fit is left out, but never the node in question.
    chosen: dict[Node, Content] = {}
    room = width - 1 - len(f"+{len(nodes)}") * (len(nodes) > 1)
    for node in sorted(nodes, key=lambda it: it not in (noted, current)):
        if (room := room - drawn(node).cell_length - 1) < -1 and chosen:
            break
        chosen[node] = drawn(node)
    more = [Content.styled(f"+{len(nodes) - len(chosen)}", MUTED)] * (len(chosen) < len(nodes))
    return cell(Content(" ").join([*(chosen[it] for it in nodes if it in chosen), *more]), width)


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
        if name in stepper.trace.key_variables:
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
