"""Asks a problem folder's own cases.py or check.py, from request.json into reply.json."""

import json
import random
import sys
import threading
import traceback
from pathlib import Path


def cases(_):
    import cases

    made = {}
    for name in ("small", "large"):
        made[name] = [*getattr(cases, name, lambda _: ())(random.Random(name))]
    sized = getattr(cases, "sized", None)
    made["sized"] = [sized(random.Random("sized"), scale) for scale in (1, 4)] if sized else []
    return made


def example(request):
    import cases

    seed, level = request
    return cases.example(random.Random(seed), level) if hasattr(cases, "example") else []


def valid(inputs):
    """Empty where the folder does not say."""
    import cases

    return [bool(cases.valid(*values)) for values in inputs] if hasattr(cases, "valid") else []


def faults(answered):
    import check

    return [check.fault(*values, expected, got) or None for values, expected, got in answered]


def main():
    try:
        reply = globals()[sys.argv[1]](json.loads(Path("request.json").read_bytes()))
        Path("reply.json").write_text(json.dumps(reply, allow_nan=False))
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename.endswith(sys.argv[2])]
        print(*(f"line {line}:" for line in lines[-1:]), repr(error))


sys.setrecursionlimit(200_000)
threading.stack_size(255 << 20)
thread = threading.Thread(target=main)
thread.start()
thread.join()
