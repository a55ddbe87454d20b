"""The match on screen."""
