"""Mocks on grids and orders, in other words than the script's. The answers are model-written."""

import pytest

from tests.practice.mocks import PYTHON, go_to, reply
from tests.practice.test_listening import rubric
from wordladder_tui.lesson.script import line_named, script_of
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.listening.rubric_files import rubric_file
from wordladder_tui.meaning.check import check
from wordladder_tui.problems.catalogue import load_problem

MATRIX, ORANGES, ISLANDS = "shortest-path-in-binary-matrix", "rotting-oranges", "number-of-islands"
COURSES, ALIEN = "course-schedule-ii", "alien-dictionary"

GOOD = {
    MATRIX: {
        "restate": "I get a matrix of zeros and ones, and I can walk on zeros in all 8 directions."
        " I need the length of the shortest path between the corners, or -1.",
        "clarify": "Could the starting cell be an obstacle?",
        "approach": "Each open cell is a node with up to eight neighbors. All steps have the same"
        " cost, so BFS fits. It expands layer by layer, so the first time I reach the end is the"
        " shortest. I mark cells as seen when I push them.",
        "complexity": "Time is O(n^2), since I visit every cell once. Space is O(n^2) too.",
        "follow-up": "No, because the route can also go upward or to the left.",
        "wrap-up": "It's a BFS over the matrix in O(n^2). The same idea works for any shortest"
        " path in a maze.",
    },
    ORANGES: {
        "restate": "There's a grid of oranges. Each minute a rotten one infects the ones above,"
        " below, left and right. I return how many minutes until all are rotten, or minus one.",
        "clarify": "Could we start with several rotten oranges?",
        "approach": "I push all rotten oranges into a queue and do BFS. Each orange infects its"
        " fresh neighbors, and I set them to 2. One layer is one minute. I keep a counter of fresh"
        " oranges to check at the end.",
        "complexity": "Each cell is pushed only once, so time and space are both O(mn).",
        "follow-up": "That's slower, since we'd go over the same cells many times.",
        "wrap-up": "Multi-source BFS, in m times n. It works for any problem where something"
        " spreads from many places.",
    },
    ISLANDS: {
        "restate": "Given a matrix of land and water, I count the islands. Land connects"
        " horizontally or vertically.",
        "clarify": "Is land that touches diagonally the same island?",
        "approach": "I loop over the cells. When I see a 1, I increase the count and start a BFS"
        " that visits the neighboring land and flips it to 0.",
        "complexity": "The runtime is rows times columns, because I touch each cell once. The"
        " queue can take O(m*n) in the worst case.",
        "follow-up": "Same complexity, but the recursion can get too deep.",
        "wrap-up": "I flood fill every island, in O(mn). The same trick counts components in any"
        " graph.",
    },
    COURSES: {
        "restate": "I have n courses and their prerequisites, where a pair a, b means b goes"
        " before a. I output a valid ordering, or an empty array when there isn't one.",
        "clarify": "Might the dependencies be circular?",
        "approach": "I build a directed graph and do topological sorting. Courses with indegree 0"
        " go in a queue. After taking one, I decrease the indegree of its neighbors. If the result"
        " is shorter than n, there was a cycle.",
        "complexity": "O(V+E) for both, since every course and every edge is handled once.",
        "follow-up": "Sure, I'd do a post-order traversal and reverse it.",
        "wrap-up": "It's Kahn's algorithm, in V plus E. Package managers do the same thing.",
    },
    ALIEN: {
        "restate": "The words are sorted by some alien alphabet. I have to find the order of the"
        " letters, and give an empty string if it's contradictory.",
        "clarify": "What happens when a longer word is before its prefix?",
        "approach": "For neighboring words, the first mismatch gives an edge between two letters."
        " Then I topologically sort, from the letters with no incoming edges, and reduce the"
        " indegrees as I go. If letters remain, it's a cycle. I also check the prefix case.",
        "complexity": "It's linear in the total number of characters. Each letter is queued once."
        " Memory is constant, with only 26 letters.",
        "follow-up": "The other pairs follow by transitivity.",
        "wrap-up": "I derive the edges and do a topo sort, in O(C). It applies to any problem with"
        " dependencies.",
    },
}
OTHER_METHODS = [
    (
        ISLANDS,
        "I'll use DFS. For each unvisited land cell I add one to the count, and recursively mark"
        " its four neighbors.",
    ),
    (
        ISLANDS,
        "I'll use union-find. I only look right and down, and union each land cell with its"
        " neighbors. Then I count the roots.",
    ),
    (
        COURSES,
        "I'll use DFS on the graph, with an edge from each prerequisite. I push a course on a"
        " stack when it finishes, and reverse. If I hit a gray node, that's a cycle.",
    ),
    (
        ALIEN,
        "The first different letter of adjacent words gives an edge. I'll use DFS and reverse the"
        " postorder. A node that's on the current path means a cycle. A word before its prefix"
        " is invalid.",
    ),
]
WRONG = [
    (MATRIX, "restate", "four-directions", "I can move in four directions."),
    (MATRIX, "restate", "counts-moves", "We return the minimum number of steps."),
    (MATRIX, "restate", "no-answer-value", "If there is no path, I return 0."),
    (MATRIX, "approach", "dfs", "I'll use DFS from the corner."),
    (MATRIX, "approach", "table", "I will use dynamic programming."),
    (MATRIX, "approach", "first-level", "I start the distance at zero."),
    (MATRIX, "follow-up", "manhattan", "My heuristic is the Manhattan distance."),
    (ORANGES, "approach", "one-source", "I run a separate BFS for each rotten orange."),
    (ORANGES, "approach", "dfs", "I'd just use DFS."),
    (ORANGES, "restate", "nothing-fresh", "If there are no oranges, I return -1."),
    (ORANGES, "restate", "always-rots", "Every orange will eventually rot."),
    (ORANGES, "complexity", "too-fast", "The time is O(m + n)."),
    (ISLANDS, "restate", "diagonals", "Land is connected in eight directions."),
    (ISLANDS, "restate", "counts-cells", "I return the number of land cells."),
    (ISLANDS, "approach", "two-directions", "My BFS only needs to go right and down."),
    (ISLANDS, "approach", "no-bounds", "I don't need a bounds check."),
    (ISLANDS, "complexity", "no-space", "I mark in place, so the space is O(1)."),
    (ISLANDS, "complexity", "too-slow", "The time is exponential."),
    (COURSES, "restate", "reversed-pair", "The first course is the prerequisite."),
    (COURSES, "restate", "no-answer-value", "If there's a cycle, I return -1."),
    (COURSES, "approach", "plain-bfs", "A plain BFS is enough here."),
    (COURSES, "approach", "one-start", "I start from course 0."),
    (COURSES, "approach", "sort-by-degree", "I just sort the courses by in-degree."),
    (COURSES, "approach", "seen-is-cycle", "If I see a node twice, there is a cycle."),
    (COURSES, "approach", "always-possible", "There is always a valid order."),
    (COURSES, "complexity", "too-slow", "The time is factorial."),
    (ALIEN, "approach", "every-difference", "I add an edge for every position where they differ."),
    (ALIEN, "restate", "inside-a-word", "The letters in each word are sorted."),
    (ALIEN, "approach", "only-cycles", "The only way to fail is a cycle."),
    (MATRIX, "restate", "open-cells", "We can only walk on ones."),
    (MATRIX, "restate", "any-path", "I return how many paths there are."),
    (MATRIX, "approach", "start-open", "The start is always zero."),
    (MATRIX, "approach", "greedy", "I always go diagonal first."),
    (MATRIX, "approach", "no-visited", "I don't think we need a visited set."),
    (MATRIX, "complexity", "too-slow", "It is exponential because of the queue."),
    (MATRIX, "complexity", "too-fast", "BFS visits each cell once, so it's O(n)."),
    (ORANGES, "restate", "through-empty", "The rot can pass through empty cells."),
    (ORANGES, "restate", "diagonals", "It can also spread diagonally."),
    (ORANGES, "approach", "counts-oranges", "Every time I pop an orange, I add one minute."),
    (ORANGES, "approach", "always-rots", "When the queue is empty, all oranges are rotten."),
    (ISLANDS, "restate", "small-or-border", "An island must have at least two cells."),
    (ISLANDS, "restate", "swapped", "Zero is land and one is water."),
    (ISLANDS, "approach", "unmarks", "I unmark the cell when I come back."),
    (ISLANDS, "approach", "one-search", "One BFS will find all the islands."),
    (ISLANDS, "complexity", "no-space", "Space is O(1), even though I use recursion."),
    (COURSES, "restate", "reversed-pair", "The pair [a, b] means I must take a before b."),
    (COURSES, "restate", "wrong-result", "I return true if I can finish all courses."),
    (COURSES, "restate", "one-order", "There is only one valid order."),
    (COURSES, "approach", "undirected", "I build an undirected graph."),
    (COURSES, "approach", "preorder", "The DFS preorder is the topological order."),
    (COURSES, "approach", "wrong-seed", "I start with the highest in-degree."),
    (COURSES, "approach", "short-cycles", "For a cycle, I just check if two need each other."),
    (COURSES, "complexity", "too-fast", "The time is O(V)."),
    (COURSES, "complexity", "small-space", "I only use a queue so the space is O(1)."),
    (ALIEN, "approach", "first-letters", "I only look at the first letter of each word."),
    (ALIEN, "approach", "drops-isolated", "I only put letters that have edges in the graph."),
    (ALIEN, "approach", "only-cycles", "I don't need to handle the prefix case."),
    (ALIEN, "complexity", "too-fast", "There are only 26 letters, so the time is O(1)."),
]


