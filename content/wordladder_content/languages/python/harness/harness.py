"""Calls solution.py on each case. docs/judge.md describes the two files."""

import json
import os
import sys
import threading
import time
import traceback
import types

USUAL_IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys
import typing
from typing import *
from bisect import bisect_left, bisect_right, insort
from collections import *
from copy import deepcopy
from functools import *
from heapq import *
from itertools import *
from math import ceil, floor, inf
from queue import Queue
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits
xrange = range
"""


def show(error):
    # Reading every frame of an endless recursion would run into the time limit.
    calls = [error.__traceback__]
    while calls[-1].tb_next:
        calls.append(calls[-1].tb_next)
    frames = [f for f in traceback.extract_tb(calls[-2000:][0]) if f.filename == "solution.py"]
    lines = traceback.format_list(frames[-8:]) + traceback.format_exception_only(error)
    os.write(2, ("\n" + "".join(lines)).encode(errors="replace"))


def finder(namespace, names):
    """Something that gives the function, on a fresh instance if it is a method."""
    classes = [namespace.get("Solution"), *namespace.values()]
    for owner in (it for it in classes if isinstance(it, type)):
        for name in names:
            if hasattr(owner, name):
                return lambda owner=owner, name=name: getattr(owner(), name)
    for name in names:
        if name in namespace:
            return lambda name=name: namespace[name]
    raise NameError(f"name {names[0]!r} is not defined")


def encoded(answer):
    try:
        return json.dumps(answer, allow_nan=False, default=list)
    except (TypeError, ValueError):
        return json.dumps(repr(answer))


def main(results):
    try:
        with open("solution.py", encoding="utf-8") as file:
            code = compile(file.read(), "solution.py", "exec")
    except (SyntaxError, ValueError):
        print("compile_error", file=results)
        raise
    module = sys.modules["solution"] = types.ModuleType("solution")
    exec(USUAL_IMPORTS, vars(module))
    exec(code, vars(module))
    find = finder(vars(module), sys.argv[1].split("|"))
    with open("cases.txt") as cases:
        for case in cases:
            arguments = [json.loads(field) for field in case.split("\t")]
            os.write(1, b"\x1e")
            started = time.perf_counter_ns()
            answer = find()(*arguments)
            print(time.perf_counter_ns() - started, encoded(answer), file=results)


def guarded():
    try:
        with open("results.txt", "a", buffering=1) as results:
            main(results)
    except BaseException as error:
        show(error)
        os._exit(1)
    os._exit(0)


# A recursive solution may go one call deeper for each of 90,000 cells.
sys.setrecursionlimit(200_000)
threading.stack_size(255 << 20)  # Windows refuses 256 MB.
thread = threading.Thread(target=guarded)
thread.start()
thread.join()
