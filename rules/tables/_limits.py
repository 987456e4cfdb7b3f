from rules.limits import setting

MAX_ROWS = setting("MUSTER_MAX_TABLE_ROWS", 10_000, highest=100_000)
MAX_DEPTH = setting("MUSTER_MAX_TABLE_DEPTH", 20, highest=50)

MAX_BYTES = 2_000_000
MAX_ROW_LENGTH = 5_000
# Depth alone would let "roll twice" make a million rolls.
MAX_NESTED_ROLLS = 200
MAX_WARNINGS = 20
