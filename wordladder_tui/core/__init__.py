"""The search, over any kind of node."""
