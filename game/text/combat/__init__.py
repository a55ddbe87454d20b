"""The fight in words."""
