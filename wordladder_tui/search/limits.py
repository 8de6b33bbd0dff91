"""The limits that a search problem may set."""

from msgspec import Struct


class Limits(Struct, frozen=True):
    min_length: int = 0
    max_length: int = 0
    min_words: int = 0
    max_words: int = 0
    max_side: int = 0
    max_nodes: int = 0
