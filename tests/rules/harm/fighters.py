from rules import harm
from rules.dice import TypedDice
from rules.resolution import Check
from rules.rulesets import shipped_ruleset
from rules.sheets import Sheet, stock_sheet

STARFARER, GRIT, WARPED = map(shipped_ruleset, ["starfarer", "grit", "warped"])

MARINE = Sheet(
    attributes={"strength": 8, "coordination": 8, "agility": 7, "endurance": 7},
    skills={"firearms": 2},
    gear={"rifle": 1},
)
MOOK = stock_sheet(STARFARER, "dock_tough").changed(mook=True)
YEOMAN = Sheet(
    attributes=dict.fromkeys(GRIT.attributes, 10),
    skills={"sword": 4, "shield": 3, "dodge": 1, "physic": 3},
    gear={"broadsword": 1, "buckler": 1},
)
DRIFTER = Sheet(
    attributes=dict.fromkeys(WARPED.attributes, 10),
    skills={"long_guns": 4},
    gear={"musket": 1, "mace": 1, "club": 1},
    fixed={"body_points": 28},
)


def check(outcome, quality=None):
    usual = {"success": 10, "critical": 20}.get(outcome, 0)
    return Check("", outcome, outcome, usual > 0, quality or usual, {}, {}, {}, ())


def hurt(ruleset, sheet, damage, *faces, location=None, aspect="blunt"):
    """The sheet after that much got through, with exactly these dice rolled."""
    dice = TypedDice(faces)
    blow = harm.plain_blow(ruleset, sheet, damage, dice, location, aspect)
    dice.finish()
    return harm.apply_blow(ruleset, sheet, blow)