def script(problem):
    return script_of(load_problem(problem), PYTHON)


@pytest.mark.parametrize("problem", GOOD)
def test_good_answers_are_heard_and_never_challenged(begin, problem):
    mock = begin(problem=problem)
    for stage, answer in GOOD[problem].items():
        sat = mock.record.stages[stage]
        said = "" if sat.closed else reply(go_to(mock, stage), answer)
        assert (sat.claims, sat.helped) == ({}, []), said
        assert sat.recognised or mock.record.told, said
        if stage == "follow-up":
            assert rubric(problem, stage).opening_follow_ups[0] in sat.recognised, said
        elif stage != "clarify":
            assert sat.closed, said


@pytest.mark.parametrize(("problem", "answer"), OTHER_METHODS)
def test_another_right_method_earns_agreement(begin, problem, answer):
    mock = go_to(begin(problem=problem), "approach")
    said = reply(mock, answer)
    assert (mock.record.stage, mock.record.stages["approach"].claims) == ("code", {}), said


def test_a_point_that_is_only_implied_is_neither_ticked_nor_asked_for(begin):
    mock = go_to(begin(problem=COURSES), "approach")
    plan = line_named(script(COURSES), "approach.plan").id
    reply(mock, "Let me think about it. Does that sound good?")
    assert mock.stage.pending == plan
    mock = go_to(begin(problem=COURSES), "approach")
    reply(mock, "I'll use Kahn's algorithm. Does that sound good?")
    assert plan not in mock.stage.recognised
    assert mock.stage.pending not in (None, plan)


