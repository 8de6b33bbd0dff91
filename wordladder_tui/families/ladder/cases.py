"""A whole case: a JSON object, or what people paste from a problem page."""

import re

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import unwrapped
from wordladder_tui.families.arguments import name_pattern
from wordladder_tui.families.ladder.puzzle import LadderPuzzle
from wordladder_tui.families.ladder.rules import Role, Rules
from wordladder_tui.families.ladder.size_limits import refuse_oversized
from wordladder_tui.families.ladder.word_lists import (
    WordList,
    as_list,
    parse_array,
    parse_json,
    parse_words,
    usable,
)
from wordladder_tui.families.puzzle import ReadCase

_VALUE = r"""\[[^\]]*+\]?|"[^"\r\n]*+"|'[^'\r\n]*+'|[^\s,;]++"""


def parse_case(text: str, rules: Rules) -> ReadCase:
    refuse_oversized(text, rules)
    text = unwrapped(text)
    values = _from_json(text, rules) if text.startswith("{") else _by_name(text, rules)
    if not values:
        values = _by_position(text, rules)
    for role, name in rules.parameters.items():
        if role not in values:
            raise InputError("case_lacks", name=name)
        if role != "words" and not isinstance(values[role], str):
            raise InputError("not_a_word", name=name)
    listed = values["words"]
    if not isinstance(listed, WordList):
        listed = usable(as_list(listed, rules.parameters["words"]), rules)
    begin = str(values.get("begin", rules.fixed_begin))
    puzzle = LadderPuzzle.checked(rules, begin, str(values["end"]), listed.words)
    return ReadCase(puzzle, listed.unusable + len(listed.words) - len(puzzle.words))


def _from_json(text: str, rules: Rules) -> dict[Role, object]:
    try:
        case = parse_json(text)
    except InputError as error:
        # A trailing comma or unquoted keys, as in Python and JavaScript, leave no doubt.
        if error.cause == "bad_json" and len(loose := _by_name(text, rules)) == len(
            rules.parameters
        ):
            return loose
        raise
    assert isinstance(case, dict)
    values = {
        role: value
        for role, name in rules.parameters.items()
        for key, value in case.items()
        if re.fullmatch(name_pattern(name), key.strip())
    }
    if not values:
        raise InputError("case_lacks", name=", ".join(rules.parameters.values()))
    return values


def _by_name(text: str, rules: Rules) -> dict[Role, object]:
    values: dict[Role, object] = {}
    for role, name in rules.parameters.items():
        # A pattern that opens with a plain letter is found many times faster than one with \b.
        initial = rf"[{name[0].lower()}{name[0].upper()}](?<!\w.)"
        label = initial + name_pattern(name[1:])
        matches = re.finditer(rf"""{label}["']?\s*+[=:]\s*+({_VALUE})""", text)
        if not (match := next(matches, None)):
            continue
        if next(matches, None):
            raise InputError("several_cases", name=name)
        if role != "words":
            values[role] = match[1]
        elif match[1].startswith("["):
            values[role] = parse_array(match[1], rules)
        else:
            raise InputError("not_a_list", name=name)
    return values


def _by_position(text: str, rules: Rules) -> dict[Role, object]:
    """One value a line. A bracketed list may run over several lines, and a title may lead."""
    lines = []
    for match in re.finditer(r"\[[^\]]*+\]?|[^\s,;][^\r\n]*+", text):
        if not match[0].startswith("#"):
            lines.append(match[0].rstrip(" \t,;"))
        if len(lines) > 2 * len(rules.parameters):
            break
    while len(lines) > len(rules.parameters) and re.search(r"^[^\[].*[ :]", lines[0]):
        del lines[0]
    if len(lines) != len(rules.parameters):
        raise InputError("not_a_case", names=", ".join(rules.parameters.values()))
    return {
        role: parse_words(line, rules) if role == "words" else line
        for role, line in zip(rules.parameters, lines, strict=True)
    }
