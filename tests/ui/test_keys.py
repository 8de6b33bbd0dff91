"""Every action is within reach, and its key is the same wherever it is offered."""

from collections import defaultdict
from importlib import import_module
from inspect import getmembers, isclass
from pkgutil import walk_packages
from string import ascii_letters

from wordladder_tui import ui as interface


async def test_what_vs_code_takes_is_within_reach_without_letters(open_app, home):
    draft = home / "drafts/word-ladder/solution.py"
    draft.parent.mkdir(parents=True)
    draft.write_text("def ladderLength(a, b, c):\n    return 1\n")
    async with open_app() as ui:
        await ui.press("？")
        assert "Help" in ui.text
        await ui.press("escape", "c", "ctrl+r")
        for name, shown in [("正確的搜尋", "step 1/"), ("今天的計畫", "Drill today")]:
            await ui.press("f4")
            await ui.paste(name)
            await ui.press("down", "enter")
            assert shown in ui.text


# Each group is one verb, said of different things.
SAME_IDEA = [
    {"hint", "next_hint", "coding_hint"},
    {"add_line", "add_case"},
    {"edit_line", "correct_heard"},
    {"remove_case", "reset_line", "dismiss_note"},
    {"start_again", "abandon"},
    {"examples", "other_input"},
    {"jump", "difference"},
    {"zoom", "zoom_lines"},
    {"run_stage", "once_more"},
    {"set_minutes", "day_minutes"},
    {"first_only", "all_problems"},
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
        names = meanings[letter] - {"yes", "no"}
        assert len(names) <= 1 or any(names <= idea for idea in SAME_IDEA), (letter, names)


# By tmux, or by VS Code's terminal.
TAKEN = {"ctrl+b", "ctrl+g", "ctrl+p", "f1", "f5", "f6"}


def test_no_action_has_only_keys_that_are_taken():
    keys = [it.key for it in every_binding()]
    assert [it for it in keys if TAKEN & {*it.split(",")}]
    assert [it for it in keys if {*it.split(",")} <= TAKEN] == []
