"""The rulebook that players read."""
