"""Whether a sentence says what a line says, with no model."""
