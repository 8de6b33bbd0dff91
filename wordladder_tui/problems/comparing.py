"""How an answer is held against the expected one."""

from enum import StrEnum
from math import isclose
from typing import Any


class Compare(StrEnum):
    EXACT = "exact"
    ANY_ORDER = "any-order"
    ANY_ORDER_INSIDE = "any-order-inside"
    """At both levels."""
    SEVERAL = "several"
    """Other answers may be right. Only a checker can tell."""

    @property
    def unordered_levels(self) -> int:
        return {Compare.ANY_ORDER: 1, Compare.ANY_ORDER_INSIDE: 2}.get(self, 0)


def are_equal(expected: Any, got: Any, tolerance: float, unordered_levels: int = 0) -> bool:
    """Decimal numbers may differ by the tolerance, absolutely or as a share."""
    return _are_close(
        _sorted(expected, unordered_levels), _sorted(got, unordered_levels), tolerance
    )


def _are_close(expected: Any, got: Any, tolerance: float) -> bool:
    if expected == got:
        return True
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        return all(_are_close(*pair, tolerance) for pair in zip(expected, got, strict=True))
    are_decimal = isinstance(expected, float) and isinstance(got, float)
    return are_decimal and isclose(expected, got, rel_tol=tolerance, abs_tol=tolerance)


def _sorted(value: Any, levels: int) -> Any:
    if not (levels and isinstance(value, list)):
        return value
    items = [_sorted(item, levels - 1) for item in value]
    try:
        return sorted(items)
    except TypeError:
        # A tree's nulls have no order.
        return sorted(items, key=repr)
