"""Checking the learner's guess at the next level."""

import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from wordladder_tui.core.frame import Frame
from wordladder_tui.core.replay import Level, Replay, Zoom


class Fault(StrEnum):
    MISSED = "missed"
    UNLISTED = "unlisted"
    FORBIDDEN = "forbidden"
    VISITED = "visited"
    TOO_FAR = "too_far"


class Prediction(NamedTuple):
    level: Level
    faults: dict[Fault, list[str]]


def level_to_predict(frame: Frame) -> Level | None:
    """The level that grows next, for a frame between two levels."""
    replay = frame.replay
    done = replay.step_at(frame.tick, Zoom.LEVEL)
    if done + 2 >= replay.steps(Zoom.LEVEL) - replay.walk:
        return None
    source = replay.expanded_levels[done]
    return replay.levels[source.side][source.depth + 1]


def check_prediction(replay: Replay, level: Level, typed: str) -> Prediction:
    rules, graph = replay.puzzle.rules, replay.puzzle.graph
    text = rules.fold(unicodedata.normalize("NFKC", typed))
    guessed = dict.fromkeys(re.findall(r"[^\s,;、。.\"'\[\]]+", text))
    faults = {Fault.MISSED: [word for word in level.words if word not in guessed]}
    for word in guessed:
        node = replay.node(level.side, word)
        if node and node.level is level:
            continue
        if node and node.level.depth < level.depth:
            fault = Fault.VISITED
        elif word in graph.allowed:
            fault = Fault.TOO_FAR
        else:
            fault = Fault.FORBIDDEN if graph.forbids(word) else Fault.UNLISTED
        faults.setdefault(fault, []).append(word)
    return Prediction(level, {fault: words for fault, words in faults.items() if words})
