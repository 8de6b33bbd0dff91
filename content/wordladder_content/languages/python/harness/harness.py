"""Calls solution.py on each case. docs/content.md describes the two files."""

import copy
import json
import os
import re
import sys
import threading
import time
import traceback
import types

CALL = json.loads("""@CALLED@""")
LINKS = {"ListNode": ["next"], "TreeNode": ["left", "right"]}
# As on interview sites. The built-in names come last, so that pow and open are their own.
USUAL_IMPORTS = """
import bisect, collections, copy, functools, heapq, itertools, json, math, operator, re, string
import sys, typing
from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import *
from queue import Queue
from string import *
from builtins import *
xrange = range
"""
# These take a while to load, so each waits for a sign of its use.
RARE_IMPORTS = {
    "rand|shuffle|choice|sample": "from random import *; import random",
    "mean|median|statistics": "from statistics import *; import statistics",
    "date|timedelta": "from datetime import date, timedelta; import datetime",
    "Fraction": "from fractions import Fraction",
    "Sorted": "from sortedcontainers import *",
}


class ListNode:
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right


class CycleError(Exception):
    pass


made = []
"""The nodes of the current case."""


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
    for owner in classes if not CALL["is_class"] else ():
        for name in names:
            if isinstance(owner, type) and owner.__module__ == "solution" and hasattr(owner, name):
                return lambda owner=owner, name=name: getattr(owner(), name)
    for name in names:
        if getattr(namespace.get(name), "__module__", None) == "solution":
            return lambda name=name: namespace[name]
    raise NameError(f"name {names[0]!r} is not defined")


def argument(value, kind, depth):
    if kind not in LINKS:
        return value
    if depth:
        return [argument(item, kind, depth - 1) for item in value]
    if not isinstance(value, list):
        return next(node for node in made if node.val == value)
    nodes = [None if item is None else globals()[kind](item) for item in value]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        made.append(node)
        for link in LINKS[kind]:
            setattr(node, link, next(children, None))
    return nodes[0] if nodes else None


def arguments(name, values):
    kinds = CALL["types"][name]
    return [argument(value, *kinds[at]) for at, value in enumerate(values)] if kinds else values


def as_list(value):
    if not hasattr(value, "val"):
        return list(value)
    links = LINKS["TreeNode" if hasattr(value, "left") else "ListNode"]
    order, seen = [value], set()
    for node in order:
        if node is not None:
            seen.add(id(node))
            order += [getattr(node, link) for link in links]
        # Trees may share a subtree, but not this often.
        if len(order) > 20 * len(seen):
            raise CycleError
    while order[-1] is None:
        order.pop()
    return [None if node is None else node.val for node in order]


def encoded(answer):
    try:
        return json.dumps(answer, allow_nan=False, default=as_list, separators=(",", ":"))
    except CycleError:
        return '{"cycle":true}'
    except (TypeError, ValueError, AttributeError):
        return json.dumps(repr(answer))


def make_calls(constructor, operations, calls):
    instance, answers = constructor(*arguments("", calls[0])), [None]
    for at in range(1, len(calls)):
        answer = getattr(instance, operations[at])(*arguments(operations[at], calls[at]))
        # A later call may change a list that was returned.
        answers.append(copy.deepcopy(answer) if isinstance(answer, list) else answer)
    return answers


def loaded(results):
    try:
        with open("solution.py", encoding="utf-8") as file:
            code = compile(source := file.read(), "solution.py", "exec")
    except (SyntaxError, ValueError):
        print("compile_error", file=results)
        raise
    namespace = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    rare = (
        imports for sign, imports in RARE_IMPORTS.items() if re.search(rf"\b(?:{sign})", source)
    )
    exec("\n".join([*rare, USUAL_IMPORTS]), namespace)
    namespace.update(ListNode=ListNode, TreeNode=TreeNode, __name__="solution")
    exec(code, namespace)
    return namespace


def main(results):
    find = finder(loaded(results), CALL["names"].split("|"))
    with open("cases.txt", encoding="utf-8", newline="\n") as cases:
        for case in cases:
            made.clear()
            values = json.loads(case) if CALL["is_class"] else arguments("", json.loads(case))
            os.write(1, b"\x1e")
            started = time.perf_counter_ns()
            answer = make_calls(find(), *values) if CALL["is_class"] else find()(*values)
            spent = time.perf_counter_ns() - started
            answer = answer if CALL["result"] < 0 else values[CALL["result"]]
            results.write(f"{spent} {encoded(answer)}\n")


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
