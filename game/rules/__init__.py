"""The rules of both games. They have no window, clock or random generator."""
