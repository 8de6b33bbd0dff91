"""A solution's file."""

from pathlib import Path

from wordladder_tui.base.errors import InputError
from wordladder_tui.problems.languages import CodeLanguage, code_languages


def language_of(file: Path) -> CodeLanguage:
    known = {extension: it for it in code_languages() for extension in it.extensions}
    if file.suffix.lower() not in known:
        raise InputError("unknown_extension", file=file, known=" ".join(known))
    return known[file.suffix.lower()]
