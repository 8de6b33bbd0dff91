import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent


def plain(name):
    return re.match(r"[\w-]+", name)[0].lower().replace("_", "-")


def imported():
    for file in ROOT.glob("wordladder_tui/**/*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (it.name.partition(".")[0] for it in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_all_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {*map(plain, project["dependencies"] + project["optional-dependencies"]["voice"])}
    outside = {*imported()} - sys.stdlib_module_names - {"wordladder_tui", "wordladder_content"}
    # What is not installed cannot be traced to its package. CI installs all of it.
    providers = {name: it for name, it in packages_distributions().items() if name in outside}
    assert "textual" in providers
    assert [name for name, it in providers.items() if not declared & {*map(plain, it)}] == []
