"""A copy of the source that reports each statement before it runs, with the same line numbers.

What is particular to a language is in its tracing.toml. The one for C++ explains the captures.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module

from msgspec import Struct
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from wordladder_tui.base import content
from wordladder_tui.judge.toolchains import filled
from wordladder_tui.problems.languages import CodeLanguage

Names = dict[str, None]
"""In the order of their declarations."""


class _Probes(Struct, frozen=True, forbid_unknown_fields=True):
    grammar: str
    query: str
    probe: str
    variable: str
    enter: str
    leave: str = ""
    fields: str = ""


class _TracingFile(Struct, frozen=True, forbid_unknown_fields=True):
    suffix: str = ""
    probes: _Probes | None = None


def with_probes(source: str, language: CodeLanguage) -> str:
    recipe = _recipe(language)
    return (_Inserter(source, recipe.probes).text() if recipe.probes else source) + recipe.suffix


class _Inserter:
    def __init__(self, source: str, probes: _Probes) -> None:
        self._source, self._probes = source.encode(errors="replace"), probes
        grammar, query = _compiled(probes)
        self._root = Parser(grammar).parse(self._source).root_node
        self._marked: defaultdict[str, set[Node]] = defaultdict(set)
        self._declares: defaultdict[Node, Names] = defaultdict(dict)
        for _, found in QueryCursor(query).matches(self._root):
            for capture, nodes in found.items():
                self._marked[capture].update(nodes)
            for declaration in found.get("declaration", ()):
                self._declares[declaration] |= _names(found["declared"])
        self._insertions: list[tuple[int, str]] = []

    def text(self) -> str:
        self._visit(self._root, {}, in_function=False)
        parts, done = [], 0
        for place, text in sorted(self._insertions, key=lambda it: it[0]):
            parts += [self._source[done:place], text.encode()]
            done = place
        return b"".join([*parts, self._source[done:]]).decode()

    def _is(self, node: Node, *captures: str) -> bool:
        return any(node in self._marked[it] for it in captures)

    def _visit(self, node: Node, visible: Names, *, in_function: bool) -> None:
        """What the node declares for those after it is added to `visible`."""
        if self._is(node, "function") and not self._is(node, "skip"):
            self._visit_function(node, visible)
        elif not (self._is(node, "skip") or node.is_error):
            inner = dict(visible) if self._is(node, "block", "scope", "members") else visible
            if self._is(node, "members"):
                self._gather_members(node, inner)
                in_function = False
            for child in node.named_children:
                if in_function and not child.is_extra:
                    self._visit_statement(child, inner)
                else:
                    self._visit(child, inner, in_function=False)
        if self._is(node, "unset"):
            visible.pop(_text(node), None)
        visible |= self._declares.get(node, {})

    def _visit_statement(self, node: Node, visible: Names) -> None:
        is_body = self._is(node, "loop_body", "branch")
        needs_braces = is_body and not self._is(node, "block")
        start = node.start_byte
        if needs_braces:
            self._insertions.append((start, "{ "))
        if self._is(node, "loop_body") and node.parent:
            self._probe(start if needs_braces else start + 1, node.parent, visible)
        if needs_braces or (self._is(node, "statement") and not self._is(node, "block")):
            self._probe(start, node, visible)
        self._visit(node, dict(visible) if is_body else visible, in_function=True)
        if needs_braces:
            self._insertions.append((_end_of(node), " }"))

    def _visit_function(self, node: Node, outer: Names) -> None:
        body = node.child_by_field_name("body")
        if not (body and self._is(body, "block")):
            return
        inside = list(_descendants(body))
        # Only what it already uses: no other name is sure to be captured, final or static.
        used = _names(it for it in inside if self._is(it, "use") and not self._is(it, "not_a_use"))
        hidden = _names(it for it in inside if self._is(it, "unset"))
        visible = dict.fromkeys(it for it in outer if it in used and it not in hidden)
        header = (it for part in node.children if part != body for it in self._unskipped(part))
        visible |= _names(it for it in header if self._is(it, "parameter"))
        self._insertions.append((body.start_byte + 1, self._probes.enter))
        self._visit(body, visible, in_function=True)
        self._insertions.append((body.end_byte - 1, self._probes.leave))

    def _gather_members(self, node: Node, visible: Names) -> None:
        """Members may be used above their declarations."""
        members: Names = {}
        for child in node.named_children:
            for part in (child, *child.named_children):
                members |= self._declares.get(part, {})
        visible |= members
        if self._probes.fields and members:
            self._insertions.append((node.end_byte - 1, self._filled(self._probes.fields, members)))

    def _unskipped(self, node: Node) -> Iterator[Node]:
        if not self._is(node, "skip"):
            yield node
            for child in node.named_children:
                yield from self._unskipped(child)

    def _probe(self, place: int, statement: Node, visible: Names) -> None:
        probe = filled(self._probes.probe, {"LINE": str(statement.start_point.row + 1)})
        self._insertions.append((place, self._filled(probe, visible)))

    def _filled(self, template: str, names: Names) -> str:
        variables = "".join(filled(self._probes.variable, {"NAME": it}) for it in names)
        return filled(template, {"VARIABLES": variables})


def _names(nodes: Iterable[Node]) -> Names:
    return dict.fromkeys(name for name in map(_text, nodes) if name != "_")


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _descendants(node: Node) -> Iterator[Node]:
    for child in node.named_children:
        yield child
        yield from _descendants(child)


def _end_of(node: Node) -> int:
    """Before any comment that trails it, which would swallow a brace."""
    code = [it for it in node.children if not it.is_extra]
    return _end_of(code[-1]) if code else node.end_byte


@cache
def _recipe(language: CodeLanguage) -> _TracingFile:
    return content.load(f"languages/{language.id}/tracing.toml", _TracingFile)


@cache
def _compiled(probes: _Probes) -> tuple[Language, Query]:
    module, function = probes.grammar.split(":")
    grammar = Language(getattr(import_module(module), function)())
    return grammar, Query(grammar, probes.query)
