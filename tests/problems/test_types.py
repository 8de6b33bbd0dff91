"""Every type makes the round trip in every language."""

import json
import re
from random import Random

import pytest

from wordladder_tui.problems.languages import code_language, code_languages
from wordladder_tui.problems.listings import starter
from wordladder_tui.problems.problem import FORMAT, Example, ProblemFile
from wordladder_tui.problems.signature import parse_signature
from wordladder_tui.problems.types import item_type
from wordladder_tui.store.own_problems import add_problem

every_language = pytest.mark.parametrize("language", code_languages(), ids=lambda each: each.id)
TYPES = [
    *("int", "long", "double", "bool", "char", "string", "ListNode", "TreeNode"),
    *("int[]", "long[]", "double[]", "bool[]", "char[][]", "string[]", "int[][][]", "ListNode[]"),
    *("List<int>", "List<bool>", "List<List<string>>", "List<TreeNode>"),
]
AWKWARD = " \"'\\/[],:{}\t\né中😀\u2028"


def any_value(kind, random):
    if item := item_type(kind):
        return [any_value(item, random) for _ in range(random.randrange(4))]
    if kind == "TreeNode":
        values, places = [], 1
        while len(values) < min(places, 9):
            values.append(any_value("int", random) if random.random() < 0.7 else None)
            places += 2 * (values[-1] is not None)
        while values and values[-1] is None:
            values.pop()
        return values
    return {
        "int": lambda: random.choice([0, -(2**31), 2**31 - 1, random.randint(-99, 99)]),
        "long": lambda: random.choice([3_000_000_000, -(2**53) + 1, 7]),
        "double": lambda: random.choice([2.5, 3.0, -1e-7, random.uniform(-1e15, 1e15)]),
        "bool": lambda: random.random() < 0.5,
        "char": lambda: random.choice(AWKWARD[:11] + "a0"),
        "string": lambda: "".join(random.choices(AWKWARD + "ab", k=random.randrange(8))),
        "ListNode": lambda: any_value("int[]", random),
    }[kind]()


def problem_with(signature, pairs):
    examples = tuple(Example(given, json.dumps(answer)) for given, answer in pairs)
    return add_problem(
        ProblemFile(FORMAT, "echo", "echo", signature, tolerance=0, examples=examples)
    )


def with_body(problem, language, body):
    code = starter(problem.signature, language, ["BODY"]).code
    return re.sub(r"(#|//) BODY", lambda _: body, code)


@every_language
def test_each_type_comes_back_as_it_went_in(judge_for, language):
    """One class, with a method for each type, so that each language builds once."""
    random = Random(language.id)
    methods = [f"echo{number}(value: {kind}) -> {kind}" for number, kind in enumerate(TYPES)]
    pairs = []
    for _ in range(25):
        values = [any_value(kind, random) for kind in TYPES]
        names = ["Echo", *(f"echo{number}" for number in range(len(TYPES)))]
        given = {"operations": names, "arguments": [[], *([value] for value in values)]}
        pairs.append((json.dumps(given), [None, *values]))
    problem = problem_with("\n".join(["Echo()", *methods]), pairs)
    code = starter(problem.signature, language, []).code
    ending = "" if language.id in ("python", "go") else ";"
    code = re.sub(r"(?mi)^(.*echo\d+.*[:{]\n)(\s*).*", rf"\1\2return value{ending}", code)
    report = judge_for(language.id, problem.id).submit(code)
    assert (report.verdict, report.passed) == ("passed_examples", 25), (report.note, report.output)


@every_language
@pytest.mark.one_in(2)
def test_a_node_is_found_in_its_tree_and_comes_back_as_its_value(judge_for, language):
    signature = "pick(root: TreeNode, p: TreeNode in root) -> TreeNode in root"
    problem = problem_with(signature, [("root = [1,null,2,3], p = 3", 3)])
    code = with_body(problem, language, "return p" + ";" * (language.id not in ("python", "go")))
    code = re.sub(r"(return p;?)\n.*return .*", r"\1", code)
    assert judge_for(language.id, problem.id).submit(code).verdict == "passed_examples"


@every_language
@pytest.mark.one_in(2)
def test_a_list_with_a_cycle_is_a_wrong_answer(judge_for, language):
    problem = problem_with("loop(head: ListNode) -> ListNode", [("head = [1,2]", [1, 2])])
    link = {"cpp": "head->next", "go": "head.Next"}.get(language.id, "head.next")
    code = re.sub(
        r"(return head;)\n.*return .*",
        r"\1",
        with_body(problem, language, f"{link} = head; return head;"),
    )
    report = judge_for(language.id, problem.id).submit(code)
    assert (report.verdict, "cycle" in report.note.en) == ("wrong_answer", True)


def test_a_signature_is_written_back_as_it_was_read():
    for kind in TYPES:
        written = f"echo(value: {kind}) -> {kind}"
        assert str(parse_signature(written)) == written
    assert (
        "List<List<String>>"
        in starter(parse_signature(f"f(a: {TYPES[-2]}) -> a"), code_language("java"), []).code
    )
