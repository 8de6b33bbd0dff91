"""Pilot, with waits on workers and a way to read the screen."""

import asyncio
from contextlib import suppress

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key, key_to_character
from textual.worker import WorkerCancelled

from wordladder_tui.problems.languages import code_languages

# These wait for the learner, in a dialog or at the microphone, so a test must not wait for them.
ASKING = {"asking", "listening"}
OWN_INPUT, RANDOM_INPUT = ("e", "end", "enter"), ("e", "end", "up", "up", "up", "enter")


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def settle(self):
        await self.pilot.pause()
        while busy := [w for w in self.app.workers if w.group not in ASKING and not w.is_finished]:
            with suppress(WorkerCancelled):
                await busy[0].wait()
            await self.pilot.pause()
        await self.pilot.pause()

    async def press(self, *keys):
        """One that starts with ">" names an action in the palette."""
        for key in keys:
            await (self.pick(key[1:]) if key.startswith(">") else self.pilot.press(key))
            await self.settle()

    def post(self, *keys):
        """Keys as one read from the terminal gives them. An event, such as a paste, goes as is."""
        for key in keys:
            if isinstance(key, events.Event):
                self.app.post_message(key)
            elif len(key) == 1:
                self.app.post_message(events.Key(_character_to_key(key), key))
            else:
                self.app.post_message(events.Key(key, key_to_character(key)))

    async def burst(self, *keys):
        """Keys with no wait between them."""
        self.post(*keys)
        await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def enter(self, text):
        await self.paste(text)
        await self.press("enter")

    async def pick(self, name):
        """An action, from the palette."""
        await self.press("f4")
        await self.paste(name)
        assert "No such command" not in self.text, name
        await self.press("enter")

    async def code_in(self, language):
        await self.pick("programming language")
        await self.press("home", *["down"] * [it.id for it in code_languages()].index(language))
        await self.press("enter")

    async def until(self, node, attribute, condition):
        """Wait for a reactive attribute to satisfy a condition."""
        reached = asyncio.Event()
        self.app.watch(node, attribute, lambda value: reached.set() if condition(value) else None)
        await asyncio.wait_for(reached.wait(), 60)
        await self.settle()

    async def click_on(self, text):
        y, row = next((y, row) for y, row in enumerate(self.rows) if text in row)
        await self.pilot.click(offset=(cell_len(row[: row.index(text)]), y))
        await self.settle()

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        """The screen, with each run of spaces as one."""
        return "\n".join(" ".join(row.split()) for row in self.rows)

    @property
    def tab(self):
        return self.app.screen_stack[0].tab
