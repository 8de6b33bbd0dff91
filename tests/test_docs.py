import pkgutil
import re
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct

import wordladder_tui

ROOT = Path(__file__).parent.parent


def test_the_api_example_runs():
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    namespace = {}
    exec(code, namespace)
    assert namespace["solution"].answer == 5


def test_the_example_problem_passes_its_check(tmp_path, command):
    page = (ROOT / "docs/extending.md").read_text("utf-8")
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.S):
        (tmp_path / name).write_text(text, "utf-8")
    assert command("problem", "check", str(tmp_path)).returncode == 0


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_docs_name_every_key_of_the_content():
    for module in pkgutil.walk_packages(wordladder_tui.__path__, "wordladder_tui."):
        # Some modules need an extra, or another system.
        if "content.load" in Path(find_spec(module.name).origin).read_text("utf-8"):
            import_module(module.name)
    page = "".join((ROOT / f"docs/{it}.md").read_text("utf-8") for it in ("extending", "content"))
    named = {word for code in re.findall(r"`([^`\n]+)`", page) for word in re.findall(r"\w+", code)}
    keys = {key for table in tables_under(Struct) for key in table.__struct_fields__}
    assert {"must", "called", "mishearings"} <= keys
    assert keys - named == set()


def tables_under(base):
    """Content refuses unknown keys, which tells it from what is stored."""
    for it in base.__subclasses__():
        if (
            it.__module__.startswith("wordladder_tui")
            and it.__struct_config__.forbid_unknown_fields
        ):
            yield it
        yield from tables_under(it)
