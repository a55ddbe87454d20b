"""Saved games. docs/saves.md describes the format."""
