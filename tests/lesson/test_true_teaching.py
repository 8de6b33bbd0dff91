"""What the content teaches is true, and a learner who says something true is not corrected."""

import re
import tomllib

import pytest

from tests.catalogue import SEARCHES, each_of
from tests.lesson.test_content import phrases
from tests.meaning.test_check import ruling
from tests.practice.test_listening import rubric
from wordladder_tui.base import content
from wordladder_tui.lesson.script import line_named, script_of
from wordladder_tui.listening.rubric_files import rubric_file
from wordladder_tui.mock.requests import definition_asked
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.search.ladder.solver import level_sets_of, solve_puzzle

LADDER, LADDERS, GENES, LOCK = "word-ladder", "word-ladder-ii", "gene-mutation", "open-the-lock"
MATRIX, ORANGES, ISLANDS = "shortest-path-in-binary-matrix", "rotting-oranges", "number-of-islands"
COURSES, ALIEN = "course-schedule-ii", "alien-dictionary"
TAUGHT = ("script", "hints", "topics", "listening", "narration", "mistakes", "shared", "graphs")
SECOND_TERMS = r"(?<!{)(queue|parent)|backtracking|(?<!call )stack(?! overflow)|死路|報錯|最壞|入度"


def script(problem):
    return script_of(load_problem(problem), code_language("python"))


def line(problem, name):
    return line_named(script(problem), name)


@each_of(SEARCHES)
@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("opening.seen", "I've seen the same problem."),
        ("opening.seen", "Just so you know, I have never seen a similar problem before."),
        ("closing.team", "What did your team work on last year?"),
        ("closing.role", "What would the first year look like for someone in this role?"),
        ("stuck.carry-on", "Okay, I see it now. Let me rewrite the code."),
        ("stuck.example", "Let's try the second example."),
    ],
)
def test_only_the_learner_knows_about_the_learner(problem, name, said):
    assert not line(problem.id, name).claim.wrong
    assert ruling(name, said, problem.id).outcome != "wrong"


@pytest.mark.parametrize("problem", [LADDER, LADDERS, GENES, LOCK, MATRIX, ORANGES])
def test_dijkstra_allows_a_cost_of_zero(problem):
    said = "Then I'd switch to Dijkstra with a min-heap, assuming the costs are {}."
    assert "non-negative" in line(problem, "follow-up.weighted").text.en
    for costs in ("non-negative", "nonnegative", "not negative", "positive"):
        assert ruling("follow-up.weighted", said.format(costs), problem).outcome == "right"
    assert ruling("follow-up.weighted", said.format("negative"), problem).outcome != "right"
    listen = rubric(problem, "follow-up").listen
    assert not listen("Dijkstra works with non-negative weights.").wrong
    assert listen("Dijkstra works even with negative weights.").wrong


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("complexity.time", "The time is O of ten to the L times L squared."),
        ("complexity.time", "The time complexity is O(10^L * L^2)."),
        ("complexity.time", "The time complexity is O(L^2 * 10^L)."),
        ("complexity.space", "The space is O(10^L * L)."),
        ("wrap-up.complexity", "It takes O(10^L * L^2) time and O(10^L * L) space."),
    ],
)
def test_the_locks_n_may_be_spelled_out(name, said):
    assert ruling(name, said, LOCK).outcome == "right"


def test_the_locks_lines_agree_with_its_levels():
    farthest = load_problem(LOCK).puzzle({"begin": "0000", "end": "5555", "words": []})
    sizes = [len(it.found) for it in level_sets_of(farthest, "substitution")]
    assert (sizes[:5], sum(sizes), sizes.index(max(sizes))) == ([1, 8, 32, 88, 192], 10_000, 10)
    why, saving = (line(LOCK, f"follow-up.both-ends-{it}").text for it in ("why", "saving"))
    assert "growing for ten turns" in why.en
    assert f"{max(sizes):,}" in saving.en
    assert f"{max(sizes):,}" in saving.zh
    assert ruling("follow-up.both-ends-why", "The levels grow exponentially.", LOCK)[0] != "right"


@pytest.mark.parametrize(
    ("problem", "node"), [(ISLANDS, "land cell"), (ORANGES, "orange"), (MATRIX, "open cell")]
)
def test_a_node_is_a_cell_that_can_be_entered(problem, node):
    texts = [
        line(problem, it).text for it in ("approach.graph", "stuck.nodes", "cheat-sheet.graph")
    ]
    for text in (*texts, rubric_file(load_problem(problem)).point("approach.graph").help):
        assert node in text.en.lower()
    said = f"Each {node} is a node, connected to its neighbors."
    assert ruling("approach.graph", said, problem).outcome != "wrong"


