"""Today's tasks, each one key away."""

from functools import partial

from textual import events, work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.budget import DEFAULT_DAY_MINUTES, parse_minutes
from wordladder_tui.practice.task import Task
from wordladder_tui.store.day import load_day, save_day_minutes
from wordladder_tui.store.settings import save_setting
from wordladder_tui.ui.dialogs.dialog import Dialog
from wordladder_tui.ui.dialogs.interview_date import ask_for_date
from wordladder_tui.ui.dialogs.prompt import Prompt
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.text import GOOD, HEADING, MUTED, cell, lines, stacked
from wordladder_tui.ui.widgets.prose import Prose

MINUTES_WIDTH = 8


class TodayDialog(Dialog[Task]):
    DEFAULT_CSS = "TodayDialog #box > OptionList { margin-top: 1; max-height: 16; }"
    BINDINGS = [
        key("enter", "choose", "do_task", priority=True),
        key("d", "set_date", "set_date"),
        key("M", "set_minutes", "day_minutes"),
        key("O", "narrow(True)", "first_only"),
        key("O", "narrow(False)", "all_problems"),
    ]

    def __init__(self) -> None:
        super().__init__(say("day.title"))
        self._day = load_day(self.app.database, self.app.clock())

    def body(self) -> ComposeResult:
        yield Prose(self._draw_summary)
        yield OptionList(compact=True)

    def _draw_summary(self, language: Language, _: int) -> Content:
        note = say("day.first_only") if self._day.first_problem_only else self._day.shortfall
        summary = stacked(Phrase.joined(self._day.in_words), language)
        return lines(summary, Content.styled(note.short(language), MUTED) if note else None)

    def relabel(self) -> None:
        super().relabel()
        tasks, options = self._day.tasks, self.query_one(OptionList)
        options.set_options(self._row(number, it) for number, it in enumerate(tasks, 1))
        options.highlighted = next((n for n, it in enumerate(tasks) if not it.done), 0)

    def _row(self, number: int, task: Task) -> Content:
        mark = Content.styled("✓ ", GOOD) if task.done else Content.styled(f"{number} ", HEADING)
        minutes = cell(say("day.minutes", minutes=task.minutes).short(self.language), MINUTES_WIDTH)
        title, *translated = task.title.versions(self.language)
        if translated:
            below = Content(f"{translated[0]} · {task.why.zh}")
        else:
            below = Content(task.why.short(self.language))
        return lines(
            Content.assemble(mark, minutes, (title, "bold")), " " * (MINUTES_WIDTH + 2) + below
        )

    def _reload(self) -> None:
        self._day = load_day(self.app.database, self.app.clock())
        self.query_one("#box > Prose").refresh(layout=True)
        self.relabel()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "narrow":
            return parameters != (self._day.first_problem_only,)
        return super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        numbered = {str(number): it for number, it in enumerate(self._day.tasks, 1)}
        if event.key in numbered:
            self.answer(numbered[event.key])

    def action_choose(self) -> None:
        self.query_one(OptionList).action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._day.tasks[event.option_index])

    def action_narrow(self, is_narrow: bool) -> None:
        save_setting(self.app.database, "first_problem_only", is_narrow)
        self._reload()

    @work(group="asking")
    async def action_set_date(self) -> None:
        await ask_for_date(self.app)
        self._reload()

    @work(group="asking")
    async def action_set_minutes(self) -> None:
        question = say("day.how_many_minutes", default=DEFAULT_DAY_MINUTES)
        parse = partial(parse_minutes, default=DEFAULT_DAY_MINUTES)
        if minutes := await self.app.push_screen_wait(
            Prompt(say("day.minutes_title"), question, parse)
        ):
            save_day_minutes(self.app.database, minutes)
            self._reload()
