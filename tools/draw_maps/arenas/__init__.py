"""The shipped arenas: which tile goes where."""
