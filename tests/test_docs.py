import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_api_example_runs():
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.S)
    namespace = {}
    exec(code, namespace)
    assert namespace["solution"].answer == 5
