"""Measurements, to run by hand. docs/performance.md has the results."""
