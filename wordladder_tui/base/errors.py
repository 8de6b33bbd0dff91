"""The one error that bad input raises."""

from wordladder_tui.base.text import printable


class InputError(ValueError):
    """Input that cannot be used. `cause` names the reason; `details` holds the values at fault."""

    def __init__(self, cause: str, **details: object) -> None:
        self.cause = cause
        self.details = {name: printable(str(value)) for name, value in details.items()}
        values = ", ".join(f"{name}={value}" for name, value in self.details.items())
        super().__init__(cause.replace("_", " ") + (f" ({values})" if values else ""))
