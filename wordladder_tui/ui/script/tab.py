"""The speaking script, a stage at a time."""

from contextlib import suppress
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import CHEAT_SHEET, CORE_MARK, DRY_RUN, Line, dry_run_lines
from wordladder_tui.lesson.wordings import added, can_reword, edited
from wordladder_tui.practice.task import Task
from wordladder_tui.problems.listings import reference
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.store.wordings import forget_wording, own_script, save_wording
from wordladder_tui.ui.dialogs.dialog import Confirm
from wordladder_tui.ui.keys import Steps, after, key, rare
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.messages import Watch
from wordladder_tui.ui.script.stage_bar import StageBar
from wordladder_tui.ui.script.wording_form import WordingForm
from wordladder_tui.ui.text import MUTED, hanging
from wordladder_tui.ui.voice.keys import Speaks
from wordladder_tui.ui.widgets.code_view import CodeView
from wordladder_tui.ui.widgets.line_list import LineList
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.spoken import spoken
from wordladder_tui.ui.workers import AbandonedError, search_watcher

STAR = Content.styled(CORE_MARK, "$text-accent")


class ScriptTab(Pane, Steps, Speaks, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [
        key("space", "uncover", "uncover"),
        key("enter", "watch", "watch"),
        key("e", "edit_line", "edit_line"),
    ]
    RARE_ACTIONS = [
        rare("cover", "cover"),
        rare("add_line", "add_line"),
        rare("reset_line", "reset_line"),
    ]

    stage_index = var(0, init=False)
    covered: var[Language | None] = var(None, init=False, bindings=True)

    _dry_run: tuple[Line, ...] = ()
    _uncovered: frozenset[int] = frozenset()

    def __init__(self, problem: Problem, id: str) -> None:
        super().__init__(problem, id)
        self._load()

    def _load(self) -> None:
        script = own_script(self.app.database, self.problem, self.app.written_in)
        self.stages = list(script.values())

    def _reload(self) -> None:
        self._load()
        self.relabel()
        self.refresh_bindings()

    # A drill may have kept a wording meanwhile.
    on_show = _reload

    @property
    def lines(self) -> tuple[Line, ...]:
        stage = self.stages[self.stage_index]
        return self._dry_run if stage.id == DRY_RUN else stage.lines

    @property
    def line(self) -> Line | None:
        index = self.query_one(LineList).highlighted
        return self.lines[index] if index is not None and index < len(self.lines) else None

    def to_say(self) -> str | None:
        return self.line.aloud if self.line else None

    def compose(self) -> ComposeResult:
        yield StageBar([stage.title for stage in self.stages])
        with Vertical():
            yield Prose(id="advice")
            with Container(id="reading"):
                yield LineList(
                    lambda width: [self._prompt(n, width) for n in range(len(self.lines))]
                )
                yield CodeView(title=say("code.reference"))

    def on_mount(self) -> None:
        self.watch(self.app, "written_in", self._reload, init=False)
        self.watch(self.app, "puzzle", self._follow_puzzle)

    def begin(self, task: Task) -> None:
        names = [stage.id for stage in self.stages]
        self.stage_index = names.index(CHEAT_SHEET) if CHEAT_SHEET in names else 0

    def take_focus(self) -> None:
        self.query_one(LineList).focus()

    def _follow_puzzle(self, puzzle: Puzzle | None) -> None:
        self._set_dry_run(())
        if puzzle:
            self._write_dry_run(puzzle)

    @work(thread=True, exclusive=True)
    def _write_dry_run(self, puzzle: Puzzle) -> None:
        with suppress(AbandonedError, RefusalError):
            self.call_later(self._set_dry_run, dry_run_lines(puzzle, search_watcher()))

    def _set_dry_run(self, lines: tuple[Line, ...]) -> None:
        if not lines or lines[0].puzzle == self.app.puzzle:
            self._dry_run = lines
            self.relabel()

    def relabel(self) -> None:
        advice = self.query_one("#advice", Prose)
        advice.source = (
            self.stages[self.stage_index].advice if self.lines else say("script.searching")
        )
        legend = Content.assemble(STAR, " ", say("script.core").inline(self.language))
        advice.border_subtitle = legend if any(line.core for line in self.lines) else None
        self.set_class(any(line.code for line in self.lines), "-with-code")
        self.query_one(LineList).redraw()

    def _prompt(self, index: int, width: int) -> Content:
        covered = None if index in self._uncovered else self.covered
        language = Language.BOTH if self.covered else self.language
        line = self.lines[index]
        text = spoken(line, language, width - 5, covered)
        gap = "\n" if self.screen.has_class("-tall") else ""
        number = Content.assemble(STAR if line.core else " ", (f" {index + 1:>2} ", MUTED))
        return hanging(number, text, width) + gap

    def _start_over(self) -> None:
        self._uncovered = frozenset()
        self.query_one(StageBar).current = self.stage_index
        self.query_one(LineList).highlighted = 0
        self.relabel()

    watch_stage_index = watch_covered = _start_over

    def on_stage_bar_picked(self, event: StageBar.Picked) -> None:
        self.stage_index = event.index

    def on_option_list_option_highlighted(self) -> None:
        if self.line and self.line.code and (code := reference(self.problem, self.app.written_in)):
            self.query_one(CodeView).show(code, code.lines_marked(self.line.code))
        self.refresh_bindings()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.covered and event.option_index not in self._uncovered:
            self.action_uncover()
        else:
            self.action_watch()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        line = self.line
        applies = {
            "watch": line and line.puzzle,
            "edit_line": line and can_reword(line),
            "add_line": line and can_reword(line),
            "reset_line": line and line.own,
        }
        return bool(applies.get(action, True))

    def action_step(self, by: int) -> None:
        self.stage_index = after(self.stage_index, range(len(self.stages)), by)

    def action_cover(self) -> None:
        self.covered = after(self.covered, [None, Language.ENGLISH, Language.CHINESE])

    def action_uncover(self) -> None:
        """Covers the English, then uncovers it a line at a time."""
        if not self.covered or len(self._uncovered) == len(self.lines):
            self.covered = None if self.covered else Language.ENGLISH
            return
        options = self.query_one(LineList)
        index = options.highlighted or 0
        if index in self._uncovered and index + 1 < len(self.lines):
            options.highlighted = index = index + 1
        self._uncovered |= {index}
        self.relabel()

    def action_watch(self) -> None:
        if self.line and self.line.puzzle:
            self.post_message(Watch(self.line.puzzle, self.line.depth))

    # The learner's own words

    @work(group="asking")
    async def action_edit_line(self) -> None:
        if line := self.line:
            make = partial(edited, self.problem, line)
            await self._ask_for(WordingForm(say("script.edit_title"), line.text, make))

    @work(group="asking")
    async def action_add_line(self) -> None:
        make = partial(added, self.problem, self.stages[self.stage_index])
        if await self._ask_for(WordingForm(say("script.add_title"), Phrase.same(""), make)):
            self.query_one(LineList).highlighted = len(self.lines) - 1

    async def _ask_for(self, form: WordingForm) -> bool:
        save = partial(save_wording, self.app.database)
        if wording := await self.app.push_screen_wait(form.saved_by(save)):
            self._reload()
        return wording is not None

    @work(group="asking")
    async def action_reset_line(self) -> None:
        if not (self.line and (own := self.line.own)):
            return
        question = say("script.confirm_delete" if own.added_to else "script.confirm_reset")
        if await self.app.push_screen_wait(Confirm(say("script.edit_title"), question)):
            forget_wording(self.app.database, own)
            self._reload()
