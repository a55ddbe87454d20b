"""What games are played with, as plain values, and which of them are valid."""
