"""The drill "Which search is it?": see the graph in a problem, and choose the method."""
