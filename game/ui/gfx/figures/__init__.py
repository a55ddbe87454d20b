"""Jointed figures: put together from parts, posed by acts, and drawn bone by bone."""
