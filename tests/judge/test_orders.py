"""The judge and the tracer on the two problems that want an order."""

from collections import defaultdict
from itertools import pairwise

import networkx as nx
import pytest

from tests.catalogue import passes_suite, referee
from tests.judge.samples import edited_reference, samples
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.search.diagnosis import FEWEST_PROBES
from wordladder_tui.search.suite import spec_of
from wordladder_tui.tracing.tracer import trace

COURSES, ALIEN = PROBLEMS = "course-schedule-ii", "alien-dictionary"
SAMPLES = {it.id: it.values[0] for it in samples("orders.toml")}


def code_of(sample):
    code = SAMPLES[sample["of"]]["code"] if "of" in sample else sample["code"]
    for old, new in sample.get("changes", ()):
        assert old in code, old
        code = code.replace(old, new, 1)
    return code


@pytest.mark.parametrize("key", [key for key, it in SAMPLES.items() if "name" not in it])
@pytest.mark.one_in(3)
def test_any_right_method_is_accepted(judge_for, key):
    sample = SAMPLES[key]
    report = judge_for(sample["language"], sample["problem"]).submit(sample["code"])
    assert report.verdict == "accepted", report.output


@pytest.mark.parametrize("key", [key for key, it in SAMPLES.items() if "name" in it])
@pytest.mark.one_in(3)
def test_a_mistake_is_shrunk_and_named_only_when_certain(judge_for, key):
    sample = SAMPLES[key]
    report = judge_for(sample["language"], sample["problem"]).submit(code_of(sample))
    assert (report.diagnosis.id if report.diagnosis else "") == sample["name"]
    if not sample["name"].startswith("slow"):
        assert report.verdict == "wrong_answer"
        assert report.note
        assert report.failure.case.puzzle.size <= sample.get("size", 7)


def test_every_mistake_has_a_sample():
    named = {it.get("name") for it in SAMPLES.values()}
    assert {name for it in PROBLEMS for name in spec_of(load_problem(it)).mistakes} <= named


@pytest.mark.parametrize(
    ("example", "answer", "said"),
    [
        (0, [4, 2, 3, 0, 1], None),
        (0, [2, 0, 3, 4, 1], "4 must come before 3"),
        (0, [2, 4, 0, 3], "1 is missing"),
        (0, [2, 4, 0, 3, 3], "3 appears more than once"),
        (0, [2, 4, 0, 3, True], "true is a boolean"),
        (0, [], "An order exists"),
        (0, "24031", "the problem wants a list"),
        (1, [0], "1 → 2 → 3 → 1"),
    ],
)
def test_a_wrong_order_is_told_its_rule(example, answer, said):
    judging = referee(COURSES)
    case = judging.suite()[example]
    answer, misfit = judging.read_answer(case, answer)
    flaw = misfit or judging.flaw(case, answer)
    assert said in flaw.note.en if said else flaw is None


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_suite_agrees_with_networkx_and_reaches_the_limits(problem):
    suite = referee(problem).suite()
    for case in suite:
        given = case.puzzle.as_case()
        if problem == COURSES:
            graph = nx.DiGraph(it[::-1] for it in map(tuple, given["prerequisites"]))
            graph.add_nodes_from(range(given["numCourses"]))
        else:
            graph = nx.empty_graph({*"".join(given["words"])}, nx.DiGraph)
            for a, b in pairwise(given["words"]):
                edges = [(x, y) for x, y in zip(a, b, strict=False) if x != y]
                graph.add_edges_from(edges[:1] or [("!", "!")] * (len(a) > len(b)))
        order = [*nx.topological_sort(graph)] if nx.is_directed_acyclic_graph(graph) else []
        assert referee(problem).is_right(case, order if problem == COURSES else "".join(order))
    assert len(referee(problem).probes()) > 3 * FEWEST_PROBES
    assert max(len(case.puzzle.as_json()) for case in suite) > (
        200_000 if problem == COURSES else 10_000
    )


