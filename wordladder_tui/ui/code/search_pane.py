"""The learner's search, level by level, beside the right one."""

from collections.abc import Sequence

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.search.insight import SearchInsight, SearchSoFar
from wordladder_tui.search.space import Node
from wordladder_tui.tracing.stepper import Stepper
from wordladder_tui.ui.text import BAD, HEADING, MUTED, NOTICE, cell, lines

LEVEL_WIDTH = 4


def draw_search(stepper: Stepper, height: int, language: Language, width: int) -> Content:
    """Level by level, with the levels around the current one if not all fit."""
    insight, half = stepper.trace.insight, (width - LEVEL_WIDTH) // 2
    assert isinstance(insight, SearchInsight)
    search = insight.search_at(stepper.index)
    assert search
    depths = [*range(max([len(insight.right_levels) - 1, *search.levels]) + 1)]
    depths += sorted(it for it in search.levels if it < 0)
    here = next((it for it in depths if search.current in search.levels.get(it, ())), 0)
    room = max(height - 1, 1)
    first = max(min(depths.index(here) - (room - 1) // 2, len(depths) - room), 0)
    titles = (cell(say(f"own_code.{it}").short(language), half) for it in ("yours", "right"))
    rows = [Content.assemble(" " * LEVEL_WIDTH, *titles).stylize(HEADING)]
    for depth in depths[first : first + room]:
        label = f"←{~depth}" if depth < 0 else str(depth + insight.space.first_level)
        right = insight.right_levels[depth] if 0 <= depth < len(insight.right_levels) else ()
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
    noted = trace.observation.about if trace.observation and stepper.is_past_difference else None
    current = search.current if search else None

    def drawn(node: Node) -> Content:
        name = printable(trace.insight.name(node))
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
