"""Packs in the window: exporting one, finding one, and bringing one in."""
