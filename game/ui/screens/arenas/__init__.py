"""The arena painter, in which a battle map gets a grid and rules."""
