"""How someone is, as an onlooker would say it."""

from dataclasses import dataclass

from rules.rulesets import Ruleset
from rules.sheets import Sheet, health

_OUT = {"stunned": "stunned", "shock": "in shock", "unconscious": "unconscious", "down": "down"}
_HULL = {
    "Unhurt": "Intact",
    "Hurt": "Dented",
    "Wounded": "Damaged",
    "Badly wounded": "Crippled",
    "Down": "Disabled",
}


@dataclass(frozen=True)
class State:
    """Someone who is stunned cannot act, but is not `down`, which is out of the fight.

    Someone who lives `by_the_round` is changed by the end of each.
    """

    words: str
    can_act: bool = False
    down: bool = True
    dead: bool = False
    dying: bool = False
    bleeding: bool = False
    needs_aid: bool = False
    by_the_round: bool = False


def state(ruleset: Ruleset, sheet: Sheet) -> State:
    if sheet.dead:
        return State("Wrecked" if sheet.vehicle else "Dead", dead=True)
    if sheet.mook:
        down = sheet.out == "down"
        words = "Down" if down else ("Unhurt", "Hurt", "Badly hurt")[min(len(sheet.wounds), 2)]
        return State(words, can_act=not down, down=down)
    pool = health(ruleset, sheet)
    fallen = pool.label == "Down"
    if sheet.vehicle:
        return State(_HULL[pool.label], can_act=not fallen, down=fallen)
    dying = pool.pooled and pool.current < 0 and not sheet.stable
    bleeding = any(wound.bleeding for wound in sheet.wounds.values())
    signs = {
        _OUT.get(sheet.out, ""): bool(sheet.out),
        "bleeding": bleeding,
        "feverish": any(wound.fever for wound in sheet.wounds.values()),
    }
    label = "Dying" if dying else pool.label
    down = fallen or sheet.out not in ("", "stunned")
    return State(
        ", ".join([label, *(sign for sign, shows in signs.items() if shows)]),
        can_act=not (fallen or sheet.out),
        down=down,
        dying=dying,
        bleeding=bleeding,
        needs_aid=dying or bleeding or sheet.out in ("shock", "unconscious"),
        by_the_round=dying or bleeding or sheet.out == "stunned",
    )
