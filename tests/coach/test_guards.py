"""What is believed of a coach, whether it does as it is told or not."""

from asyncio import run

import pytest

from tests.coach.server import hearing, ruling
from tests.practice.mocks import PYTHON, examine, go_to, reply, report, write
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.mock.agenda import new_record
from wordladder_tui.mock.mock import Mock
from wordladder_tui.problems.catalogue import load_problem

LINE = Claim(("The trade-off is more memory for less time.",))
SAID = "We pay some extra room, but it become quick."
ODD = "The two numbers are always twins living next door."


@pytest.fixture
def sit(mocks, clock):
    def at(stage, listener):
        record = new_record(load_problem("two-sum"), PYTHON, 20, 5, clock())
        mocks.add(record)
        return go_to(Mock(record, mocks, clock, listener), stage)

    return at


@pytest.mark.parametrize(
    ("said", "quote", "has_passed", "outcome"),
    [
        (SAID, "pay some extra room", True, "right"),
        (SAID, "pay some extra room", False, "unsure"),
        (SAID, "more memory for less time", True, "unsure"),
        (SAID, "room", True, "unsure"),
        (f"{SAID} It is O(n log n).", "pay some extra room", True, "unsure"),
        (f"{SAID} I use a heap.", "pay some extra room", True, "unsure"),
    ],
)
def test_a_verdict_needs_a_pass_a_real_quote_and_no_new_fact(
    coached, said, quote, has_passed, outcome
):
    found = run(coached(ruling("right", quote), has_passed).rule_on(LINE, said))
    assert (found.outcome, "[Coach]" in found.reason.en) == (outcome, outcome == "right")


def test_what_the_rules_have_settled_is_not_sent(coached):
    listener = coached(ruling("wrong", "more memory"))
    assert run(listener.rule_on(LINE, LINE.wordings[0])).outcome == "right"
    assert listener.server.requests == []


@pytest.mark.parametrize(
    ("said", "english", "is_kept"),
    [
        ("BFS is O(n) for 26 letter", "BFS takes O(n) for 26 letters.", True),
        ("BFS is O(n) for 26 letter", "DFS takes O(n) for 26 letters.", False),
        ("BFS is O(n) for 26 letter", "BFS takes O(n log n) for 26 letters.", False),
        ("BFS is O(n) for 26 letter", "BFS takes O(n) for 25 letters.", False),
        ("I have five year experience", "I have 5 years of experience.", True),
        ("I like work with smart people", "Here is the sentence.", False),
        ("我有 5 年後端經驗", "I have five years of backend experience.", True),
        ("我有 5 年後端經驗", "I have six years of backend experience.", False),
        ("我有 5 年後端經驗", "我有 5 年經驗", False),
    ],
)
def test_a_rewrite_that_changes_a_fact_is_dropped(coached, said, english, is_kept):
    assert run(coached({"english": english}).put_well(said)) == (english if is_kept else None)


def test_an_unlisted_false_claim_is_challenged_and_reported(coached, sit, mocks):
    advice = hearing(
        false_quote="always twins living next door",
        challenge="Must they be [b]neighbors[/b]?",
        correction="They can be anywhere.",
    )
    listener = coached(advice)
    mock = sit("approach", listener)
    assert "[Coach] Must they be [b]neighbors[/b]?" in reply(mock, ODD)
    assert "class Solution" in listener.server.requests[-1][1]["messages"][-1]["content"]
    assert "[Coach] They can be anywhere." in reply(mock, "I am sure about my thinking here.")
    go_to(mock, None)
    assert "The coach judged some answers" in report(mocks, "two-sum")


@pytest.mark.parametrize(
    ("has_passed", "quote", "is_credited"),
    [(True, "twins living", True), (False, "twins living", False), (True, "made up", False)],
)
def test_a_credit_quotes_the_learner(coached, sit, has_passed, quote, is_credited):
    points = dict.fromkeys(("approach.why", "approach.plan"), quote)
    mock = sit("approach", coached(hearing(points=points), has_passed))
    reply(mock, ODD)
    assert [*mock.record.told] == ["two-sum/approach.why"] * is_credited


@pytest.mark.parametrize(
    ("answer", "is_said"),
    [
        ("Nobody will call it from several threads.", True),
        ("Just use a hash map.", False),
        ("It must run in O(n).", False),
        ("There are at most 777 threads.", False),
        ("Your code is correct.", False),
        ("```python\nimport os\n```", False),
    ],
)
def test_an_answer_gives_nothing_away(coached, sit, answer, is_said):
    mock = sit("clarify", coached(hearing(answer=answer)))
    assert ("[Coach]" in reply(mock, "Is the weekday important for my boss?")) == is_said


@pytest.mark.parametrize(
    "body",
    [
        "private = {}  # `a`\n    return [0, 1]",
        "for private in ['`', '`']:\n        return private.missing",
    ],
)
def test_no_line_of_their_code_is_sent(coached, sit, body):
    listener = coached(hearing())
    mock = sit("code", listener)
    write(mock, code=f"def twoSum(nums, target):\n    {body}\n")
    while run(mock.go_on()) or examine(mock) or not mock.record.finished:
        reply(mock, ODD)
    assert any("private" in turn.text.en for turn in mock.record.turns)
    sent = str(listener.server.requests)
    assert ("is not shown" in sent, "private" in sent) == (True, False)


def test_waiting_for_the_coach_costs_no_time(coached, sit, clock):
    def slowly(_):
        clock.now += 15
        return hearing(follow_up="What made you pick that?")

    mock = sit("approach", coached(slowly))
    spent = mock.countdown.spent
    reply(mock, ODD)
    assert (mock.countdown.spent, mock.stage.longest_answer) == (spent, ODD)


async def test_the_coach_is_set_up_and_turned_off_in_the_app(coached, open_app):
    server = coached({"english": "I am a backend engineer."}).server
    async with open_app() as ui:
        await ui.press(">Set up the coach")
        assert "Sound and your code never do" in ui.text
        await ui.enter(server.url)
        await ui.enter("small")
        await ui.app.workers.wait_for_complete()
        await ui.press("escape", "r", ">Write your introduction")
        await ui.enter("我是後端工程師")
        await ui.app.workers.wait_for_complete(w for w in ui.app.workers if w.group == "weighing")
        await ui.settle()
        assert "I am a backend engineer." in ui.text
        assert ui.app.settings.coach.has_passed is False
