"""Stepping through a learner's own code, and telling what its search did."""
