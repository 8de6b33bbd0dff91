"""Arguments and wiring. Textual is imported only when a screen opens."""
