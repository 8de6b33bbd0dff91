"""Problems as data: signatures, inputs, the catalogue, and reading a paste. It runs no code."""
