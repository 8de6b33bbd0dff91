"""Ways through a mock, with no screen."""

from asyncio import run

from tests.judge.samples import edited_reference
from wordladder_tui.base.phrase import Language
from wordladder_tui.mock.record import Speaker
from wordladder_tui.problems.languages import code_language
from wordladder_tui.store.drafts import Draft

PYTHON = code_language("python")


def go_to(mock, stage):
    while mock.record.stage != stage:
        assert not mock.record.finished, f"{stage} was passed over"
        run(mock.go_on())
        examine(mock)
    return mock


def examine(mock):
    if examination := mock.examination():
        mock.take(examination())


def write(mock, *edits, code=None):
    code = code or edited_reference("python", edits, mock.problem.id)
    draft = Draft(mock.problem.id, f"{mock.record.draft_name}.py")
    draft.take_change()
    draft.save(code)
    return code


def reply(mock, text, spoken=None):
    """All that the interviewer says in return."""
    before = mock.record.turns[-1].number
    mock.send(text, spoken)
    run(mock.reply())
    turns = (turn for turn in mock.record.turns if turn.number > before)
    return " ".join(turn.text.en for turn in turns if turn.speaker is Speaker.INTERVIEWER)


def report(mocks, problem="word-ladder"):
    return mocks.latest_report(problem).markdown(Language.ENGLISH).replace("\\", "")
