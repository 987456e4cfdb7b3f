"""The bounds that keep any expression quick to read and to roll."""

from rules.limits import setting

# Python refuses to read a number of over 4,300 digits, and each bracket takes stack to parse.
MAX_LENGTH = setting("MUSTER_MAX_DICE_CHARACTERS", 500, highest=4_000)
MAX_NESTING = setting("MUSTER_MAX_DICE_BRACKETS", 30, highest=40)
MAX_DICE = setting("MUSTER_MAX_DICE", 1_000, highest=10_000)
MAX_SIDES = setting("MUSTER_MAX_DICE_SIDES", 10_000, highest=1_000_000)
MAX_WAVES = setting("MUSTER_MAX_DICE_EXPLOSIONS", 100, highest=1_000)  # or rerolls, of one die

MAX_DICE_WITH_EXTRAS = max(10_000, 10 * MAX_DICE)
MAX_MODIFIERS = 20
MAX_NUMBER = 10**15  # a browser still holds it exactly
