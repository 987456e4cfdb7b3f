"""A sheet's wounds, as its pages list them."""

from dataclasses import dataclass

from rules import harm, sheets
from rules.rulesets import Ruleset
from rules.sheets import Sheet, Wound

_TREATED = {
    "botch": "badly treated",
    "failure": "treated in vain",
    "success": "treated",
    "critical": "expertly treated",
}


@dataclass(frozen=True)
class Injury:
    """`size` is such as "12 points", and `dangers` are what needs seeing to."""

    key: str
    name: str
    size: str
    notes: list[str]
    dangers: list[str]
    can_treat: bool


def injuries(ruleset: Ruleset, sheet: Sheet) -> list[Injury]:
    return [_injury(ruleset, sheet, key) for key in sorted(sheet.wounds, key=int)]


def _injury(ruleset: Ruleset, sheet: Sheet, key: str) -> Injury:
    wound, kind = sheet.wounds[key], sheets.kind_of_harm(ruleset, sheet)
    size = f"{wound.points} point{'' if wound.points == 1 else 's'}"
    notes = [_TREATED[wound.treated] if wound.treated else "untreated"]
    if kind == "levels":
        notes.insert(0, size + (f", {wound.bruising} of bruising" if wound.bruising else ""))
        size = f"level {sheets.damage_level(ruleset, sheet, wound.points)}"
    elif kind == "wounds":
        notes.append(f"healing rate {harm.healing_rate(ruleset, wound)}")
    can_treat = harm.can_treat(ruleset, sheet, key)
    return Injury(key, wound.name, size, notes, _dangers(ruleset, wound), can_treat)


def _dangers(ruleset: Ruleset, wound: Wound) -> list[str]:
    kills = ruleset.harm.wounds.fever.kills
    signs = {
        f"Bleeds {wound.bleeding} a round": wound.bleeding,
        f"Infected: fever {wound.fever}, and {kills} kills": wound.fever,
    }
    return [sign for sign, shows in signs.items() if shows]
