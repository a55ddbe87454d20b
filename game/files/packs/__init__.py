"""Packs: one zip with a team, a character, a definition or an arena, and all that it needs.

`gathering` makes a `Pack` of the player's things, `format` writes and reads it, and `arriving`
works out and makes the changes that bring it into the player's folder.
"""
