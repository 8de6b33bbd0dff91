from tests.judge.conftest import judge_for  # noqa: F401
from tests.practice.conftest import begin, database, mocks  # noqa: F401
from tests.ui.conftest import open_app  # noqa: F401
