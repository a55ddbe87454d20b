"""The fight on screen."""
