"""What a mock needs of the store."""

from typing import Protocol

from wordladder_tui.lesson.script import Stage
from wordladder_tui.mock.record import Record
from wordladder_tui.practice.slips import SlipLog


class MockStore(Protocol):
    @property
    def slips(self) -> SlipLog: ...

    def save(self, record: Record, revision: int) -> bool:
        """False, with nothing saved, if another copy of the app has gone past `revision`."""

    def discard(self, record: Record) -> None: ...

    def script(self, record: Record) -> dict[str, Stage]:
        """With the learner's own wordings."""

    def code(self, record: Record) -> str: ...

    def unsent(self, record: Record) -> str:
        """An answer that was typed and not sent."""

    def keep_unsent(self, record: Record, text: str) -> bool:
        """False if the disk does not take it."""

    def copy_code_for_rework(self, record: Record) -> None: ...
