"""The rules of the fight between front and back lines (C1 to C16)."""
