"""The one BFS, and all that the nine search problems make of it. See parts.py for the way in."""
