"""The bounds that keep any expression quick to read and to roll."""

MAX_LENGTH = 500
MAX_NESTING = 30
MAX_DICE = 1_000
MAX_DICE_WITH_EXTRAS = 10_000
MAX_SIDES = 10_000
MAX_MODIFIERS = 20
MAX_WAVES = 100  # of explosions or rerolls, and so the most that one die can have
MAX_NUMBER = 10**15  # a browser still holds it exactly
