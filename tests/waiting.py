"""The app's coroutines, for tests that have no event loop."""

from asyncio import run

from wordladder_tui.listening.listener import RulesListener
from wordladder_tui.practice import gaps, marking

RULES = RulesListener()


def mark(line, text, **options):
    return run(marking.mark(RULES, line, text, **options))


def mark_gaps(line, text):
    return run(gaps.mark_gaps(RULES, line, text))
