"""Problems that rewrite a string, one letter a move."""
