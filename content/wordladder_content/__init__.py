"""Problems, scripts, interface strings and word lists. Data only."""
