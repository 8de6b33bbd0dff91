"""Keeps the editor and its file the same, whichever of them changes."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from textual.app import SuspendNotSupported

from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.base.text import printable
from wordladder_tui.practice.timer import SAVE_SECONDS
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.listings import node_comments, starter
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.drafts import Draft, UnreadableDraftError
from wordladder_tui.ui.code.editor import Editor
from wordladder_tui.ui.state import SharedState

CHECK_SECONDS = 0.5


class DraftEditor(Editor):
    app: SharedState

    def __init__(self, problem: Problem, name: str) -> None:
        super().__init__()
        self._problem, self._draft_name = problem, name
        self._drafts: dict[CodeLanguage, Draft] = {}
        self._texts: dict[CodeLanguage, str] = {}
        """So that a change of language loses nothing even when the disk takes nothing."""
        self._unsaved: set[CodeLanguage] = set()

    def on_mount(self) -> None:
        self.watch(self.app, "written_in", self._open_draft)
        self.set_interval(CHECK_SECONDS, self._keep_in_step)

    @property
    def is_unsaved(self) -> bool:
        return bool(self._unsaved)

    def _keep_in_step(self) -> None:
        """A save that failed is tried again: the program that held the file may have let go."""
        with self._reporting_trouble():
            if self.draft.was_deleted:
                self.on_text_area_changed()
        for language in [*self._unsaved]:
            self._save(language)
        self.pick_up_change()

    def _open_draft(self, language: CodeLanguage) -> None:
        self.written_in = language
        draft = Draft(self._problem.id, self._draft_name + language.extensions[0])
        self.draft = self._drafts.setdefault(language, draft)
        with self._reporting_trouble():
            if (text := self.draft.take_change()) is not None:
                self._texts[language] = text
        self._show(self._texts.get(language))

    @property
    def blank(self) -> str:
        comment, signature = (
            say("code.your_code").inline(self.app.language),
            self._problem.signature,
        )
        listing = starter(signature, self.written_in, [comment, ""])
        return node_comments(signature, self.written_in) + listing.code

    def _show(self, text: str | None) -> None:
        comment = say("code.your_code").inline(self.app.language)
        self.open(self.blank if text is None else text, self.written_in)
        if comment in self.text:
            row = self.text[: self.text.index(comment)].count("\n") + 1
            self.move_cursor((row, len(self.document[row])))

    def on_text_area_changed(self) -> None:
        self._texts[self.written_in] = self.text
        self._save(self.written_in)

    def _save(self, language: CodeLanguage) -> None:
        draft, text = self._drafts[language], self._texts[language]
        self._unsaved.add(language)
        with self._reporting_trouble():
            if draft.save(text):
                self.app.draft_trouble = None
            else:
                copy = draft.keep_copy(text)
                self.pick_up_change()
                self.app.tell(say("code.conflict", file=printable(str(copy))), "warning")
            self._unsaved.discard(language)

    def pick_up_change(self) -> None:
        with self._reporting_trouble():
            if (text := self.draft.take_change()) is not None and text != self.text:
                self._texts[self.written_in], cursor = text, self.cursor_location
                # A replacement, not a load, so that it can be undone.
                with self.prevent(self.Changed):
                    self.replace(text, (0, 0), self.document.end)
                self.move_cursor(self.clamp_visitable(cursor))
                self.app.tell(say("code.reloaded"))

    def start_again(self) -> None:
        """Nothing is cleared unless it has been archived."""
        with self._reporting_trouble():
            if not self.draft.save(self.text):
                self.draft.keep_copy(self.text)
            self.draft.archive()
            self.app.tell(say("code.archived", problem=self._problem.id))
            self._texts.pop(self.written_in, None)
            self._show(None)

    def edit_outside(self) -> None:
        if not (command := os.environ.get("VISUAL") or os.environ.get("EDITOR")):
            self.app.tell(say("code.no_editor", file=printable(str(self.draft.path))), "warning")
            return
        self.pick_up_change()
        self.on_text_area_changed()
        failure: Exception | None = None
        try:
            with self.app.suspend():
                # An exception must not leave this block, or the terminal stays suspended.
                try:
                    self._wait_for(system.start_editor(command, self.draft.path))
                except (OSError, ValueError, KeyboardInterrupt) as error:
                    failure = error if isinstance(error, Exception) else None
        except SuspendNotSupported as error:
            failure = error
        if failure:
            self.app.tell(say("code.editor_failed", reason=printable(str(failure))), "warning")
        self.pick_up_change()

    def _wait_for(self, editor: subprocess.Popen[bytes]) -> None:
        """The app's own timers stand still meanwhile, but the learner's clock does not."""
        with editor:
            while editor.poll() is None:
                with suppress(subprocess.TimeoutExpired):
                    editor.wait(SAVE_SECONDS)
                self.app.save_time()

    @contextmanager
    def _reporting_trouble(self) -> Iterator[None]:
        try:
            yield
        except UnreadableDraftError as error:
            self.app.tell(say("code.unreadable", file=printable(str(error.moved_to))), "warning")
        except OSError as error:
            self.app.draft_trouble = say("code.not_saving", reason=error.strerror)
