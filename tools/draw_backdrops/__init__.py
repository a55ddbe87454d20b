"""Paints the combat backdrops. Their filters take seconds to render, so the game ships JPEGs."""
