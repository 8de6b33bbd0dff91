"""The ways to search. Only a ladder has more than the first."""

from enum import StrEnum


class Strategy(StrEnum):
    SUBSTITUTION = "substitution"
    BUCKETS = "buckets"
    BIDIRECTIONAL = "bidirectional"


PLAIN_STRATEGY, DEFAULT_STRATEGY = Strategy.SUBSTITUTION, Strategy.BIDIRECTIONAL