def test_a_cycle_is_not_all_that_rules_out_an_alphabet():
    said = [entry.correction.en for entry in rubric_file(load_problem(ALIEN)).wrong.values()]
    assert not [it for it in said if "only a cycle" in it.lower()]
    assert "words contradict" not in line(ALIEN, "edge-cases.cycle").text.en


@pytest.mark.parametrize("problem", [LADDER, LADDERS, GENES, LOCK])
def test_the_case_against_leaving_out_the_visited_set_would_never_end(problem):
    written = rubric_file(load_problem(problem))
    puzzle = load_problem(problem).puzzle(written.cases[written.wrong["no-visited"].case].input)
    reached = {node for level in level_sets_of(puzzle, "substitution") for node in level.found}
    assert solve_puzzle(puzzle).obstacle == "unreachable"
    assert len(reached - {puzzle.begin}) >= 2


@pytest.mark.parametrize(
    ("problem", "name", "said"),
    [
        (LADDER, "clarify.result", "Do you want the path itself, or the length of the path?"),
        (LADDER, "stuck.level", "The level of a word is the length of the path to it."),
        (LADDER, "restate.result", "We return the number of moves plus one, or zero."),
        (LADDER, "follow-up.both-ends-stop", "I stop at the level where one node is in both."),
        (LADDERS, "changes.all", "We need the paths, as the length of the path is not enough."),
        (LADDERS, "follow-up.erase", "Another word on the previous level may be its parent."),
        (LOCK, "code.early", "I check both ends, and if either is blocked I return -1."),
        (MATRIX, "restate.result", "We return the length of the shortest path, or -1."),
        (MATRIX, "follow-up.table", "DP only handles down or right, but we may go up or left."),
        (ORANGES, "restate.result", "Return the minutes until the number of fresh oranges is 0."),
        (ORANGES, "code.next", "After every orange in this level, I increment the minutes."),
        (ISLANDS, "restate.move", "Land connects up, down, left and right. Diagonals don't."),
        (ISLANDS, "code.level", "For each island, I keep going until the queue is empty."),
        (ISLANDS, "complexity.time", "The time is O(m·n), and the space is O(m·n)."),
        (COURSES, "complexity.time", "The time is O(V + E), and the space is O(V + E)."),
        (COURSES, "follow-up.unique", "If the queue ever has two nodes, the order is not unique."),
        (ALIEN, "complexity.time", "The time is O(N·L), where N is the number of words."),
    ],
)
def test_a_true_sentence_is_not_called_wrong(problem, name, said):
    assert ruling(name, said, problem).outcome != "wrong"


def test_the_number_of_paths_is_still_not_a_length():
    said = "We return the number of shortest paths, or -1 if there's none."
    assert ruling("restate.result", said, MATRIX).outcome != "right"


@pytest.mark.parametrize(
    ("problem", "stage", "said"),
    [
        (LADDER, "approach", "I'll use Dijkstra."),
        (LADDER, "follow-up", "Dijkstra only works with positive weights."),
        (LADDER, "complexity", "The time is O(N^2 * L)."),
        (LADDERS, "complexity", "The space is exponential."),
        (GENES, "complexity", "The time is O(N)."),
        (GENES, "complexity", "The time is O(N^2 * L)."),
        (LOCK, "restate", "On a wheel, 0 and 9 are neighbors."),
        (LOCK, "follow-up", "With ten thousand booleans, an array lookup is constant."),
        (LOCK, "follow-up", "Bidirectional BFS saves about half the work."),
        (MATRIX, "complexity", "It is O(n^2 log n)."),
        (ORANGES, "complexity", "The time is O(k times m times n)."),
        (COURSES, "complexity", "The time is O(V^2)."),
        (COURSES, "complexity", "The time is O(V * E)."),
        (ALIEN, "complexity", "The time is O(C log C)."),
    ],
)
def test_a_true_claim_or_a_looser_bound_is_not_challenged(problem, stage, said):
    assert not rubric(problem, stage).listen(said).wrong


def test_a_queue_can_outgrow_the_shorter_side_of_the_grid():
    assert not rubric(ORANGES, "complexity").listen("The space is O(min(m, n)).").covered


@pytest.mark.parametrize("word", ["adjacent", "level"])
def test_an_order_is_not_explained_in_moves(word):
    asked = f"What does {word} mean?"
    assert "move" in definition_asked(asked, load_problem(LADDER)).en
    assert "move" not in definition_asked(asked, load_problem(ALIEN)).en


def test_the_chinese_has_one_term_for_one_thing():
    files = [it for it in content.ROOT.rglob("*.toml") if it.stem in TAUGHT]
    tables = [tomllib.loads(it.read_text("utf-8")) for it in files]
    assert [it["zh"] for it in phrases(tables) if re.search(SECOND_TERMS, it["zh"])] == []
