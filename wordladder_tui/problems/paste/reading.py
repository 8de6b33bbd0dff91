"""What a paste is understood to be, and the learner's corrections to that."""

import re
import unicodedata
from contextlib import suppress

from msgspec import structs

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import explain, say
from wordladder_tui.problems.arguments import named_values
from wordladder_tui.problems.comparing import Compare
from wordladder_tui.problems.inputs import Inputs
from wordladder_tui.problems.paste.page import (
    LONGEST_TITLE,
    Page,
    as_page_text,
    checked_paste,
    examples_in,
    read_page,
)
from wordladder_tui.problems.paste.signature_guesses import guessed_signature
from wordladder_tui.problems.problem import FORMAT, Example, ProblemFile, read_answer
from wordladder_tui.problems.puzzle import Difficulty, compact_json
from wordladder_tui.problems.signature import Signature, parse_signature
from wordladder_tui.problems.types import depth_of

_SEVERAL = re.compile(
    r"""(?ix)
      \b(?:return|output|print|give|find|choose)\ any\b(?!\ order) | any\ answer | \brandom
    | any\ (?:one\ )?of\ (?:them|these)
    | any\ (?:other\ )?(?:valid|such|correct|possible)\ (?:answer|solution|one|string|arr|order)
    | (?:also|other)[^.\n]{0,50}\b(?:accept(?:ed|able)|(?:valid|correct)\ (?:answer|solution))
    | (?:is|are|be)\ (?:also|considered)\ (?:an?\ )?(?:valid|correct|accepted)
    | 任[意何]?一[个种個種] | 随机 | 隨機 | 也[是会被视][^。\n]{0,12}(?:答案|接受|正确)
    """
)
_ANY_NUMBER = re.compile(r"(?i)return (?:\w+ ){0,4}any\b(?! order)|any of them|\brandom")
_ANY_ORDER = re.compile(
    r"(?i)(?:any|arbitrary) order|order[^.\n]{0,60}(?:not|n't) matter"
    r"|任[意何]\s*[顺順]序|不考虑[^。]*顺序"
)
_A_COLLECTION = re.compile(r"(?i)\ball (?:the )?(?:possible|unique|distinct|valid)\b|所有可能")
_ORDERED = re.compile(r"(?i)\bsorted\b|ascending|(?:in|de)creasing order|lexicograph|升序|字典序")
_OF_SETS = re.compile(r"(?i)combination|subset|triplet|quadruplet|anagram|组合|子集|三元组|异位词")
_TOLERANCE = re.compile(r"(?:within|误差)[^.。\n]{0,20}10⁻([³⁴⁵⁶⁷⁸⁹])")


def read_paste(text: str, starter: str = "") -> ProblemFile:
    """Raises InputError only if it is empty or too large. The note says what falls short."""
    page = read_page(text)
    restored = [say("paste.restored", numbers=", ".join(page.restored))] if page.restored else []
    file = ProblemFile(
        FORMAT,
        page.title,
        page.statement,
        constraints=tuple(page.constraints),
        difficulty=Difficulty(page.difficulty) if page.difficulty else None,
        examples=tuple(page.examples),
    )
    code = checked_paste(starter) or page.starter
    try:
        signature, is_made_up = guessed_signature(page, code)
    except (InputError, RecursionError) as error:
        cause = error if isinstance(error, InputError) else InputError("examples_unread")
        return _noted(file, explain(cause), *restored)
    examples, unread, reasons = [], [], []
    for number, example in enumerate(page.examples, 1):
        try:
            examples.append(_as_understood(example, signature))
        except InputError as error:
            unread.append(example)
            reasons.append(say("paste.example_unread", number=number, reason=explain(error)))
    if unread and not examples:
        return _noted(file, reasons[0], *restored)
    tolerance = _TOLERANCE.search(page.statement)
    file = structs.replace(
        file,
        statement="\n\n".join(filter(None, [page.statement, as_page_text(unread)])),
        signature=str(signature),
        any_name=is_made_up,
        compare=_likely_comparison(page, signature),
        tolerance=float(f"1e-{int(unicodedata.digit(tolerance[1]))}")
        if tolerance
        else file.tolerance,
        examples=tuple(examples),
    )
    return _noted(file, *reasons[:1], *restored)


def corrected(
    file: ProblemFile, title: str, statement: str, signature: str, examples: str, compare: Compare
) -> ProblemFile:
    """With what the learner typed in its place. Raises InputError."""
    title, statement = " ".join(checked_paste(title).split()), checked_paste(statement).strip()
    if not (title and statement) or len(title) > LONGEST_TITLE:
        raise InputError("title_or_statement", limit=LONGEST_TITLE)
    written, stray = examples_in(checked_paste(examples))
    if stray:
        raise InputError("not_examples")
    parsed = parse_signature(signature) if signature.strip() else None
    understood = [_as_understood(example, parsed) if parsed else example for example in written]
    is_as_read = str(parsed or "") == file.signature
    return structs.replace(
        file,
        title=title,
        statement=statement,
        signature=str(parsed or ""),
        any_name=file.any_name or not file.signature,
        examples=tuple(understood),
        compare=compare,
        note=file.note if is_as_read and len(understood) == len(file.examples) else "",
    )


def _as_understood(example: Example, signature: Signature) -> Example:
    """Written out again from its values, so that the learner sees what the judge will use."""
    inputs, text = Inputs("", signature), str(example.input)
    names = [*signature.parameters]
    # A page's names are not always its starter's.
    with suppress(InputError):
        given = named_values(text)
        if len(given) == len(names) and {*given} != {*names} and "arg1" not in given:
            text = "\n".join(
                f"{n} = {value}" for n, value in zip(names, given.values(), strict=True)
            )
    puzzle = inputs.read_case(text).puzzle
    answer = read_answer(example.output or "", signature, puzzle)
    arguments = (f"{name} = {compact_json(value)}" for name, value in puzzle.as_case().items())
    return Example(", ".join(arguments), compact_json(answer), example.why)


def _likely_comparison(page: Page, signature: Signature) -> Compare:
    whole = "\n".join([page.statement, *page.constraints, *(str(e.why) for e in page.examples)])
    results = [function.result_type for function in signature.functions]
    # With several ways to one best number, the number is still the only answer.
    is_a_number = not signature.methods and results[0] in ("int", "long", "bool")
    if _ANY_NUMBER.search(page.statement) if is_a_number else _SEVERAL.search(whole):
        return Compare.SEVERAL
    depth = max(map(depth_of, results))
    is_a_set = _A_COLLECTION.search(page.statement) and not _ORDERED.search(page.statement)
    if not (depth and (_ANY_ORDER.search(whole) or is_a_set)):
        return Compare.EXACT
    is_of_sets = depth == 2 and _OF_SETS.search(page.statement)
    return Compare.ANY_ORDER_INSIDE if is_of_sets else Compare.ANY_ORDER


def _noted(file: ProblemFile, *notes: Phrase) -> ProblemFile:
    return structs.replace(file, note=Phrase.joined(notes).literal()) if notes else file
