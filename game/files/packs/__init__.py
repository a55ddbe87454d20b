"""Packs: one zip with a team, character, definition, arena, story or campaign, and all it needs.

`gathering` makes a `Pack` of the player's things, `format` writes and reads it, and `arriving`
works out and makes the changes that bring it into the player's folder.
"""
