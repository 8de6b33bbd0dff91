"""Typed content, and sentences filled from what the solver found."""
