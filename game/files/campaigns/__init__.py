"""A campaign's folder."""
