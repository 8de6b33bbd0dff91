"""Ways through a mock, with no screen."""

from tests.judge.samples import edited_reference
from wordladder_tui.base.phrase import Language
from wordladder_tui.mock.record import Speaker
from wordladder_tui.problems.languages import code_language
from wordladder_tui.store.drafts import Draft

PYTHON = code_language("python")


def go_to(mock, stage):
    while mock.record.stage != stage:
        if mock.record.reviewing:
            mock.tick_all()
        mock.go_on(PYTHON)
    if examine := mock.examination():
        mock.take(examine())
    return mock


def write(mock, *edits):
    code = edited_reference("python", edits, mock.problem.id)
    draft = Draft(mock.problem.id, f"{mock.record.draft_name}.py")
    draft.take_change()
    draft.save(code)
    return code


def reply(mock, text):
    """All that the interviewer says in return."""
    before = len(mock.stage.turns)
    mock.say(text)
    turns = mock.stage.turns[before:]
    return " ".join(it.text.en for it in turns if it.speaker is Speaker.INTERVIEWER)


def report(mocks):
    return mocks.latest_report("word-ladder").markdown(Language.ENGLISH)
