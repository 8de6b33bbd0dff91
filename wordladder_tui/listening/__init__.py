"""What the learner says, held against a problem: its points, its facts and its topics."""
