"""Checking the learner's guess at the next layer."""

import re
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from wordladder_tui.core.frame import Frame
from wordladder_tui.core.replay import Column, Replay, Zoom


class Fault(StrEnum):
    MISSED = "missed"
    UNLISTED = "unlisted"
    FORBIDDEN = "forbidden"
    VISITED = "visited"
    TOO_FAR = "too_far"


class Prediction(NamedTuple):
    layer: Column
    faults: dict[Fault, list[str]]


def layer_to_predict(frame: Frame) -> Column | None:
    """The layer that grows next, for a frame between two layers."""
    replay = frame.replay
    done = replay.step_at(frame.tick, Zoom.LAYER)
    if done + 2 >= replay.steps(Zoom.LAYER) - replay.walk:
        return None
    source = replay.rounds[done]
    return replay.columns[source.side][source.depth + 1]


def check_prediction(replay: Replay, layer: Column, typed: str) -> Prediction:
    rules, graph = replay.puzzle.rules, replay.puzzle.graph
    text = rules.fold(unicodedata.normalize("NFKC", typed))
    guessed = dict.fromkeys(re.findall(r"[^\s,;、。.\"'\[\]]+", text))
    faults = {Fault.MISSED: [word for word in layer.words if word not in guessed]}
    for word in guessed:
        node = replay.node(layer.side, word)
        if node and node.column is layer:
            continue
        if node and node.column.depth < layer.depth:
            fault = Fault.VISITED
        elif word in graph.allowed:
            fault = Fault.TOO_FAR
        else:
            fault = Fault.FORBIDDEN if graph.forbids(word) else Fault.UNLISTED
        faults.setdefault(fault, []).append(word)
    return Prediction(layer, {fault: words for fault, words in faults.items() if words})
