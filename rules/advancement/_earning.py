"""What foes and treasure are worth in experience."""

from rules.rulesets import Ruleset
from rules.sheets import Sheet, health, skill_level
from rules.sheets.values import evaluate, sheet_value, skill_rank


def foe_experience(ruleset: Ruleset, foe: Sheet) -> int:
    """For the whole party. The formula's `rank` and `level` are the foe's best."""
    known = [key for key in (*ruleset.skills, *ruleset.powers) if skill_rank(ruleset, foe, key)]
    own = {
        "rank": max((skill_rank(ruleset, foe, key) for key in known), default=0),
        "level": max((skill_level(ruleset, foe, key) for key in known), default=0),
        "health": health(ruleset, foe).maximum,
        "mook": int(foe.mook or (foe.stock in ruleset.stock and ruleset.stock[foe.stock].mook)),
    }

    def value_of(name: str) -> int:
        return own[name] if name in own else sheet_value(ruleset, foe, name)

    return max(0, evaluate(ruleset.advancement.foe, value_of))


def treasure_experience(ruleset: Ruleset, worth: int) -> int:
    """For the whole party, from a worth in the ruleset's money."""
    return max(0, evaluate(ruleset.advancement.treasure, lambda _: worth))


def share(experience: int, between: int) -> int:
    """Rounded up, so that a small victory is still worth something to a large party."""
    return -(-experience // between)
