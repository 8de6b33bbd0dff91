import pytest

from tests.catalogue import GRIDS_AND_ORDERS, each_of
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.strings import explain
from wordladder_tui.problems import arguments
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.own_case import as_typed, puzzle_from

GRID, COURSES, ALIEN = "number-of-islands", "course-schedule-ii", "alien-dictionary"
CLEAN = {
    GRID: {"grid": [["1", "0"], ["0", "1"]]},
    COURSES: {"numCourses": 3, "prerequisites": [[1, 0], [2, 1]]},
    ALIEN: {"words": ["ab", "ba"]},
}


def read(problem, text):
    return load_problem(problem).inputs.read_case(text).puzzle.as_case()


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (GRID, '{"grid": [["1","0"],["0","1"]]}'),
        (GRID, "Input: Grid = [\r\n  ['1','0'],\r\n  ['0','1'],\r\n]\r\nOutput: 2"),
        (GRID, "```json\n[[1,0],[0,1]]\n```"),
        (GRID, '["10", "01"]'),
        (GRID, "My map\n\n1;0\n\n0;1\n"),
        (GRID, "# two islands\n１\t０\n０\t１"),
        (GRID, "10\r01"),
        (GRID, "[1,0]\n[0,1]"),
        (COURSES, "Input: numCourses = 3, prerequisites = [[1,0],[2,1]]\nOutput: [0,1,2]"),
        (COURSES, '{"prerequisites": [[1,0],[2,1]], "num_courses": "3"}'),
        (COURSES, "3\n[[1,0],[2,1]]"),
        (COURSES, "3\n1 0\n2 1"),
        (COURSES, "numCourses = 3\nprerequisites = [(1, 0), (2, 1)]"),
        (ALIEN, 'words = ["ab","ba"]'),
        (ALIEN, "AB\r\nba\r\n"),
        (ALIEN, "My words:\nab, ba"),
        (ALIEN, "My words\nab\nba"),
    ],
)
def test_a_case_as_people_write_it(problem, text):
    assert read(problem, text) == CLEAN[problem]


@pytest.mark.parametrize(
    ("problem", "text", "said"),
    [
        (GRID, "[[1,0],[0,1],[1]]", "grid[2] has length 1, but grid[0] has length 2"),
        (GRID, "[[1,0],[0,7]]", 'grid[1][1] is "7"'),
        (GRID, "[[1,10],[0,1]]", 'grid[0][1] is "10"'),
        (GRID, "[[1,0],[0,true]]", 'grid[1][1] is "true"'),
        (GRID, "NaN,1\n0,1", 'grid[0][0] is "NaN"'),
        (GRID, "0 # 1\n0 # 1", 'grid[0][1] is "#"'),
        (GRID, "[[1,0],[0,1]", "not closed"),
        (GRID, "[[[1]]]", "nested too deeply"),
        (GRID, "[[]]", "no cells"),
        (GRID, '{"map": [[1]]}', "has no grid"),
        (GRID, "grid = [[1]]\ngrid = [[0]]", "one case at a time"),
        (GRID, "[[1]]\n[[0]]", "one case at a time"),
        (
            COURSES,
            "2\n[[1,0],[2,0]]",
            "prerequisites[1] names course 2, but the courses are 0 to 1",
        ),
        (COURSES, "2\n[[1,0,1]]", "prerequisites[0] is [1, 0, 1]"),
        (COURSES, "numCourses = 2.5, prerequisites = []", "whole number"),
        (COURSES, "numCourses = 2", "has no prerequisites"),
        (COURSES, "2000000\n[]", "over the limit"),
        (ALIEN, '["ab", "b3"]', 'words[1] is "b3"'),
    ],
)
def test_a_fault_is_named_with_its_place(problem, text, said):
    with pytest.raises(InputError) as refusal:
        read(problem, text)
    assert said in explain(refusal.value).en


@pytest.mark.parametrize("text", ["1" * 1001, "11\n" * 501, "[" + "[1,1]," * 501 + "]"])
def test_too_many_cells_are_refused(monkeypatch, text):
    monkeypatch.setattr(arguments, "MOST_NODES", 1000)
    assert len(read(GRID, "11\n" * 500)["grid"]) == 500
    with pytest.raises(InputError, match="too large"):
        read(GRID, text)


@each_of(GRIDS_AND_ORDERS)
def test_the_form_reads_what_it_is_filled_with(problem, tmp_path):
    file = tmp_path / "my case.txt"
    for puzzle in problem.puzzles:
        file.write_text(as_typed(problem, puzzle))
        assert puzzle_from(file.read_text(), problem) == puzzle_from(str(file), problem) == puzzle
