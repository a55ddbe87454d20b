"""Translations, and events and refusals as sentences."""