@pytest.mark.parametrize(("problem", "stage", "claim", "answer"), WRONG)
def test_a_wrong_claim_is_challenged_and_can_be_taken_back(begin, problem, stage, claim, answer):
    mock = go_to(begin(problem=problem), stage)
    wrong = mock.interviewer.rubric.challenge(claim)
    assert wrong.questions[0].en in reply(mock, answer)
    reply(mock, wrong.correction.en)
    assert (claim in mock.stage.settled, mock.stage.helped) == (True, [])


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (MATRIX, "I start from cell (0, 0) with distance 1."),
        (MATRIX, "We want the path with the minimum number of steps, and return its length."),
        (ORANGES, "I queue the rotten oranges, and BFS pops rotten oranges one by one."),
        (ISLANDS, "Cells that are diagonal neighbors belong to different islands."),
        (ISLANDS, "In DFS I mark the cell visited when I pop it from the stack."),
        (COURSES, "I mark a node as visiting. If I hit a visiting node, there is a cycle."),
        (COURSES, "A DAG always has a valid order."),
        (ALIEN, "The letters in each word are not sorted."),
        (MATRIX, "I can go up, down, left, right, and also the four diagonals."),
        (MATRIX, "We don't need to track the path, only the distance."),
        (MATRIX, "If the start is blocked I return -1. Otherwise push (0, 0, 1)."),
        (ORANGES, "The rot cannot pass through empty cells."),
        (ORANGES, "Every time I finish popping one layer, I add one minute."),
        (ISLANDS, "One BFS clears one island, so I repeat until all islands are found."),
        (ISLANDS, "There's no need to visit water cells."),
        (COURSES, "Pair [a, b] means I must take b before a."),
        (COURSES, "When one of its prerequisites is done, its in-degree goes down by one."),
        (ALIEN, "If I get edges in both directions, that's a cycle."),
        (ALIEN, "A shorter prefix before the longer word is always fine."),
    ],
)
def test_a_true_statement_that_sounds_like_a_mistake_is_let_be(problem, said):
    for stage in ("restate", "approach"):
        assert Rubric(load_problem(problem), script(problem), stage).listen(said).wrong == {}


