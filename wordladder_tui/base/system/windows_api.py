"""The way in to Windows's own functions."""

import sys

assert sys.platform == "win32"

import ctypes
import msvcrt
from ctypes.wintypes import HANDLE

kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)


def handle_of(descriptor: int) -> HANDLE:
    return HANDLE(msvcrt.get_osfhandle(descriptor))
