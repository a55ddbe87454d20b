"""Synthesises the game's sounds: `python -m tools.make_sounds`."""
