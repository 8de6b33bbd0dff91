import pytest

from tests import oracle
from tests.catalogue import SEARCHES, each_of, referee
from tests.judge.samples import edited_reference, samples
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.problems.listings import reference, starter
from wordladder_tui.search.diagnosis import KnownMistakes
from wordladder_tui.search.strategy import Strategy
from wordladder_tui.search.suite import spec_of


@each_of(SEARCHES)
@pytest.mark.parametrize("language", code_languages(), ids=lambda it: it.id)
@pytest.mark.one_in(5)
def test_the_reference_passes_and_the_starter_builds_and_fails(judge_for, problem, language):
    judge = judge_for(language.id, problem.id)
    report = judge.submit(reference(problem, language).code)
    assert report.verdict == "accepted", report
    assert report.time_ratio > 0
    report = judge.submit(starter(problem.signature, language, ["todo"]).code)
    assert (report.verdict, report.diagnosis) == ("wrong_answer", None), report


@pytest.mark.parametrize("strategy", [Strategy.BUCKETS, Strategy.BIDIRECTIONAL])
@pytest.mark.parametrize("language", code_languages(), ids=lambda it: it.id)
@pytest.mark.one_in(5)
def test_the_faster_solutions_pass_and_have_the_animations_marks(judge_for, language, strategy):
    problem = load_problem("word-ladder")
    listing = reference(problem, language, strategy)
    assert listing.language == language
    assert {*listing.marks} == {*reference(problem, code_languages()[0], strategy).marks}
    assert judge_for(language.id).submit(listing.code).verdict == "accepted"


@pytest.mark.parametrize("sample", list(samples("correct.toml")))
@pytest.mark.one_in(4)
def test_correct_solutions_of_many_styles_pass(judge_for, sample):
    report = judge_for(sample["language"], sample["problem"]).submit(sample["code"])
    assert report.verdict == "accepted", report.output


@pytest.mark.parametrize("sample", list(samples("wrong.toml")))
@pytest.mark.one_in(4)
def test_mistakes_are_rejected_and_named_only_when_certain(judge_for, sample):
    judge = judge_for(sample["language"], sample["problem"])
    report = judge.submit(sample["code"])
    verdicts = ["time_limit", "memory_limit"] if sample.get("slow") else ["wrong_answer"]
    assert report.verdict in verdicts, report.output
    assert (report.diagnosis and report.diagnosis.id) == sample.get("name")
    if report.shrunk:
        case = report.failure.case
        assert (
            judge.referee.checked_case(case.puzzle).expected == case.expected != report.failure.got
        )
        assert len(case.puzzle.words) <= (14 if "name" in sample else 100)


def test_a_failure_on_5000_words_shrinks_to_its_threshold(judge_for):
    code = edited_reference("python", [["while queue:", "while queue and level <= 64:"]])
    failure = judge_for("python").submit(code).failure
    assert (failure.case.expected, len(failure.case.puzzle.words), failure.got) == (65, 64, 0)


def test_the_expected_answers_match_the_oracle():
    suite = referee("word-ladder").suite()
    for puzzle, expected, *_ in suite:
        if len(puzzle.words) <= 30:
            ladders = oracle.shortest_ladders(puzzle.begin, puzzle.end, puzzle.words)
            assert expected == (len(ladders[0]) if ladders else 0)
    assert max((len(it.puzzle.words), len(it.puzzle.begin)) for it in suite) == (5000, 10)


@each_of(SEARCHES)
def test_every_mistake_in_a_spec_has_its_words(problem):
    spec = spec_of(problem)
    for name in [*spec.mistakes, *filter(None, (family.slow for family in spec.cases))]:
        assert "{" not in KnownMistakes(problem, ()).named(name).text.zh


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("ladders[::-1]", None),
        ("ladders[:1]", "Missing: hit → hot → lot → log → cog"),
        ("ladders + ladders[:1]", "Repeated: hit → hot → dot → dog → cog"),
        ("[['hit', 'dot', 'dog', 'cog']]", "hit → dot is not one move"),
        ("[['hit', 'hot']]", "does not run from hit to cog"),
        ("[['hit', 'hot', 'dot', 'lot', 'log', 'cog']]", "Too long: hit → hot → dot → lot"),
        ("5", "the problem wants a list"),
    ],
)
def test_a_wrong_ladder_is_pointed_out(judge_for, change, said):
    edit = (
        "return walk_back(word, parents)",
        f"ladders = walk_back(word, parents); return {change}",
    )
    code = edited_reference("python", [edit], "word-ladder-ii")
    report = judge_for("python", "word-ladder-ii").run_examples(code)
    assert said in report.note.en if said else report.verdict == "accepted"
