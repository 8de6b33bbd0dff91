"""Chooses the puzzle, searches it in a worker, and moves through the replay."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import replace
from typing import Any

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import var
from textual.worker import Worker, get_current_worker

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.replay import Frame
from wordladder_tui.lesson.walkthrough import Walkthrough, walkthrough_of
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Difficulty, Puzzle
from wordladder_tui.ui.explorer.pickers import OWN, puzzle_menu, step_prompt
from wordladder_tui.ui.explorer.player import Player
from wordladder_tui.ui.explorer.scene_view import SceneView
from wordladder_tui.ui.explorer.scenes import form_for, scene_of
from wordladder_tui.ui.explorer.scenes.scene import Scene
from wordladder_tui.ui.explorer.timeline import Timeline
from wordladder_tui.ui.keys import Seeks, after, key, rare
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.voice.keys import SPEAKING, Speaks
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.predictor import Predictor, feedback
from wordladder_tui.ui.workers import AbandonedError, search_watcher

SPEEDS = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0]
SECONDS_A_STEP = 1.6


class ExplorerTab(Pane, Seeks, Speaks):
    DEFAULT_CSS = css_beside(__file__)
    BINDINGS = [
        key("escape", "leave", "leave"),
        key("space", "play", "play"),
        key("g", "predict", "predict"),
        key("e", "examples", "examples"),
        key("z", "zoom", "zoom", show=False),
        key("down", "select(0, 1)", "inspect", show=False),
        key("up", "select(0, -1)", "inspect_up", show=False),
        key("shift+left", "select(-1, 0)", "inspect_left", show=False),
        key("shift+right", "select(1, 0)", "inspect_right", show=False),
    ]
    RARE_ACTIONS = [
        rare("code", "view_code"),
        rare("strategy", "strategy"),
        rare("compare", "compare"),
        rare("speed(1)", "faster"),
        rare("speed(-1)", "slower"),
        rare("jump", "jump"),
        rare("narrate", "narrate"),
    ]

    scene: var[Scene[Any, Any] | None] = var(None, init=False, bindings=True)
    playing = var(False, init=False)
    predicting = var(False, init=False, bindings=True, toggle_class="-predicting")
    searching: var[Worker[None] | None] = var(None, init=False, bindings=True)
    narrating = var(False, init=False)

    def __init__(self, problem: Problem, id: str) -> None:
        super().__init__(problem, id)
        walkthrough = walkthrough_of(problem)
        assert walkthrough, "the main screen has another tab for a problem with no solver"
        self.walkthrough = walkthrough

    @property
    def frame(self) -> Frame:
        assert self.scene, "check_action keeps the keys off until there is a replay"
        frame: Frame = self.scene.frame
        return frame

    @property
    def absent_actions(self) -> tuple[str, ...]:
        lacking = ("strategy", "compare") if len(self.walkthrough.strategies) <= 1 else ()
        return (*lacking, "select", "zoom") if self._is_a_film else lacking

    @property
    def _is_a_film(self) -> bool:
        return self.walkthrough.scene == Walkthrough.scene

    def compose(self) -> ComposeResult:
        self._guesses: list[bool] = []
        self._player = Player(self.walkthrough).data_bind(
            scene=ExplorerTab.scene, playing=ExplorerTab.playing
        )
        yield self._player
        yield Predictor()

    def on_mount(self) -> None:
        self._timer = self.set_interval(SECONDS_A_STEP, self._tick, pause=True)
        self._player.code_shown = self._is_a_film and self.screen.has_class("-wide")
        self.watch(self.app, "puzzle", self._follow_puzzle, init=False)

    def on_show(self) -> None:
        self._follow_puzzle()

    def _follow_puzzle(self) -> None:
        if not (self.searching or (self.scene and self.frame.replay.puzzle == self.app.puzzle)):
            self.open(self.app.puzzle)

    def on_hide(self) -> None:
        self.playing = self.predicting = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "leave":
            return bool(
                self.searching
                or self.predicting
                or (self.scene and self.scene.selected is not None)
            )
        if self.predicting or (self.searching and action in ("strategy", "predict", "compare")):
            return False
        if action in self.absent_actions:
            return False
        return bool(self.scene) or action == "examples"

    # Choosing a puzzle

    def open(
        self,
        puzzle: Puzzle | Difficulty | None,
        strategy: str | None = None,
        depth: int | None = 0,
    ) -> None:
        """Show a puzzle `depth` levels in, once it has been searched. None is a closed dialog."""
        if isinstance(puzzle, Difficulty):
            seed = self.app.take_seed()
            self.app.drop_notices()
            self.app.tell(say("explorer.seeded", level=say(f"explorer.{puzzle}"), seed=str(seed)))
            puzzle = self.walkthrough.random_puzzle(puzzle, seed)
        if puzzle:
            self.playing = self.predicting = False
            if strategy is None:
                strategy = self.frame.replay.strategy if self.scene else ""
            self.searching = self._search(puzzle, strategy, depth)

    @work(thread=True, exclusive=True, group="search")
    def _search(self, puzzle: Puzzle, strategy: str, depth: int | None) -> None:
        worker = get_current_worker()
        with suppress(AbandonedError):
            watcher = search_watcher(lambda words: self.call_later(self._report, worker, words))
            try:
                first = self.walkthrough.first_frame(puzzle, strategy, watcher)
            except RefusalError as error:
                self.call_later(self._give_up, worker, error.reason)
                return
            # Counting walks the layers once, which is better done here than on a key press.
            _ = first.replay.answers
            self.call_later(self._show, worker, first, depth)

    def _report(self, worker: Worker[None], words: int) -> None:
        if worker is self.searching and not self._is_a_film:
            self._player.notice = self.problem.say("explorer.searching", count=words)

    def _give_up(self, worker: Worker[None], reason: Phrase) -> None:
        if worker is self.searching:
            self.searching = None
            self.app.tell(reason, "warning")

    def _show(self, worker: Worker[None], first: Frame, depth: int | None) -> None:
        if worker is self.searching:
            self.searching = None
            frame = first.zoomed(self.frame.zoom) if self.scene else first
            self._go(frame.at_step(frame.steps) if depth is None else frame.reaching(depth))
            self.app.puzzle = first.replay.puzzle

    def watch_searching(self, worker: Worker[None] | None) -> None:
        self._player.notice = say("script.searching") if worker else None

    @work(group="asking")
    async def action_examples(self) -> None:
        app = self.app
        choice = await app.push_screen_wait(puzzle_menu(self.walkthrough, app.written_in))
        if choice == OWN:
            self.open(await app.push_screen_wait(form_for(self.problem, app.puzzle)))
        else:
            self.open(choice)

    def action_strategy(self) -> None:
        choices, current = self.walkthrough.strategies, self.frame.replay.strategy
        self.open(self.app.puzzle, after(current, choices) if current in choices else choices[0])

    def action_compare(self) -> None:
        self.playing = False
        if dialog := self.scene and self.scene.comparison():
            self.app.push_screen(dialog)

    # Moving through it

    def _go(self, frame: Frame, page: int = 0) -> None:
        self._player.details = None
        self.scene = scene_of(frame, page)
        if frame.is_last:
            self.playing = False
        if self.narrating:
            self._narrate()

    def _tick(self) -> None:
        if not (self.narrating and self.app.voice.is_speaking):
            self._advance()

    def _advance(self) -> None:
        self._go(self.frame.at_step(self.frame.step + 1))

    def watch_playing(self) -> None:
        self._timer.stop()
        seconds = SECONDS_A_STEP / self.app.speed
        self._timer = self.set_interval(seconds, self._tick, pause=not self.playing)

    def action_play(self) -> None:
        self.playing = not self.playing
        if self.playing:
            self._go(self.frame.at_step(0 if self.frame.is_last else self.frame.step + 1))

    def action_speed(self, by: int) -> None:
        faster = bisect_left(SPEEDS, self.app.speed) + by
        self.app.speed = SPEEDS[min(max(faster, 0), len(SPEEDS) - 1)]
        self.watch_playing()

    def _pause_at(self, step: int | None) -> None:
        if step is not None:
            self.playing = self.predicting = False
            self._go(self.frame.at_step(step))

    def action_step(self, by: int) -> None:
        """Past the end, it goes through the other shortest paths."""
        page = (self.scene.page if self.scene else 0) + by
        if self.frame.is_last and 0 <= page < self.frame.replay.answers:
            self._go(self.frame, page)
        elif not (self.frame.is_last and by > 0):
            self._pause_at(self.frame.step + by)

    def action_seek(self, share: float) -> None:
        self._pause_at(round(share * (self.frame.steps - 1)))

    def on_timeline_sought(self, event: Timeline.Sought) -> None:
        if self.scene:
            self.action_seek(event.share)

    def action_jump(self) -> None:
        self.app.push_screen(step_prompt(self.frame.steps), self._pause_at)

    def action_zoom(self) -> None:
        self._go(self.frame.zoomed(after(self.frame.zoom, self.frame.replay.zooms)))

    def action_code(self) -> None:
        self._player.code_shown = not self._player.code_shown

    # Hearing it

    def to_say(self) -> str:
        return self.walkthrough.sentence(self.frame).en

    def action_narrate(self) -> None:
        self.narrating = not self.narrating
        if self.narrating:
            self.playing = not self.frame.is_last
            self._narrate()
        else:
            self.app.voice.hush()

    @work(group=SPEAKING)
    async def _narrate(self) -> None:
        self.app.voice.hush()
        if not await self.app.voice.say(self.to_say()):
            self.narrating = self.playing = False

    # Inspecting and predicting

    def _select(self, node: object) -> None:
        if self.scene and not self.predicting:
            self.playing = False
            self._player.details = None
            self.scene = replace(self.scene, selected=node)

    def action_select(self, columns: int, rows: int) -> None:
        if self.scene:
            self._select(self.scene.moved(columns, rows))

    def on_scene_view_picked(self, event: SceneView.Picked) -> None:
        self._select(event.node)

    def on_scene_view_scrolled(self, event: SceneView.Scrolled) -> None:
        self.action_select(event.columns, event.rows)

    def action_predict(self) -> None:
        self.playing = False
        self._guesses.clear()
        self._ask(self.frame)
        if not self.predicting:
            self._ask(self.frame.at_step(0))
        if self.predicting:
            self._player.details = lambda *_: Content()
        else:
            self.app.tell(say("explorer.nothing_to_predict"))

    def _ask(self, frame: Frame) -> None:
        """The next question from this frame on, if there is one."""
        asked = next(self.walkthrough.questions(frame), None)
        self.predicting = asked is not None
        if asked:
            self._go(asked[0])
            self.query_one(Predictor).ask(asked[1])

    def on_predictor_answered(self, event: Predictor.Answered) -> None:
        if not self.predicting:
            return
        self._guesses.append(not event.prediction.faults)
        self._advance()
        self._ask(self.frame)
        if not self.predicting:
            self._advance()
            self.app.finish(Task(Chore.WATCH, 0, self.problem))
            right = self._guesses.count(True)
            self.app.tell(say("explorer.score", right=right, count=len(self._guesses)))
        self._player.details = lambda language, _: feedback(event.prediction, language)

    def watch_predicting(self, predicting: bool) -> None:
        if not predicting and self.display:
            self.focus()

    def action_leave(self) -> None:
        if self.searching:
            self.searching.cancel()
            self.searching = None
            if not self.scene:
                self.open(next(iter(self.problem.puzzles), None))
        self.predicting = False
        self._select(None)
