"""A grid from its text."""

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import plain
from wordladder_tui.problems.arguments import (
    refuse_oversized,
    refuse_past_limit,
    rows_in,
    values_in,
)
from wordladder_tui.search.grid.puzzle import GridPuzzle


def read_grid(text: str, rules: type[GridPuzzle]) -> GridPuzzle:
    refuse_oversized(text)
    (value,) = values_in(plain(text), ["grid"])
    rows: list[str] = []
    for number, fields in enumerate(rows_in(value, "grid")):
        # One field is a whole row, as in 0110.
        cells, row = fields[0] if len(fields) == 1 else fields, "".join(fields)
        if len(row) != len(cells) or row.strip(rules.cells):
            column = next(at for at, it in enumerate(cells) if it not in [*rules.cells])
            allowed = ", ".join(rules.cells)
            raise InputError(
                "bad_cell", row=number, column=column, cell=cells[column], allowed=allowed
            )
        if rows and len(row) != len(rows[0]):
            raise InputError("ragged", row=number, length=len(row), first=len(rows[0]))
        rows.append(row)
        refuse_past_limit(len(rows) * max(len(row), 1))
    if not (rows and rows[0]):
        raise InputError("grid_empty")
    return rules(tuple(rows))
