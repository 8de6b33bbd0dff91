"""From a pasted page to a problem.toml, by guesses that the learner then sees and corrects."""
