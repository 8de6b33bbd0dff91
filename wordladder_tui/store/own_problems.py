"""The folders of the problems that the learner has pasted."""

import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import msgspec
import tomli_w

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.folders import data_folder, write_atomically
from wordladder_tui.problems.catalogue import forget, load_problem, own_folder
from wordladder_tui.problems.problem import FILE, Problem, ProblemFile

LONGEST_NAME = 60


def add_problem(file: ProblemFile) -> Problem:
    """In a new folder. Its name has only a-z, digits and hyphens, and can never be one of ours."""
    title = unicodedata.normalize("NFKD", str(file.title)).lower()
    words = re.findall(r"[a-z0-9]+", re.sub(r"^\d+\. (?=.*[a-z])", "", title))
    stem = "-".join(["my", *(words or ["problem"])])[:LONGEST_NAME].rstrip("-")
    with _writing(own_folder()):
        own_folder().mkdir(parents=True, exist_ok=True)
        for number in count(1):
            with suppress(FileExistsError):
                (folder := own_folder() / (stem if number == 1 else f"{stem}-{number}")).mkdir()
                break
        return _saved(folder, file)


def can_edit(problem: Problem) -> bool:
    """The form has one language, and so would lose half of a folder that has two."""
    texts = (problem.file.title, problem.file.statement)
    examples = (
        text
        for example in problem.file.examples
        for text in (example.input, example.why, example.output)
    )
    return problem.is_own and all(isinstance(text, str) for text in (*texts, *examples))


def replace_problem(problem: Problem, file: ProblemFile) -> Problem:
    """The old problem.toml goes to the archive."""
    with _writing(problem.folder):
        shutil.copyfile(problem.folder / FILE, _archive_path(problem, ".toml"))
        return _saved(problem.folder, file)


def archive_problem(problem: Problem) -> Path:
    """Its drafts and history stay where they are, and come back if the folder does."""
    if not problem.is_own:
        raise InputError("built_in", name=problem.id)
    with _writing(problem.folder):
        moved = Path(shutil.move(problem.folder, _archive_path(problem)))
    forget(problem.folder)
    return moved


def _saved(folder: Path, file: ProblemFile) -> Problem:
    text = tomli_w.dumps(msgspec.to_builtins(file), multiline_strings=True)
    write_atomically(folder / FILE, text.encode())
    forget(folder)
    return load_problem(folder.name)


def _archive_path(problem: Problem, suffix: str = "") -> Path:
    (archive := data_folder() / "archive").mkdir(exist_ok=True)
    stamp = f"{problem.id}-{datetime.now():%Y%m%d-%H%M%S}"
    return next(path for n in count(1) if not (path := archive / f"{stamp}-{n}{suffix}").exists())


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("not_written", file=folder, reason=error.strerror) from None
