from contextlib import ExitStack

import pytest

from tests.coach.server import ChatServer
from tests.practice.conftest import database, mocks  # noqa: F401
from tests.ui.conftest import open_app  # noqa: F401
from wordladder_tui.coach.listener import CoachListener
from wordladder_tui.store.settings import CoachSetting


@pytest.fixture
def coached():
    """A listener whose coach gives this reply. It has the `server` and the `troubles` told."""
    with ExitStack() as stack:

        def connect(reply, has_passed=True, seconds=20):
            server = stack.enter_context(ChatServer(reply if callable(reply) else lambda _: reply))
            chosen, troubles = CoachSetting(server.url, "small", has_passed), []
            listener = CoachListener(lambda: chosen, troubles.append, seconds)
            listener.server, listener.troubles = server, troubles
            return listener

        yield connect
