"""Things made of nodes: a linked list, a tree and a heap."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise

from rich.cells import cell_len
from textual.content import Content

from wordladder_tui.tracing.pictures import Film
from wordladder_tui.tracing.values import Linked, NodeRef
from wordladder_tui.ui.canvas import HEAVY, LIGHT, Canvas
from wordladder_tui.ui.pictures.cells import text_of, visible
from wordladder_tui.ui.pictures.panel import Panel
from wordladder_tui.ui.text import MUTED, NOTICE

Nodes = Mapping[int, Linked]
DEEPEST_DRAWN, SAMPLES = 9, 30


class _NodePanel(Panel):
    @cached_property
    def nodes(self) -> Nodes:
        return self.moment.step.nodes

    @cached_property
    def names(self) -> dict[int, list[str]]:
        """The pointers at each node. The first is the one to follow."""
        names = defaultdict(list)
        for name, node in self.pointers.items():
            if isinstance(node, NodeRef) and node.number in self.nodes:
                names[node.number].append(name)
        return dict(names)

    @cached_property
    def marked(self) -> Collection[int]:
        return {node.number for node in self.marks if isinstance(node, NodeRef)}

    @cached_property
    def focus(self) -> int:
        """Of a pointer that has just moved, if there is one."""
        moment = self.moment
        moved = (
            node.number
            for of in self.picture.pointers.values()
            if isinstance(node := moment.now(of), NodeRef) and node != moment.latest(of, 1)
        )
        choices = [*self.names] if self.picture.label else [*moved, *self.names]
        return next(filter(self.nodes.__contains__, choices), next(iter(self.nodes), 0))


class ListPanel(_NodePanel):
    """Nodes stay where they began, and the arrows turn. If they are reordered, it follows them."""

    most_rows = fewest_rows = 3

    def rows(self, height: int) -> list[Content]:
        nodes = self.nodes
        order = sorted(nodes) if _keeps_its_order(self.moment.film) else self._by_links()
        if not order:
            return self.nothing
        size = max(cell_len(text_of(nodes[number].label)) for number in order[:100]) + 6
        here = order.index(self.focus) if self.focus in order else 0
        shown = [order[at] for at in visible(len(order), (self.width - 12) // size, here)]
        canvas, onward = Canvas(self.width, height), {n: nodes[n].links[0] for n in shown}
        lefts = {number: 4 + place * size for place, number in enumerate(shown)}
        for number, left in lefts.items():
            look = self.look(is_current=number == self.focus, is_marked=number in self.marked)
            canvas.write(
                left, 0, look.around(text_of(nodes[number].label).center(size - 6)), look.style
            )
        for first, then in pairwise(shown):
            ways = onward[first] == then, onward[then] == first
            arrow = {(True, True): "⇄", (True, False): "─▶", (False, True): "◀─"}.get(ways, "")
            if (
                not ways[0]
                and (far := onward[first]) is not None
                and far in nodes
                and abs(lefts.get(far, 0) - lefts[first]) != size
            ):
                arrow = "↷" + text_of(nodes[far].label, 2)
            canvas.write(lefts[then] - 3, 0, arrow, "$text-primary")
        first_end = "… " if shown[0] != order[0] else "∅ ◀─" if onward[shown[0]] is None else ""
        last, end = onward[shown[-1]], lefts[shown[-1]] + size - 3
        last_end = (
            "─▶ ∅"
            if last is None
            else ""
            if last in shown[-2:-1]
            else "↷"
            if last in shown
            else "…"
        )
        canvas.write(0, 0, first_end * (len(order) > 1), MUTED)
        canvas.write(end, 0, last_end, MUTED)
        columns = {
            lefts[n] + (size - 5) // 2: names for n, names in self.names.items() if n in lefts
        }
        for name in (name for name, node in self.pointers.items() if node is None):
            # Before the first node has been passed, nothing lies to the left.
            is_behind = self.focus == order[0] or onward[shown[0]] is None
            columns.setdefault(0 if is_behind and name.startswith("prev") else end + 3, []).append(
                name
            )
        self.write_pointers(canvas, 1, columns)
        return canvas.rows()

    def _by_links(self) -> list[int]:
        """What the pointers can reach, the longest chain first."""
        drawn = self.moment.latest(self.picture.of)
        chains = []
        for start in [*([drawn.number] if isinstance(drawn, NodeRef) else []), *self.names]:
            chain, at = dict[int, None](), start
            while at in self.nodes and at not in chain:
                chain[at] = None
                at = -1 if (link := self.nodes[at].links[0]) is None else link
            chains.append(chain)
        return [*dict.fromkeys(n for chain in sorted(chains, key=len, reverse=True) for n in chain)]


@lru_cache(maxsize=4)
def _keeps_its_order(film: Film) -> bool:
    """Whether every link, at every step tried, leads to a neighbour."""
    return all(
        link in (None, -1, number - 1, number + 1)
        for step in film.steps[:: len(film.steps) // SAMPLES + 1]
        for number, node in step.nodes.items()
        for link in node.links
    )


class TreePanel(_NodePanel):
    """The part around the current node, with the way down to it in heavy lines."""

    fewest_rows = 3

    @property
    def most_rows(self) -> int:
        return 2 * min(self.levels, DEEPEST_DRAWN)

    @property
    def levels(self) -> int:
        return _levels_of(self.moment.film)

    def rows(self, height: int) -> list[Content]:
        if not self.nodes:
            return self.nothing
        parents = {link: n for n, node in self.nodes.items() for link in node.links}
        path = [self.focus]
        while path[-1] in parents and len(path) < len(self.nodes):
            path.append(parents[path[-1]])
        pitch = 2 if height >= 2 * self.levels - (not self.picture.pointers) else 1
        levels = max((height - bool(self.picture.pointers)) // pitch + (pitch - 1), 1)
        root = path[-1] if self.levels <= levels else path[: max(levels - 1, 1)][-1]
        places = self._places(root, levels)
        size = max(cell_len(text_of(self.nodes[number].label)) for number in places) + 2
        size = max(size, min(6, self.width // len(places) - 1))
        shift = visible(len(places) * size, self.width, places[self.focus][0] * size).start
        at = {n: (x * size + size // 2 - shift, y * pitch) for n, (x, y) in places.items()}
        canvas = Canvas(self.width, height)
        for number, (x, y) in at.items():
            if (parent := parents.get(number)) in at and number != root:
                is_lit = number in path and bool(self.names)
                corners = [at[parent], (x, at[parent][1]), (x, y)]
                canvas.line(corners, NOTICE if is_lit else MUTED, HEAVY if is_lit else LIGHT)
        for number, (x, y) in at.items():
            self._write_node(canvas, number, x, y, at)
        canvas.write(0, 0, "↑…" * (root != path[-1]), MUTED)
        if label := self.moment.now(self.picture.label):
            (x, y), text = at[self.focus], text_of(label, 40)
            canvas.write(max(x - (cell_len(text) - 1) // 2, 0), y + 1, text, NOTICE)
        return canvas.rows()

    def _write_node(
        self, canvas: Canvas, number: int, x: int, y: int, drawn: Collection[int]
    ) -> None:
        node, is_current = self.nodes[number], number == self.focus and number in self.names
        look = self.look(is_current=is_current, is_marked=number in self.marked)
        text = look.around(text_of(node.label))
        canvas.write(x - (cell_len(text) - 1) // 2, y, text, look.style)
        goes_on = any(link is not None and link not in drawn for link in node.links)
        below = ",".join(self.names.get(number, ())) or "…" * goes_on
        canvas.write(
            x - (len(below) - 1) // 2, y + 1, below, NOTICE if number in self.names else MUTED
        )

    def _places(self, root: int, levels: int) -> dict[int, tuple[int, int]]:
        """Each node's place in the in-order, and its level."""
        places: dict[int, tuple[int, int]] = {}

        def visit(number: int | None, level: int) -> None:
            if number is not None and number in self.nodes and level < levels:
                left, right = (*self.nodes[number].links, None, None)[:2]
                visit(left, level + 1)
                places.setdefault(number, (len(places), level))
                visit(right, level + 1)

        visit(root, 0)
        return places


@lru_cache(maxsize=4)
def _levels_of(film: Film) -> int:
    depths: dict[int | None, int] = {}
    for number, node in film.steps[-1].nodes.items():
        depths |= dict.fromkeys(node.links, depths.setdefault(number, 1) + 1)
    return max((depth for number, depth in depths.items() if number is not None), default=1)


class HeapPanel(TreePanel):
    """An array, as the tree that it stands for."""

    fewest_rows = 2

    @property
    def levels(self) -> int:
        return max(len(self.largest).bit_length(), 1)

    @cached_property
    def nodes(self) -> Nodes:
        count = min(len(self.items), 2**DEEPEST_DRAWN)
        return {
            at: Linked(
                text_of(item), tuple(c if c < count else None for c in (2 * at + 1, 2 * at + 2))
            )
            for at, item in enumerate(self.items[:count])
        }

    @cached_property
    def marked(self) -> Collection[int]:
        before = {*self.items_before}
        return {at for at in self.nodes if self.items[at] not in before}
