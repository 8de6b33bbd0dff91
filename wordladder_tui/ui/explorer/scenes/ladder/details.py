"""The text under the picture: the containers, and what this step did."""

from collections.abc import Iterable, Sequence
from itertools import islice

from rich.cells import cell_len
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.text import fitted
from wordladder_tui.lesson.replay import Zoom
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.frame import Candidates, Fate
from wordladder_tui.search.ladder.replay import Node
from wordladder_tui.search.strategy import Strategy
from wordladder_tui.ui.explorer.scenes.ladder.view import View
from wordladder_tui.ui.text import (
    GOOD,
    MUTED,
    NOTICE,
    cell,
    hanging,
    lines,
    stacked,
    wrapped,
)

# Finding the unvisited words means reading the list, which is too slow for each step of a long one.
LONGEST_LIST_SHOWN = 200
LABEL_WIDTH = 13
_STYLES = {
    Fate.NEW: GOOD,
    Fate.SEEN: "",
    Fate.UNLISTED: MUTED,
    Fate.FORBIDDEN: "$text-error",
}


class Details:
    def __init__(self, view: View, language: Language, width: int) -> None:
        self.view, self.frame, self.replay = view, view.frame, view.frame.replay
        self.language, self.width = language, width
        self.problem = problem_of(self.replay.puzzle)

    def _label(self, name: str, **facts: object) -> str:
        return self.problem.say(f"explorer.{name}", **facts).short(self.language)

    def _row(
        self, label: str, words: Iterable[str], count: int, width: int, style: str = ""
    ) -> Content:
        label = cell(label, max(LABEL_WIDTH, cell_len(label) + 1)).plain
        text = fitted(words, count, width - cell_len(label) - 1)
        return cell(Content.assemble((label, MUTED), (text, style)), width)

    def containers(self) -> Content:
        """The queue or queues, the visited words and those that are left."""
        frame, replay, half = self.frame, self.replay, self.width // 2
        puzzle = replay.puzzle
        lookups = Content.styled(
            self._label("lookups_so_far", count=replay.lookups(frame.tick)), MUTED
        )
        room = self.width - lookups.cell_length
        if replay.two_ended and replay.solution.layers:
            queues = Content()
            for side, name, width in ((Side.BEGIN, "front", half), (Side.END, "back", room - half)):
                count, words = frame.queue(side)
                queues += self._row(self._label(name), words, count, width, "bold")
        else:
            count, words = frame.queue(Side.BEGIN)
            queues = self._row(self._label("queue"), words, count, room, "bold")
        count = replay.visited(frame.tick)
        newest = (word for side in Side for word in islice(frame.recently_visited(side), half))
        share = (
            f"{count:,}/{len(puzzle.rules.every_word):,}" if puzzle.rules.list_forbids else count
        )
        visited = self._row(self._label("visited", count=share), dict.fromkeys(newest), count, half)
        return lines(queues + lookups, visited + self._rest(half))

    def _rest(self, width: int) -> Content:
        """The forbidden words, or else the unvisited ones."""
        puzzle = self.replay.puzzle
        if puzzle.rules.list_forbids:
            name, count, words = "forbidden_list", len(puzzle.words), puzzle.words
        else:
            name, (count, unvisited) = "unvisited", self.frame.unvisited()
            words = tuple(unvisited) if len(puzzle.words) <= LONGEST_LIST_SHOWN else ()
        label = self._label(name, count=count)
        return self._row(label, words, count, width) if words else Content.styled(label, MUTED)

    def step(self, height: int) -> Content:
        frame = self.frame
        if self.view.selected:
            return self._inspection(self.view.selected)
        if self.view.ladder and not frame.is_last:
            walked = self.view.ladder[::-1][: frame.walked + 1]
            chain = Content.styled(self._chain(walked, " ← ", self.width - LABEL_WIDTH), GOOD)
            return cell(Content.styled(self._label("way_back"), MUTED), LABEL_WIDTH) + chain
        if self.view.ladder:
            return self._ladder(self.view.ladder, self.view.ladder_index, height)
        if frame.is_last:
            return Content.styled(self._label("no_ladder"), "bold $text-error")
        if not frame.current:
            return stacked(self.problem.say("explorer.how_to_read"), self.language, MUTED)
        if frame.zoom is Zoom.LEVEL:
            return self._level(frame.current)
        if frame.zoom is Zoom.LETTER:
            return self._candidates(frame.tried[-1], height)
        return self._positions(frame.current, height)

    def _level(self, current: Node) -> Content:
        source = current.level
        grown = self.replay.levels[source.side][source.depth + 1].words
        return lines(
            self._row(self._label("expanded"), source.words, len(source.words), self.width),
            self._row(self._label("new"), grown, len(grown), self.width, GOOD),
        )

    def _pattern(self, candidates: Candidates) -> Content:
        is_bucket = self.replay.strategy is Strategy.BUCKETS
        name = (
            self._label("bucket", pattern=candidates.pattern) if is_bucket else candidates.pattern
        )
        return Content.styled(name, NOTICE)

    def _candidates(self, candidates: Candidates, height: int) -> Content:
        """Every candidate at one position, by what becomes of it."""
        if candidates.emptied:
            return self._pattern(candidates) + "  " + Content.styled(self._label("emptied"), MUTED)
        refused = Fate.FORBIDDEN if self.replay.puzzle.rules.list_forbids else Fate.UNLISTED
        outcomes = [Fate.NEW, Fate.SEEN]
        if self.replay.strategy is not Strategy.BUCKETS:
            outcomes.append(refused)
        pattern = self._pattern(candidates) + "  "
        width = self.width - pattern.cell_length
        rows = []
        for outcome in outcomes:
            words = candidates.having(outcome)
            label = cell(Content.styled(self._label(outcome), MUTED), LABEL_WIDTH)
            each_row = (width - LABEL_WIDTH + 1) // (self.replay.word_length + 1)
            spare_rows = max(height - 2, 1) if outcome is refused else 1
            text = fitted(
                words, len(words), each_row * (self.replay.word_length + 1) * spare_rows - 1
            )
            rows.append(hanging(label, Content.styled(text, _STYLES[outcome]), width))
        return hanging(pattern, lines(*rows), self.width)

    def _positions(self, current: Node, height: int) -> Content:
        """Each pattern of the word, with as many of the words behind it as there is room for."""
        for most in (26, 4, 2, 1, 0):
            rows = [Content()]
            for candidates in self.frame.tried:
                part = self._position(current, candidates, most)
                if rows[-1] and rows[-1].cell_length + part.cell_length > self.width:
                    rows.append(Content())
                rows[-1] += part + "    "
            text = lines(*(row.rstrip() for row in rows))
            if len(wrapped(text, self.width)) <= height:
                break
        return text

    def _position(self, current: Node, candidates: Candidates, most: int) -> Content:
        parts = []
        for outcome in (Fate.NEW, Fate.SEEN, Fate.FORBIDDEN):
            if words := candidates.having(outcome):
                named = fitted(words, len(words), most * (len(current.word) + 1) + 3)
                text = f"{self._label(outcome)}: {named if most else len(words)}"
                parts.append(Content.styled(text, _STYLES[outcome]))
        nothing = Content.styled(self._label("emptied" if candidates.emptied else "none"), MUTED)
        return self._pattern(candidates) + " " + Content(", ").join(parts or [nothing])

    def _chain(self, words: Sequence[str], arrow: str, room: int) -> str:
        """The words in order, with the middle left out if there is no room."""
        keep = max(room // (self.replay.word_length + len(arrow)), 2)
        if len(words) > keep:
            ends = max((keep - 1) // 2, 1)
            words = [*words[:ends], f"…{len(words) - 2 * ends:,}…", *words[-ends:]]
        return arrow.join(words)

    def _ladder(self, ladder: Sequence[str], index: int, height: int) -> Content:
        count = self.replay.solution.count
        key = "ladder_of_moves" if self.replay.puzzle.rules.returns == "moves" else "ladder_of"
        sizes = {"size": len(ladder), "moves": len(ladder) - 1}
        title = self.problem.say(f"explorer.{key}", number=index + 1, count=count, **sizes)
        chain = self._chain(ladder, " → ", (self.width - self.replay.word_length) * (height - 1))
        note = self._what_may_puzzle(ladder) if len(chain) <= self.width else None
        return lines(
            Content.styled(title.inline(self.language, "  "), MUTED),
            Content.styled(chain, GOOD),
            Content.styled(note, MUTED) if note else None,
        )

    def _what_may_puzzle(self, ladder: Sequence[str]) -> str | None:
        near = self.replay.levels[Side.BEGIN]
        if self.replay.two_ended:
            return self._label("drawn_twice", word=ladder[len(near) - 1])
        is_past_the_end = len(near) > len(ladder) and near[-1].words
        return self._label("past_the_end", end=ladder[-1]) if is_past_the_end else None

    def _inspection(self, node: Node) -> Content:
        parents = [parent.word for parent in self.replay.parents(node, self.frame.tick)]
        way = [it.word for it in self.replay.way_back(node)]
        title = self._label("inspected", word=node.word, level=node.level.number, root=way[-1])
        chain = self._chain(way, " ← ", self.width - LABEL_WIDTH)
        return lines(
            Content.styled(title, "bold"),
            self._row(self._label("parents"), parents, len(parents), self.width),
            cell(Content.styled(self._label("way_back"), MUTED), LABEL_WIDTH) + chain,
        )
