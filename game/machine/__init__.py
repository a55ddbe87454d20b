"""The turn-state machine. It knows neither game."""
