"""The one error that bad input raises."""

LONGEST_DETAIL = 200


class InputError(ValueError):
    """Input that cannot be used. `cause` names the reason; `details` holds the values at fault."""

    def __init__(self, cause: str, **details: object) -> None:
        self.cause = cause
        self.details = {name: printable(str(value)) for name, value in details.items()}
        values = ", ".join(f"{name}={value}" for name, value in self.details.items())
        super().__init__(cause.replace("_", " ") + (f" ({values})" if values else ""))


def printable(text: str, limit: int = LONGEST_DETAIL) -> str:
    """One short line that cannot drive a terminal."""
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[:limit])
    return shown + "…" if len(text) > limit else shown
