"""The forms that a card can take. The drill asks them all in the same way."""
