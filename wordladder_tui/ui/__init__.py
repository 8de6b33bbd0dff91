"""The Textual app. Widgets receive values and post messages; tabs own state and workers."""

import os

# Textual reads this on import. Under the Kitty protocol, a long commit from a Chinese input
# method arrives as garbage.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
