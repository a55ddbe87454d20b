"""The editors for teams, abilities and house rules."""
