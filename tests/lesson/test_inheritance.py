"""What a problem's script makes of the shared lines."""

import shutil

import pytest

from wordladder_tui.base import content
from wordladder_tui.lesson.script import written_stages
from wordladder_tui.problems.catalogue import OURS
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.problem import read_problem

LOCK = "open-the-lock"


def table(name, text=None, **keys):
    keys |= {"en": text, "zh": text} if text else {}
    return f"[approach.{name}]\n" + "".join(f"{key} = {value!r}\n" for key, value in keys.items())


SHARED = table("a", "A", say="Ay") + table("b", "B") + table("c", "C")


@pytest.fixture
def approach(tmp_path, monkeypatch):
    """The stage's lines, when the two files hold just this."""
    root = tmp_path / "content"
    shutil.copytree(content.ROOT, root, ignore=lambda *_: ["problems", "words"])
    monkeypatch.setattr(content, "ROOT", root)
    (root / "kinds/any/script.toml").unlink()

    def load(own="# nothing", shared=SHARED, problem=LOCK):
        folder = shutil.copytree(OURS / problem, root / "problems" / problem, dirs_exist_ok=True)
        (root / "kinds/search/script.toml").write_text(shared, "utf-8")
        (folder / "script.toml").write_text(own, "utf-8")
        return written_stages(read_problem(folder), code_language("python"))["approach"].lines

    return load


@pytest.mark.parametrize(
    ("own", "order"),
    [
        ("# nothing", "ABC"),
        ("approach.leave_out = ['b']", "AC"),
        (table("x", "X"), "ABCX"),
        (table("x", "X", before="a"), "XABC"),
        (table("x", "X", after="a") + table("y", "Y"), "AXYBC"),
        (table("b", "X") + table("y", "Y"), "AXYC"),
        (table("a", after="c"), "BCA"),
    ],
)
def test_lines_are_inherited_placed_replaced_and_left_out(approach, own, order):
    assert "".join(line.text.en for line in approach(own)) == order


def test_new_text_replaces_the_whole_line_and_other_keys_only_adjust_it(approach):
    replaced, adjusted = approach(table("a", "X"))[0], approach(table("a", code=["pop"]))[0]
    assert (replaced.id, replaced.say) == (f"{LOCK}/approach.a", None)
    assert (adjusted.id, adjusted.say, adjusted.code) == ("approach.a", "Ay", ("pop",))


def test_a_line_keeps_its_id_when_it_becomes_shared_or_stops_being(approach):
    own = approach(table("x", "X"))
    assert approach(shared=SHARED + table("x", "X", id="{problem}/approach.x")) == own
    assert approach(table("a", "X", id="approach.a"))[0].id == "approach.a"


def test_a_shared_line_speaks_each_problems_words_and_is_one_card(approach):
    shared = table("a", "Each {item}", say="Say {item}")
    (lock,), (gene,) = (
        approach("# nothing", shared, problem) for problem in (LOCK, "gene-mutation")
    )
    assert (lock.text.en, lock.text.zh, lock.say) == (
        "Each combination",
        "Each 密碼",
        "Say combination",
    )
    assert (gene.text.en, gene.id) == ("Each gene", lock.id)


@pytest.mark.parametrize(
    ("own", "shared", "message"),
    [
        (
            "approach.leave_out = ['x']",
            SHARED,
            "script.toml: approach.leave_out: 'x' is not inherited",
        ),
        ("approach.leaveout = ['a']", SHARED, "script.toml: approach.leaveout: [Ee]xpected"),
        (table("x", "X", after="y"), SHARED, "script.toml: approach.x: 'y' is neither"),
        (table("x", "X", after="a", before="b"), SHARED, "script.toml: approach.x: .*not both"),
        (table("x", after="a"), SHARED, "script.toml: approach.x: no text"),
        (table("x", "X", id="approach.a"), SHARED, "script.toml: approach.x: another line"),
        (table("x", "X", say="{what}"), SHARED, "script.toml: approach.x.say: unknown placeholder"),
        (
            "# nothing",
            table("a", "{answer}"),
            "search/script.toml: approach.a: {answer} differs by problem",
        ),
    ],
)
def test_a_mistake_is_named_with_its_file_and_table(approach, own, shared, message):
    with pytest.raises(content.ContentError, match=message):
        approach(own, shared)
