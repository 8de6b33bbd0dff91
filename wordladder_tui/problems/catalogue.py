"""The problems: ours, and the learner's in the data folder."""

from contextlib import suppress
from pathlib import Path

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.folders import data_folder
from wordladder_tui.problems.problem import FILE, Problem, read_problem
from wordladder_tui.problems.puzzle import Puzzle

FIRST_PROBLEM = "word-ladder"
OURS = content.ROOT / "problems"

_loaded: dict[Path, Problem] = {}
_adopted: dict[str, Path] = {}


def own_folder() -> Path:
    return data_folder() / "problems"


def has_problem(problem_id: str) -> bool:
    """It lists no folder, so a launch costs the same however many there are."""
    return _folder_of(problem_id) is not None


def load_problem(problem_id: str) -> Problem:
    """Raises InputError for an unknown id, and ContentError for a broken folder."""
    if not (folder := _folder_of(problem_id)):
        raise InputError("unknown_problem", name=problem_id)
    if folder not in _loaded:
        _loaded[folder] = read_problem(folder)
    return _loaded[folder]


def problem_named(typed: str) -> Problem:
    """By its id, in any letter case."""
    alike = (folder.name for folder in folders() if folder.name.lower() == typed.lower())
    return load_problem(typed if has_problem(typed) else next(alike, typed))


def problem_of(puzzle: Puzzle) -> Problem:
    return load_problem(puzzle.problem_id)


def folders() -> list[Path]:
    """Ours, then the learner's, whether or not they can be read."""
    return [
        file.parent
        for root in (OURS, own_folder())
        for file in sorted(root.glob(f"*/{FILE}"))
        if not file.parent.name.startswith(".")
    ]


def problem_in(folder: Path) -> Problem:
    """Of one of `folders`. Raises ContentError."""
    if folder != _folder_of(folder.name):
        raise ContentError(folder, "", "a built-in problem has this name, so rename the folder")
    return load_problem(folder.name)


def all_problems() -> list[Problem]:
    """Ours in their order, then the learner's. A broken folder of theirs is passed over."""
    problems = []
    for folder in folders():
        with suppress(*[] if folder.parent == OURS else [ContentError]):
            problems.append(problem_in(folder))
    return sorted(problems, key=lambda problem: (problem.is_own, problem.file.order))


def adopt(folder: Path) -> Problem:
    """A folder from anywhere, which this process then knows by its name."""
    folder = folder.resolve()
    _loaded[folder] = read_problem(folder)
    _adopted[folder.name] = folder
    return _loaded[folder]


def forget(folder: Path) -> None:
    """Its files have changed."""
    _loaded.pop(folder, None)


def _folder_of(problem_id: str) -> Path | None:
    if problem_id in _adopted:
        return _adopted[problem_id]
    if (ours := OURS / problem_id) in _loaded:
        return ours
    if Path(problem_id).name != problem_id or problem_id[:1] in ".":
        return None
    with suppress(OSError, ValueError):
        return next(filter(_is_a_problem, (ours, own_folder() / problem_id)), None)
    return None


def _is_a_problem(folder: Path) -> bool:
    return (folder / FILE).is_file()
