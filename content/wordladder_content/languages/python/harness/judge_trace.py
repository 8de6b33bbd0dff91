"""Reports each line of solution.py, once it is imported. docs/tracing.md has the format."""

import json
import os
import sys
from collections import deque
from functools import cache
from queue import Queue

DEEPEST = 4
last_repr, last_text = {}, {}
depth = 0


def plain(value, room=DEEPEST):
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if not room:
        return {"text": "…"}
    if isinstance(value, Queue):
        value = value.queue
    if isinstance(value, (list, tuple, deque)):
        return [plain(it, room - 1) for it in value]
    if isinstance(value, (set, frozenset)):
        return {"set": [plain(it, room - 1) for it in value]}
    if isinstance(value, dict):
        return {"map": [[plain(k, room - 1), plain(v, room - 1)] for k, v in value.items()]}
    if type(value).__module__ == "solution" and hasattr(value, "__dict__"):
        return {"fields": {name: plain(it, room - 1) for name, it in vars(value).items()}}
    return {"text": repr(value)[:40]}


@cache
def globals_used(code):
    namespace = vars(sys.modules["solution"])
    return [it for it in code.co_names if it in namespace and not callable(namespace[it])]


def variables(frame):
    found = {}
    for name in globals_used(frame.f_code):
        if isinstance(value := frame.f_globals.get(name), (list, set, dict, deque)):
            found[name] = value
    found |= frame.f_locals
    if type(found.get("self")).__name__ == "Solution":
        found |= {f"self.{it}": inner for it, inner in vars(found.pop("self")).items()}
    return found


def fields(frame):
    for name, value in variables(frame).items():
        kind = type(value)
        if callable(value) or kind is type(os):
            continue
        # Most variables have not changed, and repr is the quickest way to see it.
        shown = repr(value) if kind.__module__ != "solution" else " at 0x"
        if shown != last_repr.get(name) or " at 0x" in shown:
            last_repr[name], text = shown, json.dumps(plain(value))
            if text != last_text.get(name):
                last_text[name] = text
                yield f"{name}={text}"
                continue
        yield name


def on_line(frame, event, _):
    global depth
    if event == "return":
        depth -= 1
    elif event == "line":
        row = "\t".join(fields(frame))
        os.write(1, f"\x1f{frame.f_lineno}\t{depth}\t{row}\n".encode())
    return on_line


def on_call(frame, *_):
    global depth
    code = frame.f_code
    is_a_function = code.co_name[0] != "<" and not code.co_name.startswith("__")
    if code.co_filename != "solution.py" or not is_a_function:
        return None
    depth += 1
    return on_line


sys.settrace(on_call)
