"""A way to stop long work from outside."""

from collections.abc import Callable

Watcher = Callable[[], None]
"""Called again and again while the work goes on. It may raise to stop it."""
