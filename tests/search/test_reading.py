import json
import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.puzzles import HIT_COG, WORDS
from wordladder_tui import InputError
from wordladder_tui.base.files import MOST_BYTES, read_text
from wordladder_tui.problems.puzzle import ReadCase
from wordladder_tui.search.ladder import size_limits
from wordladder_tui.search.ladder.cases import parse_case
from wordladder_tui.search.ladder.rules import RULES, WORD_LADDER
from wordladder_tui.search.ladder.size_limits import MOST_ENTRIES
from wordladder_tui.search.ladder.word_lists import parse_words

LINES = "\n".join(WORDS)
ARRAY = json.dumps(WORDS)


def cause_of(reader, *arguments):
    with pytest.raises(InputError) as caught:
        reader(*arguments)
    return caught.value.cause


@pytest.mark.parametrize(
    ("text", "unusable"),
    [
        *[(sep.join(WORDS), 0) for sep in ["\n", "\r\n", "\r", "\n\n", ", ", ";", "\t", " ", "、"]],
        (LINES.upper(), 0),
        (ARRAY, 0),
        (repr(WORDS), 0),
        (f"```json\n{ARRAY}\n```", 0),
        (f"# mine\nMy words\nwordList = {ARRAY}", 0),
        ("# a list\n" + LINES + "  # the end", 0),
        ("\n".join(f"{word} {n}" for n, word in enumerate(WORDS)), 0),
        ("\n".join(f"{n}. {word}" for n, word in enumerate(WORDS)), 0),
        ("word,freq\n" + "\n".join(f'"{word}",1.5' for word in WORDS), 1),
        ("The big one\n" + LINES + "\nice cream", 2),
        (LINES + "\nfat cat", 1),
        ("My list\n" + " ".join(WORDS), 1),
        ("The big one\n" + ",".join(WORDS), 1),
        ("hot dot dog lot log\ncog", 0),
        ("hot,dot,dog\nlot\nlog\ncog", 0),
        (LINES + "\ncat's\ncafé", 2),
        ("ｈｏｔ，" + ",".join(WORDS[1:]), 0),
    ],
)
def test_lists_as_people_have_them(text, unusable):
    assert parse_words(text, WORD_LADDER) == (tuple(WORDS), unusable)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(HIT_COG.as_case(), indent=2),
        repr(HIT_COG.as_case()),
        json.dumps({"begin_word": "HIT", "EndWord": "cog", "wordlist": WORDS, "note": 1}),
        f'Input: beginWord = "hit", endWord = "cog", wordList = {ARRAY}',
        f"Example 1:\r\n輸入：beginWord = “hit”, endWord = “cog”, wordList = {ARRAY}\r\nOutput: 5",
        f'beginWord =\n"hit"\nendWord =\n"cog"\nwordList =\n{ARRAY}',
        f'"hit"\n"cog"\n{json.dumps(WORDS, indent=1)}',
        f"My case\n\nhit\ncog\n{' '.join(WORDS)}",
    ],
)
def test_cases_as_people_paste_them(text):
    assert parse_case(text, WORD_LADDER) == ReadCase(HIT_COG)


@pytest.mark.parametrize(
    ("reader", "text", "cause"),
    [
        (parse_words, "# nothing", "list_empty"),
        (parse_words, "單字\n清單", "no_usable_words"),
        (parse_words, '["hot", "dot"', "bad_json"),
        (parse_words, '[["hot"]]', "not_a_list"),
        (parse_words, "[" * 100_000, "too_nested"),
        (parse_words, "#\n" * 3_000_000, "too_many_entries"),
        (parse_case, "1\n" * 3_000_000, "too_many_entries"),
        (parse_words, '{"wordList": []}', "case_as_list"),
        (parse_case, '{"beginWord": "a", "endWord": "b"}', "case_lacks"),
        (parse_case, '{"beginWord": 1, "endWord": "b", "wordList": []}', "not_a_word"),
        (parse_case, '{"beginWord": "a", "endWord": "b", "wordList": "b"}', "not_a_list"),
        (parse_case, 'beginWord = "a", endWord = "b", wordList = ["b"]\n' * 2, "several_cases"),
        (parse_case, LINES, "not_a_case"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_text_names_its_cause(reader, text, cause):
    assert cause_of(reader, text, WORD_LADDER) == cause


@pytest.mark.parametrize("separator", ["\n", ",", " "])
@pytest.mark.one_in(3)
def test_the_entry_limit(separator):
    assert len(parse_words(separator.join("a" * MOST_ENTRIES), WORD_LADDER).words) == MOST_ENTRIES
    too_many = separator.join("a" * (MOST_ENTRIES + 1))
    assert cause_of(parse_words, too_many, WORD_LADDER) == "too_many_entries"


@pytest.mark.parametrize("reader", [parse_words, parse_case])
@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        *[(f"hot{separator}", 7000, "too_many_entries") for separator in " ,、"],
        (",", 28000, "too_many_entries"),
        ("12 ", 9000, "too_many_entries"),
        ("hot 120\r", 1500, "too_many_entries"),
        ("hot;dot\n", 750, "too_many_entries"),
        ("hot/", 7000, "word_too_long"),
    ],
)
@pytest.mark.one_in(3)
def test_oversized_text_is_refused_before_it_is_split(reader, piece, times, cause):
    text = piece * 1000 * times
    before = sys.getallocatedblocks()
    with pytest.raises(InputError) as caught:
        reader(text, WORD_LADDER)
    assert caught.value.cause == cause
    # The traceback keeps alive whatever the reader had made.
    assert sys.getallocatedblocks() - before < 10_000


@pytest.mark.parametrize(
    ("problem", "row"),
    [
        ("word-ladder", '1. hot, "1.5e-3", (7) 5% # one two three\n'),
        ("word-ladder", "hot\n# one two three\n"),
        ("open-the-lock", "1. 0012 0.5\n"),
    ],
)
def test_counts_and_comments_are_not_entries(monkeypatch, problem, row):
    monkeypatch.setattr(size_limits, "MOST_ENTRIES", 1000)
    assert len(parse_words(row * 1000, RULES[problem]).words) == 1000
    assert cause_of(size_limits.refuse_oversized, row * 1200, RULES[problem]) == "too_many_entries"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "file_missing"),
        (b"\xef\xbb\xbf \n", "file_empty"),
        ("hot".encode("utf-16"), "not_utf8"),
        (b"a" * (MOST_BYTES + 1), "file_too_large"),
    ],
    ids=range(4),
)
def test_bad_files_name_their_cause(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "list").write_bytes(data)
    assert cause_of(read_text, tmp_path / "list") == cause


PIECES = [
    *'[]{}",:=#\n\r\t ',
    "hit",
    "0000",
    "12",
    "beginWord",
    "endWord",
    "wordList",
    "null",
    "字",
]
any_bytes = st.one_of(
    st.binary(),
    st.text().map(str.encode),
    st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode()),
)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@given(data=any_bytes)
def test_any_bytes_give_clean_words_or_the_products_own_error(tmp_path_factory, rules, data):
    file = tmp_path_factory.getbasetemp() / "any-bytes"
    file.write_bytes(data)
    words = []
    with suppress(InputError):
        words += parse_words(read_text(file), rules).words
    with suppress(InputError):
        words += parse_case(read_text(file), rules).puzzle.words
    assert set("".join(words)) <= set(rules.alphabet)
