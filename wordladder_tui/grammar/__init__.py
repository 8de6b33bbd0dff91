"""Finding slips of grammar, and their smallest repairs. See repair.py for the way in."""
