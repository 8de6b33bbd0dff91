"""The mock interview, with no screen."""
