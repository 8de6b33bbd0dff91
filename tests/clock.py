from datetime import datetime


class FakeClock:
    """Add to `now` for time that passes awake."""

    def __init__(self):
        self.now = datetime(2030, 3, 4, 19).timestamp()
        self._jumped = 0

    def __call__(self):
        return self.now

    def awake(self):
        return self.now - self._jumped

    def jump(self, seconds):
        """The computer sleeps, or its clock is set."""
        self.now += seconds
        self._jumped += seconds
