"""Against networkx, and against the listed Python."""

import json
from collections import deque
from itertools import pairwise, product
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.catalogue import GRIDS_AND_ORDERS, each_of
from wordladder_tui.lesson.replay import Zoom
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.listings import reference
from wordladder_tui.problems.puzzle import Difficulty
from wordladder_tui.search.grid.random_grids import teaching_grid
from wordladder_tui.search.grid.rules import Islands

NEW_KINDS = each_of(GRIDS_AND_ORDERS)


def grids(cells):
    def of_width(width):
        return st.lists(
            st.lists(st.sampled_from(cells), min_size=width, max_size=width), min_size=1, max_size=6
        )

    return st.integers(1, 6).flatmap(of_width)


def solved(problem, **case):
    family = load_problem(problem).inputs
    puzzle = family.read_case(json.dumps(case)).puzzle
    return json.loads("".join(family.as_json(puzzle, None, False)))


def graph_of(grid, kinds, *, diagonal=False):
    graph = nx.grid_2d_graph(len(grid), len(grid[0]))
    for (row, column), side in product(list(graph), (-1, 1) if diagonal else ()):
        if (row + 1, column + side) in graph:
            graph.add_edge((row, column), (row + 1, column + side))
    return graph.subgraph(it for it in graph if grid[it[0]][it[1]] in kinds)


@given(grids([0, 0, 1]))
def test_the_shortest_path(grid):
    graph, ends = graph_of(grid, [0], diagonal=True), [(0, 0), (len(grid) - 1, len(grid[0]) - 1)]
    found = solved("shortest-path-in-binary-matrix", grid=grid)
    if not (all(it in graph for it in ends) and nx.has_path(graph, *ends)):
        assert (found["answer"], found["path"], found["path_count"]) == (-1, [], 0)
        return
    paths = list(nx.all_shortest_paths(graph, *ends))
    assert (found["answer"], found["path_count"]) == (len(paths[0]), len(paths))
    assert [*map(tuple, found["path"])] in paths


@given(grids([0, 1, 1, 2]))
def test_the_oranges(grid):
    graph = graph_of(grid, [1, 2])
    rotten = {(row, column) for row, column in graph if grid[row][column] == 2}
    minutes = nx.multi_source_dijkstra_path_length(graph, rotten) if rotten else {}
    expected = max(minutes.values(), default=0) if len(minutes) == len(graph) else -1
    assert solved("rotting-oranges", grid=grid)["answer"] == expected


@given(grids(["0", "1"]))
def test_the_islands(grid):
    answer = nx.number_connected_components(graph_of(grid, ["1"]))
    nothing = {"path": None, "path_count": None, "reason": None}
    assert solved("number-of-islands", grid=grid) == {"answer": answer} | nothing


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=8))
def test_the_courses(pairs):
    graph = nx.DiGraph((first, then) for then, first in pairs)
    order = solved("course-schedule-ii", numCourses=7, prerequisites=pairs)["answer"]
    if nx.is_directed_acyclic_graph(graph):
        assert sorted(order) == [*range(7)]
        assert all(order.index(first) < order.index(then) for then, first in pairs)
    else:
        puzzle = load_problem("course-schedule-ii").puzzle(
            {"numCourses": 7, "prerequisites": pairs}
        )
        assert order == []
        assert all(graph.has_edge(*it) for it in pairwise(puzzle.cycle + puzzle.cycle[:1]))


@given(st.lists(st.text("abc", min_size=1, max_size=3), min_size=1, max_size=4))
def test_the_alien_order(words):
    def sorts(alphabet):
        return words == sorted(words, key=lambda word: [*map(alphabet.index, word)])

    order = solved("alien-dictionary", words=words)["answer"]
    assert bool(order) == any(map(sorts, ["abc", "acb", "bac", "bca", "cab", "cba"]))
    assert not order or (sorts(order) and sorted(order) == sorted({*"".join(words)}))


@NEW_KINDS
def test_the_replay_takes_nodes_as_the_listed_code_does(problem):
    taken = []

    class Watched(deque):
        def popleft(self):
            taken.append(str(self[0]).replace(" ", ""))
            return super().popleft()

    namespace = {}
    exec(reference(problem, code_language("python")).code, namespace)
    namespace["deque"] = Watched
    fresh = (problem.inputs.random_puzzle(*it) for it in product(Difficulty, range(4)))
    for puzzle in [*problem.puzzles, *fresh]:
        taken.clear()
        answer = getattr(namespace["Solution"](), problem.signature.function.name)(
            *puzzle.as_case().values()
        )
        first = problem.inputs.first_frame(puzzle)
        currents = (first.at_step(it).current for it in range(first.steps))
        assert problem.inputs.names(first, [it for it in currents if it is not None]) == taken
        assert answer == problem.inputs.solve(puzzle).answer


@NEW_KINDS
def test_every_step_has_a_sentence_and_a_lit_line(problem):
    family = problem.inputs
    listings = [reference(problem, code_language(it)) for it in ("python", "go", "java")]
    for puzzle, zoom in product(problem.puzzles, [Zoom.LEVEL, Zoom.NODE]):
        first = family.first_frame(puzzle).zoomed(zoom)
        for frame in map(first.at_step, range(first.steps)):
            assert len(family.sentence(frame).en.split()) <= 24
            assert all(it.lines_marked(family.marks(frame)) for it in listings)


@pytest.mark.parametrize(
    ("problem", "typed", "faults"),
    [
        ("rotting-oranges", "(0,1) (1, 0); 1 3，２，２", {}),
        ("rotting-oranges", "01 10 13 22", {}),
        (
            "rotting-oranges",
            "0,1 1,0 1,3 0,0 1,1 0,2",
            {"missed": ["(2,2)"], "visited": ["(0,0)"], "blocked": ["(1,1)"], "too_far": ["(0,2)"]},
        ),
        ("course-schedule-ii", "4 and 2", {}),
        ("course-schedule-ii", "2 3 9", {"missed": ["4"], "waiting": ["3"], "unlisted": ["9"]}),
        ("alien-dictionary", "T", {}),
    ],
)
def test_a_prediction_is_told_its_faults(problem, typed, faults):
    problem = load_problem(problem)
    frame = problem.inputs.first_frame(problem.puzzles[0]).zoomed(Zoom.LEVEL)
    assert problem.inputs.question(frame).faults_in(typed) == faults


def test_a_rule_that_allows_no_teaching_grid_still_gets_a_grid():
    class AllWater(Islands):
        mix = "0"

    assert teaching_grid(AllWater, Difficulty.EASY, Random(0)).rows == ("0000",) * 3
