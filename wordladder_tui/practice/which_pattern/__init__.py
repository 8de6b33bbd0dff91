"""The drill "Which pattern is it?": choose the method for a problem that is new, and say why."""
