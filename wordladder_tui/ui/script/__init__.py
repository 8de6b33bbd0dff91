"""The Script tab."""
