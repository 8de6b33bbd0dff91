"""The source and content/interface name the same strings."""

import re
import tomllib
from pathlib import Path

import wordladder_tui
from wordladder_tui.base import content

SOURCE = "\n".join(f.read_text("utf-8") for f in Path(wordladder_tui.__file__).parent.rglob("*.py"))
AREAS = {f.stem: tomllib.loads(f.read_text("utf-8")) for f in content.ROOT.glob("interface/*.toml")}


def test_every_string_that_the_source_names_exists():
    named = re.findall(rf'"({"|".join(AREAS)})\.(\w+)"', SOURCE)
    actions = (
        r"(next_|choose_|switch_|toggle_dark|command_palette|quit|focus_next|tcss|toml|sqlite)"
    )
    missing = [it for it in named if it[1] not in AREAS[it[0]] and not re.match(actions, it[1])]
    assert not missing
    assert set(re.findall(r'(?:Input|Voice)Error\(\s*"(\w+)"', SOURCE)) <= set(AREAS["errors"])


def test_every_key_has_its_words():
    assert {*re.findall(r'\brare\(\s*f?"[^"]+",\s*"(\w+)"', SOURCE)} <= {*AREAS["help"]}
    for name, rest in re.findall(r'\bkey\(\s*"[^"]+",\s*"[^"]+",\s*"(\w+)"([^)]*)\)', SOURCE):
        assert name in AREAS["help" if "show=False" in rest else "keys"]
