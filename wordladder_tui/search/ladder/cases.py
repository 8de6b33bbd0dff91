"""A ladder's whole case, as people write it."""

import re

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import plain
from wordladder_tui.problems.arguments import first_value, name_pattern, values_in
from wordladder_tui.problems.puzzle import ReadCase
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.rules import Rules
from wordladder_tui.search.ladder.size_limits import refuse_oversized
from wordladder_tui.search.ladder.word_lists import parse_array, parse_words


def parse_case(text: str, rules: Rules) -> ReadCase:
    refuse_oversized(text, rules)
    names = rules.parameters
    values = dict(zip(names, values_in(plain(text), [*names.values()]), strict=True))
    written = values.pop("words")
    if written.startswith("["):
        listed = parse_array(first_value(written), rules)
    elif text.lstrip().startswith("{") or not written:
        raise InputError("not_a_list", name=names["words"])
    elif "\n" in written.strip() and not re.search(name_pattern(names["words"]), text):
        # A bare word list would pass for a case whose ends are its first two words.
        raise InputError("not_a_case", names=", ".join(names.values()))
    else:
        listed = parse_words(written, rules)
    for role, value in values.items():
        is_json = text.lstrip().startswith("{")
        if value.startswith(("[", "{")) or (is_json and not value.startswith(("'", '"'))):
            raise InputError("not_a_word", name=names[role])
    begin, end = (
        first_value(values.get("begin", rules.fixed_begin or "")),
        first_value(values["end"]),
    )
    puzzle = LadderPuzzle.checked(rules, begin, end, listed.words)
    return ReadCase(puzzle, listed.unusable + len(listed.words) - len(puzzle.words))
