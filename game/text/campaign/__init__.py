"""A campaign in words."""
