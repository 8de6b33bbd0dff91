"""The rules of practice, as plain objects with an injected clock."""