@pytest.mark.parametrize(
    ("problem", "said"),
    [
        (MATRIX, "Trying all paths would be exponential, but BFS is O(n^2)."),
        (MATRIX, "It's O(N) where N is the number of cells, for time and space."),
        (ISLANDS, "Marking is O(1) space, but the call stack can be m times n."),
        (COURSES, "It's O(V + E), and E can be n squared in the worst case."),
        (COURSES, "In-degrees take O(V) space and the adjacency list takes O(E)."),
        (ALIEN, "The graph part's time is O(1), and reading the words is O(C)."),
    ],
)
def test_a_right_cost_is_let_be_beside_another_cost(problem, said):
    assert Rubric(load_problem(problem), script(problem), "complexity").listen(said).wrong == {}


@pytest.mark.parametrize("problem", GOOD)
def test_the_script_makes_its_own_points_and_no_wrong_claim(problem):
    for stage in (
        "restate",
        "approach",
        "code",
        "edge-cases",
        "complexity",
        "follow-up",
        "wrap-up",
    ):
        rubric = Rubric(load_problem(problem), script(problem), stage)
        for line in (it.line for it in rubric.expectations):
            heard = rubric.listen(line.text.en, line.id)
            assert (line.id in heard.covered, heard.wrong) == (True, {}), line.name


@pytest.mark.parametrize("problem", GOOD)
def test_every_opening_follow_up_is_in_the_script(problem):
    assert len(rubric(problem, "follow-up").opening_follow_ups) == len(
        rubric_file(load_problem(problem)).follow_ups
    )


@pytest.mark.parametrize(
    ("problem", "name", "right", "near_miss"),
    [
        (MATRIX, "restate.move", "I can go in all 8 directions.", "We can move in 4 directions."),
        (ISLANDS, "complexity.time", "The runtime is O(mn).", "The runtime is O(m + n)."),
        (
            ISLANDS,
            "restate.inputs",
            "In the matrix, 1 means land and 0 means water.",
            "We have a grid, where zero is land and one is water.",
        ),
        (ORANGES, "approach.minutes", "One layer is a minute.", "Each level is two minutes."),
        (COURSES, "complexity.time", "It takes O(V+E) time.", "It takes O(V·E) time."),
        (
            COURSES,
            "approach.queue",
            "All nodes with indegree 0 go into the queue first.",
            "I'll start the queue with every node whose in-degree is one.",
        ),
        (
            COURSES,
            "restate.rule",
            "The second course comes before the first one.",
            "In each pair, the first course has to come before the second.",
        ),
        (
            ALIEN,
            "approach.compare",
            "I compare adjacent words and look for the first difference.",
            "I'll compare each word with the next one, and find the last letter that differs.",
        ),
    ],
)
def test_the_meaning_check_tells_a_paraphrase_from_a_near_miss(problem, name, right, near_miss):
    claim = line_named(script(problem), name).claim
    assert check(claim, right).outcome == "right"
    assert check(claim, near_miss).outcome != "right"
