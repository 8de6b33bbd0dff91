"""Long searches in a thread."""

from collections.abc import Callable
from itertools import count

from textual.worker import get_current_worker

from wordladder_tui.base.watcher import Watcher

REPORT_EVERY = 2000


class AbandonedError(Exception):
    """The worker was cancelled, so its work has stopped."""


def stop_if_cancelled(*_: object) -> None:
    if get_current_worker().is_cancelled:
        raise AbandonedError


def search_watcher(report: Callable[[int], object] | None = None) -> Watcher:
    """Stops a search when the calling worker is cancelled, and reports the words expanded."""
    worker, expanded = get_current_worker(), count(1)

    def watcher() -> None:
        if worker.is_cancelled:
            raise AbandonedError
        if report and (so_far := next(expanded)) % REPORT_EVERY == 0:
            report(so_far)

    return watcher
