"""The Interview tab."""
