"""The kinds of problem. The rest of the app meets each one only as a `Family`."""
