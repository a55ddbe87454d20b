"""A game at a table, with no window."""
