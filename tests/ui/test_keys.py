"""Every action is within reach, and its key is the same wherever it is offered."""

from collections import defaultdict
from importlib import import_module
from inspect import getmembers, isclass
from pkgutil import walk_packages
from string import ascii_letters

import pytest

from wordladder_tui import ui as interface
from wordladder_tui.base.phrase import Language


async def test_what_vs_code_takes_is_within_reach_without_letters(open_app, home):
    draft = home / "drafts/word-ladder/solution.py"
    draft.parent.mkdir(parents=True)
    draft.write_text("def ladderLength(a, b, c):\n    return 1\n")
    async with open_app() as ui:
        await ui.press("？")
        assert "Help" in ui.text
        await ui.press("escape", "c", "ctrl+r")
        for name, shown in [("正確的搜尋", "step 1/"), ("今天的任務", "Practice your phrases")]:
            await ui.press("f4")
            await ui.paste(name)
            await ui.press("down", "enter")
            assert shown in ui.text


# Each group is one verb, said of different things.
SAME_IDEA = [
    {"hint"},
    {"edit_line", "correct_heard", "examples"},
    {"yes", "confirm_heard"},
    {"skip_task", "dismiss_note"},
    {"quit", "close"},
]


def every_binding():
    for module in walk_packages(interface.__path__, f"{interface.__name__}."):
        for _, owner in getmembers(import_module(module.name), isclass):
            if owner.__module__ == module.name:
                yield from vars(owner).get("BINDINGS", ())


def test_a_letter_means_one_thing_everywhere():
    meanings = defaultdict(set)
    for binding in every_binding():
        for key in binding.key.split(","):
            meanings[key].add(binding.description)
    assert meanings["h"] == SAME_IDEA[0]
    for letter in ascii_letters:
        names = meanings[letter]
        assert len(names) <= 1 or any(names <= idea for idea in SAME_IDEA), (letter, names)


# By tmux, or by VS Code's terminal.
TAKEN = {"ctrl+b", "ctrl+g", "ctrl+p", "f1", "f5", "f6"}


def test_no_action_has_only_keys_that_are_taken():
    keys = [it.key for it in every_binding()]
    assert [it for it in keys if TAKEN & {*it.split(",")}]
    assert [it for it in keys if {*it.split(",")} <= TAKEN] == []


def test_there_are_few_bindings_and_none_depends_on_a_letters_case():
    keys = [it.key for it in every_binding()]
    assert len(keys) <= 77
    assert [key for it in keys for key in it.split(",") if key.isupper()] == []


@pytest.mark.parametrize("language", list(Language))
async def test_the_key_bar_is_one_row_that_holds_a_tabs_own_keys(open_app, language):
    async with open_app(language=language) as ui:
        for tab, own in {
            "t": "x",
            "p": "h",
            "s": "e",
            "b": "→",
            "r": "enter",
            "c": "ctrl+s",
        }.items():
            await ui.press(tab)
            assert {own, "F4"} <= {*ui.rows[-1].split()}
            assert "ctrl+n" in ui.rows[-2]
