"""All that differs between Linux, macOS and Windows. No other package asks which one this is."""

import sys
from typing import Literal

if sys.platform == "win32":
    from wordladder_tui.base.system import windows as system
else:
    from wordladder_tui.base.system import posix as system

__all__ = ["SYSTEM", "System", "system"]

System = Literal["linux", "macos", "windows"]
_NAMES: dict[str, System] = {"darwin": "macos", "win32": "windows"}
SYSTEM = _NAMES.get(sys.platform, "linux")
