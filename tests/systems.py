"""Marks for the tests that some system cannot run."""

import sys

import pytest

WINDOWS = sys.platform == "win32"
only_on_windows = pytest.mark.skipif(not WINDOWS, reason="only Windows behaves so")


def not_on_windows(lacking):
    return pytest.mark.skipif(WINDOWS, reason=f"Windows has no {lacking}")
