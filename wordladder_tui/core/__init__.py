"""The solver and its inputs. Standard library only."""
