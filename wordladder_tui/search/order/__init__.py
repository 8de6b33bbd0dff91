"""Problems that put things in an order that their prerequisites allow."""
