"""Draws everything in maps/. Run `python -m tools.draw_maps` from the repository root."""