LOOP, FREE, LENGTH = "while queue:", "if indegree[later] == 0:", "len(first) > len(second)"
EITHER = [
    (LOOP, "if queue:"),
    (LOOP, "while 0 < len(queue) < 20:"),
    (LOOP, "while queue and len(order) < 25:"),
    (FREE, "if indegree[later] <= 1 and later not in order and later not in queue:"),
    ("queue.append(later)", "queue.append(later); break"),
    ("indegree[later] -= 1", "indegree[later] -= 2"),
    ("order.append(", "order.insert(0, "),
]
MUTANTS = {
    COURSES: [
        *EITHER,
        *[("in prerequisites", f"in prerequisites[{it}]") for it in ("1:", ":-1", ":5000")],
        *[("graph[course]:", f"graph[course][{it}]:") for it in (":1", "1:", ":1000")],
        *[("course in range(", f"course in range({it}") for it in ("1, ", "-1 + ")],
        ("queue.append(course)", "queue.append(course); break"),
        ("indegree[course] += 1", "indegree[course] = 1"),
        ("indegree[course] += 1", "indegree[course] = (indegree[course] + 1) % 256"),
        ("graph[first].append(course)", "graph[first] = [course]"),
        (FREE, "if later and indegree[later] == 0:"),
        (LOOP, "while queue and len(order) < 1999:"),
        ("== numCourses", ">= numCourses - 2"),
        ("== numCourses", "== numCourses or len(order) > 100"),
        ("== numCourses", "== numCourses and prerequisites"),
        ("== numCourses", "== numCourses > len(prerequisites)"),
    ],
    ALIEN: [
        *EITHER,
        *[("for word in words", f"for word in words[{it}]") for it in ("1:", ":-1")],
        *[("for c in word}", f"for c in word[{it}]}}") for it in (":1", ":-1", ":30")],
        *[("words[1:]", f"words[1:{it}]") for it in (-1, 99)],
        *[("zip(first, second)", f"zip(first[{it}], second)") for it in (":-1", ":99")],
        *[(LENGTH, f"{LENGTH} {it}") for it in ("+ 1", "== 1", "< 50", "and len(words) == 2")],
        *[(LENGTH, it) for it in ("len(first) == len(second) + 1", "len(first) != len(second)")],
        *[("for c in graph if", f"for c in graph if c != '{it}' and") for it in "az"],
        ("zip(words, words[1:])", "zip(words[:1] * 100, words[1:])"),
        ("zip(words, words[1:])", "pairwise(dict.fromkeys(words))"),
        ("zip(words, words[1:])", "pairwise(sorted(words))"),
        ("if b not in graph[a]:", "if not graph[a]:"),
        ("if b not in graph[a]:", "if not indegree[b]:"),
        ("if b not in graph[a]:", "if b not in graph[a] and a not in graph[b]:"),
        ("< len(graph)", "< len(graph) - 2"),
        ("< len(graph)", "< len(graph) or len(words) == 1"),
        ('"".join(order)', '"".join(order) if len(words) > 1 else words[0]'),
    ],
}


def passes(problem, function):
    try:
        return passes_suite(problem, lambda puzzle: function(*puzzle.as_case().values()))
    except KeyError:
        return False


@pytest.mark.parametrize("problem", PROBLEMS)
def test_no_broken_reference_passes(problem):
    def survives(edits):
        namespace = {"pairwise": pairwise}
        exec(edited_reference("python", edits, problem), namespace)
        return passes(
            problem, getattr(namespace["Solution"](), load_problem(problem).signature.function.name)
        )

    assert survives([])
    assert [edit for edit in MUTANTS[problem] if survives([edit])] == []


def relaxed(graph, rounds):
    depth = defaultdict(int)
    for first, then in [*graph.edges] * rounds:
        depth[then] = max(depth[then], depth[first] + 1)
    return sorted(graph, key=depth.__getitem__)


def swapped(graph, rounds):
    order = [*graph]
    for edge in [*graph.edges] * rounds:
        early, late = sorted(map(order.index, edge))
        order[early], order[late] = edge
    return order


def by_distance(graph):
    starts = [node for node, count in graph.in_degree if not count]
    return [node for level in nx.bfs_layers(graph, starts) for node in level]


