"""Harm as wounds: a location, a kind of blow and an impact give a wound and its codes."""

from typing import get_args

from rules.dice import DiceSource, formula
from rules.harm._blows import Blow
from rules.harm._kinds import endurance, rolled
from rules.rulesets import Ruleset
from rules.rulesets.harm import Severity, WoundRow
from rules.sheets import Sheet, Wound


def wounding_blow(ruleset: Ruleset, target: Sheet, blow: Blow, source: DiceSource) -> Blow:
    rule, location = ruleset.harm.wounds, ruleset.harm.locations[blow.location]
    row = _row(ruleset, blow)
    if row is None:
        return blow.then("That is too little to wound.", words="A graze.")
    codes = {code[0]: int(code[1:] or 0) for code in row.codes.split()}
    kind = rule.blows.get(blow.aspect) or next(iter(rule.blows.values()))
    place, hurt = location.name.lower(), kind.wounds[get_args(Severity).index(row.severity)]
    name = f"Severed {place}" if "A" in codes else f"{row.severity.title()} {hurt} to the {place}"
    wound = Wound(
        name=name,
        location=blow.location,
        points=max(1, rolled(rule.points[row.severity], source)),
        severity=row.severity,
        open=kind.open,
        bleeding=codes.get("B", 0),
        severed="A" in codes,
    )
    coded = f" ({row.codes})" if row.codes else ""
    step = f"{name}{coded}. Injury points: {wound.points}."
    blow = blow.then(step, wound=wound, words=f"{name}.")
    if "K" in codes or (wound.severed and location.part in ("head", "neck")):
        blow = blow.then("It kills.", kills=True)
    elif wound.bleeding:
        blow = blow.then(f"It bleeds {wound.bleeding} a round.")
    shock = codes.get("E", rule.implied_shock if codes.keys() & {"A", "K"} else 0)
    return _shock_check(ruleset, target, blow, shock, source) if shock else blow


def healing_rate(ruleset: Ruleset, wound: Wound) -> int:
    rule = ruleset.harm.wounds
    return rule.rates[wound.treated or "untreated"] + rule.rate_by_severity[wound.severity]


def _row(ruleset: Ruleset, blow: Blow) -> WoundRow | None:
    place = {blow.location, ruleset.harm.locations[blow.location].part}
    for row in ruleset.harm.wounds.table:
        fits = (not row.at or place.intersection(row.at)) and (not row.by or blow.aspect in row.by)
        if fits and blow.damage >= row.impact:
            return row
    return None


def _shock_check(
    ruleset: Ruleset, target: Sheet, blow: Blow, dice: int, source: DiceSource
) -> Blow:
    notation = f"{dice}d{ruleset.harm.wounds.die}"
    total, limit = formula(notation).roll({}, source).total, endurance(ruleset, target)
    step = f"{notation} against Endurance {limit} shows {total}:"
    return (
        blow.then(f"{step} shock.", out="shock")
        if total > limit
        else blow.then(f"{step} no shock.")
    )
