"""Setting up a match or a fight."""
