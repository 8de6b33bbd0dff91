"""The line that shows today's tasks, and the one key that leads through them."""

from textual import work
from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.ui.messages import Begin
from wordladder_tui.ui.text import GOOD, HEADING, MUTED, cell
from wordladder_tui.ui.widgets.pane import Pane
from wordladder_tui.ui.widgets.prose import Prose

TAB_FOR = {
    Chore.DRILL: "rehearse",
    Chore.WHICH_PATTERN: "rehearse",
    Chore.RETELL: "rehearse",
    Chore.ABOUT: "rehearse",
    Chore.SOLVE: "problem",
    Chore.AGAIN: "code",
    Chore.WATCH: "explorer",
    Chore.MOCK: "interview",
    Chore.CHEAT_SHEET: "script",
}


class Guide(Prose):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Guide { height: 1; padding: 0 1; background: $surface; text-wrap: nowrap; }"

    def __init__(self, tab: Pane) -> None:
        super().__init__(self._draw)
        self.tab = tab
        self.begun: Task | None = None

    def on_mount(self) -> None:
        self.watch(self.app, "day", self.follow, init=False)
        self.screen.bindings_updated_signal.subscribe(self, self.follow)

    def follow(self, _: object = None) -> None:
        self.refresh()

    @property
    def in_hand(self) -> Task | None:
        """The task that was begun, while it is open and on screen."""
        task, day = self.begun, self.app.day
        if self.tab.id in ("problem", "code") and self.app.solving:
            return self.app.solving
        is_on_screen = task and self.tab.id == TAB_FOR[task.chore]
        return day.open_like(task) if task and day and is_on_screen else None

    def on_click(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        if self.tab.next_step:
            self.tab.go_on()
        else:
            self.app.unless_it_loses_text(self._take_next_task)

    @work(group="asking")
    async def _take_next_task(self) -> None:
        from wordladder_tui.ui.dialogs.settings import ask_for_schedule

        app = self.app
        day = app.load_day()
        if task := self.in_hand:
            day = app.keep_day(day.leave(task, was_tried=self.tab.was_tried))
        is_under_way = not all(task.is_open for task in day.tasks)
        if (
            is_under_way
            and not app.settings.interview_date
            and app.is_first_time_asking("schedule")
        ):
            await ask_for_schedule(app)
            day = app.load_day()
        if day.current:
            self.post_message(Begin(day.current, may_drop_text=True))
        else:
            await self.run_action("screen.show('today')")

    def _draw(self, language: Language, width: int) -> Content:
        if not (day := self.app.day):
            return Content()
        in_hand = self.in_hand
        current = in_hand or day.current
        step = say("day.step_next" if in_hand else "day.step_start" if current else "day.step_end")
        label = (self.tab.next_step or step).inline(language)
        right = Content.assemble("  ", ("ctrl+n ", HEADING), (label, "bold"))
        if self.tab.id == "today" and not current:
            right = Content()
        if self.app.mock:
            return cell("", width - right.cell_length) + right
        done = sum(not task.is_open for task in day.tasks)
        count = say("day.count", done=done, total=len(day.tasks)).short(language)
        title = (
            current.title.short(language)
            if current
            else (say("day.all_done").short(language), GOOD)
        )
        left = Content.assemble((f"{count}  ", MUTED), title)
        for task in (it for it in day.tasks if it.is_open and it != current):
            longer = left + Content.styled(f" › {task.name.short(language)}", MUTED)
            if longer.cell_length + right.cell_length > width:
                break
            left = longer
        return cell(left, width - right.cell_length) + right
