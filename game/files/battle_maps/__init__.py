"""A battle map made into an arena: a picture, a `Grid` over it, and a `Plan` of its rules."""
