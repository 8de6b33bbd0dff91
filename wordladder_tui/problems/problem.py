"""A problem: a folder with a problem.toml. docs/extending.md explains each key."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain, say
from wordladder_tui.base.text import as_text
from wordladder_tui.problems.arguments import value_in
from wordladder_tui.problems.comparing import Compare
from wordladder_tui.problems.inputs import Inputs, WrittenInput
from wordladder_tui.problems.puzzle import Answer, Difficulty, Puzzle
from wordladder_tui.problems.signature import OPERATIONS, Function, Signature, parse_signature
from wordladder_tui.problems.types import MisfitError

T = TypeVar("T")
Text = str | Phrase
"""A plain string is shown as it is, in either language. A phrase may have placeholders."""

FILE, SOLVER = "problem.toml", "solution.py"
FORMAT = 1
UNKNOWN: Any = object()
"""In place of an answer that nobody has given."""


class Example(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    input: WrittenInput
    output: str | None = None
    why: Text = ""


class ProblemFile(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    format: int
    title: Text
    statement: Text | tuple[Text, ...]
    signature: str = ""
    any_name: bool = False
    compare: Compare = Compare.EXACT
    tolerance: Annotated[float, Meta(ge=0)] = 1e-5
    constraints: tuple[Text, ...] = ()
    note: Text = ""
    difficulty: Difficulty | None = None
    minutes: Annotated[int, Meta(ge=1, le=240)] = 25
    pattern: str = ""
    order: int = 0
    worth: int = 0
    kind: str = ""
    rules: str = ""
    limits: dict[str, int] = {}
    vocabulary: dict[str, Phrase] = {}
    told_as_count: bool = False
    showcase: tuple[str, str] | None = None
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True, eq=False)
class Problem:
    """There is one for each reading of a folder, so it is compared by identity."""

    folder: Path
    file: ProblemFile
    signature: Signature | None
    """None for a problem that can only be talked through and written."""

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def is_own(self) -> bool:
        """Whether it is the learner's, and not one of ours."""
        return not self.folder.is_relative_to(content.ROOT)

    @property
    def has_solver(self) -> bool:
        return self.signature is not None and self.has(SOLVER)

    def has(self, file: str) -> bool:
        return content.exists(self.folder / file)

    def part(self, name: str, default: Callable[..., T], *arguments: object) -> T:
        """Made by `default`, unless the problem has a kind, which brings parts of its own."""
        is_search = self.file.kind
        make = getattr(import_module("wordladder_tui.search.parts"), name) if is_search else default
        made: T = make(self, *arguments)
        return made

    # Its words

    @cached_property
    def facts(self) -> dict[str, object]:
        """The placeholders that all of its text may use."""
        name = self.signature.function.name if self.signature else ""
        return {"function": name, **self.file.limits, **self.file.vocabulary}

    def phrase(self, text: Text) -> Phrase:
        return Phrase.same(as_text(text)) if isinstance(text, str) else text.fill(**self.facts)

    def say(self, key: str, /, **facts: object) -> Phrase:
        return say(key, **self.facts | facts)

    @property
    def title(self) -> Phrase:
        return self.phrase(self.file.title)

    @property
    def statement(self) -> list[Phrase]:
        written = self.file.statement
        return [*map(self.phrase, written if isinstance(written, tuple) else [written])]

    @property
    def why_unjudged(self) -> Phrase:
        """For a problem with no signature, or no examples."""
        lack = say("judge.no_examples" if self.signature else "judge.no_signature")
        return Phrase.joined([self.phrase(self.file.note), lack] if self.file.note else [lack])

    # Its inputs

    @cached_property
    def inputs(self) -> Inputs:
        signature = self.signature or Signature(Function("", {}))
        return self.part("inputs", lambda _: Inputs(self.id, signature))

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """The examples' inputs."""
        examples = self.file.examples if self.signature else ()
        return [
            self.puzzle(example.input, FILE, f"examples[{index}].input")
            for index, example in enumerate(examples)
        ]

    @cached_property
    def written_answers(self) -> list[Answer]:
        """In step with `puzzles`. UNKNOWN where the example leaves its answer to the solver."""
        answers = []
        for index, puzzle in enumerate(self.puzzles):
            try:
                answers.append(self._answer_in(self.file.examples[index].output, puzzle))
            except InputError as error:
                key = f"examples[{index}].output"
                raise ContentError(self.folder / FILE, key, explain(error).en) from None
        return answers

    def puzzle(self, written: WrittenInput, file: content.File = FILE, key: str = "") -> Puzzle:
        """From content. `file` and `key` are where to look if it is at fault."""
        try:
            if isinstance(written, str):
                return self.inputs.read_case(written).puzzle
            return self.inputs.from_table(written)
        except InputError as error:
            raise ContentError(self.folder / file, key, explain(error).en) from None
        except (KeyError, TypeError) as error:
            raise ContentError(self.folder / file, key, f"no usable {error}") from None

    def _answer_in(self, output: str | None, puzzle: Puzzle) -> Answer:
        return UNKNOWN if output is None else read_answer(output, self.inputs.signature, puzzle)


def read_answer(text: str, signature: Signature, puzzle: Puzzle) -> Answer:
    """From an example's output. Raises InputError."""
    kind = signature.function.result_type
    value = value_in(text, "Output", kind)
    if " in " in kind and not isinstance(value, list):
        return value
    try:
        return signature.answer_from(value, puzzle.as_case().get(OPERATIONS, ()))
    except MisfitError as error:
        raise InputError("not_of_type", name="Output", type=kind, value=error.shown) from None


def read_problem(folder: Path) -> Problem:
    """Raises ContentError. It reads problem.toml alone, and runs nothing."""
    path = folder / FILE
    table = content.parse(path)
    if isinstance(version := table.get("format"), int) and version != FORMAT:
        raise ContentError(path, "format", f"this version of the app reads format {FORMAT}")
    file = content.convert(path, "", table, ProblemFile)
    content.check_texts(path, table, {"function", *file.limits, *file.vocabulary})
    try:
        signature = parse_signature(file.signature) if file.signature.strip() else None
    except InputError as error:
        raise ContentError(path, "signature", explain(error).en) from None
    return Problem(folder, file, signature)
