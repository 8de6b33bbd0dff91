"""What a process printed, kept within bounds and made safe to show."""

from wordladder_tui.base.text import as_text

KEPT_AT_EACH_END = 8 * 1024


class Transcript:
    """The start shows the first prints; the end shows the crash."""

    def __init__(self) -> None:
        self.size = self.lines = 0
        self._head = self._tail = b""

    def add(self, data: bytes) -> None:
        self.size += len(data)
        self.lines += data.count(b"\n")
        room = KEPT_AT_EACH_END - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-KEPT_AT_EACH_END:]

    def text(self) -> str:
        gap = "\n…\n".encode() if self.size > 2 * KEPT_AT_EACH_END else b""
        return as_text((self._head + gap + self._tail).decode(errors="replace"))


def ends_of(text: str, most_lines: int) -> list[str]:
    rows, half = text.strip("\n").expandtabs(4).split("\n"), most_lines // 2
    if len(rows) <= most_lines:
        return rows
    return [*rows[:half], f"… +{len(rows) - 2 * half:,}", *rows[-half:]]
