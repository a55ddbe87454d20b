"""Short lessons, played at the real table with a coach."""
