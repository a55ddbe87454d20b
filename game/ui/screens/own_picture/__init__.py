"""Giving a thing a picture of the player’s own: drop, paste or browse, and crop."""
