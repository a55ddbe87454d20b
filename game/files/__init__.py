"""The files that players bring and keep."""
