from wordladder_tui.judge.judging import referee_of
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.search.diagnosis import FEWEST_PROBES

SOURCE = "if (word == endWord) return level;"


def test_answers_that_fit_two_mistakes_name_neither():
    problem = load_problem("word-ladder")

    def name_for_always_zero(language, cases):
        assert len(cases) >= FEWEST_PROBES
        found = referee_of(problem).diagnose(
            code_language(language), SOURCE, [(case, 0) for case in cases]
        )
        return found and found.id

    every = referee_of(problem).probes()
    begin_unlisted = [case for case in every if case.puzzle.begin not in case.puzzle.words]
    # On these cases two mistakes always answer 0. One of them can be made only in Java.
    assert name_for_always_zero("python", begin_unlisted) == "needs_begin_listed"
    assert name_for_always_zero("java", every) == "string_identity"
    assert name_for_always_zero("java", begin_unlisted) is None
