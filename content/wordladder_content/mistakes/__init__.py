"""The known mistakes: their words, and a model of what each one answers."""
