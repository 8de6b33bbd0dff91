"""The three strategies on one puzzle, as bars."""

from contextlib import suppress

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.replay import Cost, LadderReplay
from wordladder_tui.search.parts import family_of
from wordladder_tui.search.strategy import Strategy
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.text import MUTED, bar, cell, heading, lines, paragraphs, stacked
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.workers import AbandonedError, search_watcher

NAME_WIDTH, NUMBER_WIDTH = 14, 13


class Comparison(Dialog[None]):
    def __init__(self, puzzle: LadderPuzzle) -> None:
        super().__init__(say("explorer.comparison"))
        self._puzzle = puzzle
        self._problem = problem_of(puzzle)
        self._costs: dict[Strategy, Cost | None] = dict.fromkeys(
            map(Strategy, family_of(self._puzzle).strategies)
        )

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Prose(self._draw, id="bars")

    def on_mount(self) -> None:
        self._measure()

    @work(thread=True)
    def _measure(self) -> None:
        with suppress(AbandonedError):
            for strategy in list(self._costs):
                cost = LadderReplay(self._puzzle, strategy, search_watcher()).cost()
                self.call_later(self._record, strategy, cost)

    def _record(self, strategy: Strategy, cost: Cost) -> None:
        self._costs[strategy] = cost
        self.query_one("#bars").refresh(layout=True)

    def _draw(self, language: Language, width: int) -> Content:
        problem, groups = self._problem, []
        for index, measure in enumerate(Cost._fields):
            most = max((cost[index] for cost in self._costs.values() if cost), default=0) or 1
            rows = [heading(problem.say(f"explorer.cost_{measure}"), language)]
            for strategy, cost in self._costs.items():
                name = cell(problem.say(f"explorer.{strategy}").short(language), NAME_WIDTH)
                if cost:
                    length = bar(cost[index] / most, max(width - NAME_WIDTH - NUMBER_WIDTH, 1))
                    number = f"{cost[index]:,} ".rjust(NUMBER_WIDTH - 1)
                    rows.append(Content.assemble(name, number, (length, "$text-primary")))
                else:
                    rows.append(
                        name + Content.styled(say("explorer.counting").short(language), MUTED)
                    )
            groups.append(lines(*rows))
        return paragraphs(
            lines(*groups), stacked(problem.say("explorer.cost_note"), language, MUTED)
        )
