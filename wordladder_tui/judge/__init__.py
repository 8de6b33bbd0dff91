"""Builds a solution, runs it under guard, and says what is wrong with it."""
