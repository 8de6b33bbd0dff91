"""Today's tasks, what the day has brought, and the picture of progress."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.practice.day import Day
from wordladder_tui.practice.schedule import start_of
from wordladder_tui.practice.task import Status, Task
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.localized import css_beside
from wordladder_tui.ui.messages import Begin
from wordladder_tui.ui.text import GOOD, HEADING, MUTED, cell, hanging, lines, stacked
from wordladder_tui.ui.widgets.choices import Choices
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Prose

MINUTES_WIDTH = 7


class TodayTab(Pane, can_focus=False):
    DEFAULT_CSS = css_beside(__file__)
    SCOPED_CSS = False
    BINDINGS = [key("x", "skip", "skip_task"), key("w", "swap", "swap_task")]

    is_about_the_problem = False

    @property
    def countdown(self) -> None:
        return None

    @property
    def day(self) -> Day:
        return self.app.day or self.app.load_day()

    @property
    def chosen(self) -> Task | None:
        place = self.query_one(Choices).highlighted
        return None if place is None or place >= len(self.day.tasks) else self.day.tasks[place]

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            with VerticalGroup(id="day"):
                yield Prose(lambda language, _: stacked(self.day.in_words, language, "bold"))
                yield Choices()
                yield Prose(id="note")
            yield Prose(id="progress")

    def on_mount(self) -> None:
        self.watch(self.app, "day", self._show_day, init=False)

    def take_focus(self) -> None:
        self.app.load_day()
        self._show_day()
        self.query_one(Choices).focus()
        self.call_after_refresh(self._show_progress)

    def _show_day(self) -> None:
        if self.display:
            self.relabel()
            places = (place for place, task in enumerate(self.day.tasks) if task.is_open)
            self.query_one(Choices).highlighted = next(places, None)
            self._show_note()

    def relabel(self) -> None:
        options = self.query_one(Choices)
        highlighted = options.highlighted
        options.set_options(map(self._row, self.day.tasks))
        options.highlighted = highlighted
        self.query(Prose).refresh(layout=True)

    def _row(self, task: Task) -> Content:
        marks = {Status.DONE: ("✓", GOOD), Status.SKIPPED: ("-", MUTED)}
        mark = marks.get(task.status, ("▶" if task == self.day.current else " ", HEADING))
        minutes = say("day.minutes", minutes=f"{task.minutes:2}").short(self.language)
        title, *translated = task.title.versions(self.language)
        between = "\n" + " " * (MINUTES_WIDTH + 3) if self.screen.has_class("-tall") else "  "
        return Content.assemble(
            mark,
            " ",
            cell(minutes, MINUTES_WIDTH + 1),
            (title, "" if task.is_open else "dim"),
            *((between + zh, "dim") for zh in translated),
        )

    def _show_note(self) -> None:
        """Why the chosen task is there or, at the day's end, what came of it."""
        note, task = self.query_one("#note", Prose), self.chosen
        if self.day.current:
            note.source = task.why if task else None
        else:
            self.call_after_refresh(self._show_gains)
        self.refresh_bindings()

    on_option_list_option_highlighted = _show_note

    def _show_gains(self) -> None:
        from wordladder_tui.store.reviews import load_plan, review_count

        database, day = self.app.database, self.day
        reviews = review_count(database, start_of(day.planner.today))
        gains = [*day.gains(load_plan(database, self.app.clock()).met_today, reviews)]
        tomorrow = day.tomorrow

        def draw(language: Language, width: int) -> Content:
            rows = (
                hanging(Content.styled("+ ", GOOD), Content(it.inline(language)), width)
                for it in gains
            )
            return lines(*rows, stacked(tomorrow, language) if tomorrow else None)

        self.query_one("#note", Prose).source = draw

    def _show_progress(self) -> None:
        from wordladder_tui.ui.today.progress import progress_drawing

        self.query_one("#progress", Prose).source = progress_drawing(self.app, self.day)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("skip", "swap") or bool(self.chosen and self.chosen.is_open)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(Begin(self.day.tasks[event.option_index]))

    def action_skip(self) -> None:
        if task := self.chosen:
            self.app.keep_day(self.day.skip(task))

    def action_swap(self) -> None:
        if task := self.chosen:
            self.app.keep_day(self.day.swap(task))
