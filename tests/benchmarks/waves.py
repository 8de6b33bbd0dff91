from functools import partial
from random import Random

import networkx as nx

from tests.benchmarks.measuring import Row, medians, peak_megabytes, timed
from wordladder_tui.problems.catalogue import load_problem


def grid(side, mix):
    random = Random(side)
    rows = [random.choices(mix, k=side) for _ in range(side)]
    rows[0][0] = rows[-1][-1] = mix[0]
    return {"grid": rows}


def courses(count, edges):
    random, pairs = Random(count), set()
    while len(pairs) < edges:
        pairs.add(tuple(sorted(random.sample(range(count), 2))))
    return {"numCourses": count, "prerequisites": [list(it) for it in pairs]}


def solve(problem, case):
    family = load_problem(problem).inputs
    return family.solve(family.from_case(case)).answer


def graph_of(case, wall, moves=((0, 1), (1, 0))):
    cells = {(r, c) for r, row in enumerate(case["grid"]) for c, it in enumerate(row) if it != wall}
    graph = nx.Graph()
    graph.add_nodes_from(cells)
    graph.add_edges_from(
        ((r, c), (r + a, c + b)) for r, c in cells for a, b in moves if (r + a, c + b) in cells
    )
    return graph


def their_path(case):
    graph, last = graph_of(case, 1, [(0, 1), (1, -1), (1, 0), (1, 1)]), len(case["grid"]) - 1
    return nx.shortest_path_length(graph, (0, 0), (last, last)) + 1


def their_oranges(case):
    graph = graph_of(case, 0)
    layers = list(nx.bfs_layers(graph, [(r, c) for r, c in graph if case["grid"][r][c] == 2]))
    return len(layers) - 1 if sum(map(len, layers)) == len(graph) else -1


def their_islands(case):
    return nx.number_connected_components(graph_of(case, "0"))


def their_order(case):
    graph = nx.DiGraph()
    graph.add_nodes_from(range(case["numCourses"]))
    graph.add_edges_from((first, then) for then, first in case["prerequisites"])
    return list(nx.topological_sort(graph))


def rows():
    for name, problem, case, theirs in [
        ("300x300 path", "shortest-path-in-binary-matrix", grid(300, [0, 0, 0, 0, 1]), their_path),
        (
            "300x300 oranges",
            "rotting-oranges",
            grid(300, [2, *[1] * 400, *[0] * 100]),
            their_oranges,
        ),
        ("300x300 islands, half land", "number-of-islands", grid(300, "10"), their_islands),
        ("300x300 islands, all land", "number-of-islands", grid(300, "1"), their_islands),
        ("2,000 courses", "course-schedule-ii", courses(2000, 20_000), their_order),
    ]:
        runs = [partial(timed, solve, problem, case), partial(timed, theirs, case)]
        yield Row(f"{name} / networkx", *medians(runs, 7), 1 / 3)
    for name, problem, cases in [
        ("cells", "number-of-islands", [grid(300, "10"), grid(95, "10")]),
        ("edges", "course-schedule-ii", [courses(20_000, 200_000), courses(2000, 20_000)]),
    ]:
        runs = [partial(solve, problem, it) for it in cases]
        yield Row(
            f"ten times the {name}: time", *medians([partial(timed, it) for it in runs], 7), 15
        )
        yield Row(f"ten times the {name}: memory", *map(peak_megabytes, runs), 12, "MB")
