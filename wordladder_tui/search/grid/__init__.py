"""Problems in which the search spreads over the cells of a grid."""
