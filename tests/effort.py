"""How much a test tries: enough for its purpose, or with `--thorough` every seed and size."""

THOROUGH = False  # set before the tests are collected


def scaled(usual, thorough):
    return thorough if THOROUGH else usual


def seeds(usual, thorough, first=0):
    return range(first, first + scaled(usual, thorough))