WRONG_SORTS = {
    "by in-degree": lambda it: sorted(it, key=it.in_degree),
    "by out-degree": lambda it: sorted(it, key=it.out_degree, reverse=True),
    "by both": lambda it: sorted(it, key=lambda node: it.in_degree[node] - it.out_degree[node]),
    "by distance": by_distance,
    "preorder": lambda it: [*nx.dfs_preorder_nodes(it)],
    "postorder": lambda it: [*nx.dfs_postorder_nodes(it)],
    "ten rounds of relaxing": lambda it: relaxed(it, 10),
    "three rounds of swapping": lambda it: swapped(it, 3),
}
WRONG_CYCLE_TESTS = {
    "no start": lambda it: all(count for _, count in it.in_degree),
    "no start or no end": lambda it: (
        all(dict(it.in_degree).values()) or all(dict(it.out_degree).values())
    ),
    "as many edges as nodes": lambda it: it.size() >= len(it),
    "undirected": lambda it: not nx.is_forest(it),
    "short cycles": lambda it: any(nx.simple_cycles(it, 5)),
}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_no_wrong_algorithm_passes(problem):
    def survives(sort, has_cycle):
        for case in referee(problem).suite():
            puzzle = case.puzzle
            graph = nx.empty_graph(puzzle.count, nx.DiGraph)
            graph.add_edges_from(puzzle.edges)
            order = [] if puzzle.is_impossible or has_cycle(graph) else sort(graph)
            if not referee(problem).is_right(case, puzzle.answer_from(order)):
                return False
        return True

    def is_cyclic(graph):
        return not nx.is_directed_acyclic_graph(graph)

    def postorder_reversed(graph):
        return [*nx.dfs_postorder_nodes(graph)][::-1]

    assert survives(postorder_reversed, is_cyclic)
    assert [name for name, it in WRONG_SORTS.items() if survives(it, is_cyclic)] == []
    assert [n for n, it in WRONG_CYCLE_TESTS.items() if survives(postorder_reversed, it)] == []


def taken(found):
    return (
        " ".join(str(it.node) for it in found.insight.search.taken) if found.insight.search else ""
    )


@pytest.mark.parametrize("language", [it.id for it in code_languages()])
@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.one_in(5)
def test_a_reference_takes_the_nodes_as_the_animation_does(judge_for, problem, language):
    judge = judge_for(language, problem)
    puzzle = judge.problem.puzzles[0]
    found = trace(judge, edited_reference(language, [], problem), puzzle)
    assert found.trial.got == puzzle.answer
    assert taken(found) == " ".join(map(puzzle.name, puzzle.order))
    depths = {
        node: depth for depth, level in enumerate(found.insight.right_levels) for node in level
    }
    assert {node: it.depth for node, it in found.insight.places.items()} == depths


@pytest.mark.parametrize("key", [key for key, it in SAMPLES.items() if "drawn" in it])
def test_a_queue_is_drawn_only_where_there_is_one(judge_for, key):
    sample = SAMPLES[key]
    judge = judge_for(sample["language"], sample["problem"])
    assert taken(trace(judge, sample["code"], judge.problem.puzzles[0])) == sample["drawn"]


def test_a_recursive_path_is_no_queue_even_if_it_holds_one_course_at_a_time(judge_for):
    judge = judge_for("python", COURSES)
    puzzle = judge.problem.puzzle({"numCourses": 3, "prerequisites": [[1, 0], [2, 0]]})
    assert trace(judge, SAMPLES["dfs-python"]["code"], puzzle).insight.search is None


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        ([("graph[course]:", "graph[course][1:]:")], "0 had no prerequisite left after 2"),
        ([(FREE, "if later not in order:"), ("popleft", "pop")], "3 was taken before one"),
        ([(FREE, "if True:")], "3 was taken a second time"),
        ([(LOOP, "while queue and len(order) < 4:")], "1 was queued, but never taken"),
        ([("return order", "return order[::-1]")], "No difference was seen in the search"),
    ],
)
def test_the_first_wrong_step_is_pointed_out(judge_for, edits, said):
    judge = judge_for("python", COURSES)
    found = trace(judge, edited_reference("python", edits, COURSES), judge.problem.puzzles[0])
    assert said in found.observation.text.en
