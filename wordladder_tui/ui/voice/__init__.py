"""The voice on screen: who is speaking or listening, and the keys for it."""
