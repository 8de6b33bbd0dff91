"""The BFS tab."""
