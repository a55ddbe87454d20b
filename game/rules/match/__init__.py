"""The rules of the sphere match, a file per rule family."""
