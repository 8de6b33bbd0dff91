"""Reports on solution.py as it runs, once it is imported. docs/content.md has the format."""

import json
import os
import sys
from collections import deque
from functools import cache
from math import isfinite
from queue import Queue

DEEPEST, MOST_NODES = 4, 2000
LABELS = ("key", "val", "value")
last_repr, last_text = {}, {}
nodes, node_numbers = [], {}
depth = 0


def links_of(value):
    """None for anything but a node of a list or a tree."""
    fields = vars(value) if hasattr(value, "__dict__") else getattr(value, "__slots__", ())
    if any(name in fields for name in LABELS):
        for names in (("left", "right"), ("next",)):
            links = [getattr(value, name, 0) for name in names]
            if all(link is None or hasattr(link, names[0]) for link in links):
                return links
    return None


def number_of(node):
    if node is not None and id(node) not in node_numbers and len(nodes) < MOST_NODES:
        node_numbers[id(node)] = len(nodes)
        nodes.append(node)
    return None if node is None else node_numbers.get(id(node), -1)


def label_of(node):
    return ":".join(str(getattr(node, name)) for name in LABELS if hasattr(node, name))


def plain(value, room=DEEPEST):
    if value is None or isinstance(value, (bool, int, str)):
        return value
    if isinstance(value, float):
        return value if isfinite(value) else {"text": repr(value).replace("inf", "∞")}
    if isinstance(value, Queue):
        value = value.queue
    if isinstance(value, (list, tuple, deque, range)) and room:
        return [plain(item, room - 1) for item in value]
    if isinstance(value, (set, frozenset)) and room:
        return {"set": [plain(item, room - 1) for item in value]}
    if isinstance(value, dict) and room:
        return {"map": [[plain(k, room - 1), plain(v, room - 1)] for k, v in value.items()]}
    if links_of(value):
        return {"node": [number_of(value), label_of(value)]}
    if type(value).__module__ == "solution" and hasattr(value, "__dict__") and room:
        return {"fields": {name: plain(item, room - 1) for name, item in vars(value).items()}}
    return {"text": repr(value)[:40] if room else "…"}


def fields(variables):
    for name, value in variables.items():
        # Most variables have not changed, and repr is the quickest way to see it.
        shown = repr(value) if type(value).__module__ != "solution" else " at 0x"
        if shown != last_repr.get(name) or " at 0x" in shown:
            last_repr[name], text = shown, json.dumps(plain(value))
            if text != last_text.get(name):
                last_text[name] = text
                yield f"{name}={text}"
                continue
        yield name
    for number, node in enumerate(nodes):
        entry = [label_of(node), *map(number_of, links_of(node) or ())]
        if entry != last_text.get(number):
            last_text[number] = entry
            yield f"@{number}={json.dumps(entry)}"


def report(line, variables):
    row = "\t".join(fields(variables))
    os.write(1, f"\x1f{line}\t{depth}\t{row}\n".encode())


def enter():
    global depth
    depth += 1
    os.write(1, f"\x1f0\t{depth}\n".encode())


def leave():
    global depth
    depth -= 1


# Every line, with every variable.


@cache
def globals_used(code):
    namespace = vars(sys.modules["solution"])
    return [name for name in code.co_names if name in namespace and not callable(namespace[name])]


def variables_of(frame):
    found = {}
    for name in globals_used(frame.f_code):
        if isinstance(value := frame.f_globals.get(name), (list, set, dict, deque)):
            found[name] = value
    found |= frame.f_locals
    if type(found.get("self")).__name__ == "Solution":
        found |= {f"self.{name}": inner for name, inner in vars(found.pop("self")).items()}
    return {name: v for name, v in found.items() if not (callable(v) or type(v) is type(os))}


def on_line(frame, event, _):
    if event == "return":
        leave()
    elif event == "line":
        report(frame.f_lineno, variables_of(frame))
    return on_line


def on_call(frame, *_):
    code = frame.f_code
    if code.co_filename != "solution.py" or code.co_name.startswith(("<", "__")):
        return None
    enter()
    return on_line


# Only some lines, each once it has run, with the values of some expressions.


def watch(expressions, lines):
    """`lines` gives each watched line's number with the places of its expressions."""
    codes = [compile(expression, "walk.toml", "eval") for expression in expressions]

    def values(frame, places, result):
        scope = frame.f_globals | frame.f_locals | {"returned": result}
        for place in places:
            try:
                yield str(place), eval(codes[place], scope)
            except Exception:
                continue

    def on_watched_call(frame, *_):
        running = None

        def on_event(frame, event, result):
            nonlocal running
            if event in ("line", "return") and running in lines:
                report(running, dict(values(frame, lines[running], result)))
            running = frame.f_lineno if event == "line" else None
            if event == "return":
                leave()
            return on_event

        if frame.f_code.co_filename != "solution.py" or frame.f_code.co_name[0] == "<":
            return None
        enter()
        return on_event

    sys.settrace(on_watched_call)


sys.settrace(on_call)
