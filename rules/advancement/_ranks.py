"""The next rank of a skill or power."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rules.rulesets import Ruleset
from rules.sheets import Sheet, attribute_bonus, attribute_value, skill_level
from rules.sheets.values import evaluate, sheet_value, skill_rank

_USUAL_MAXIMUM = 20


@dataclass(frozen=True)
class NextRank:
    """`rank` is the one to be gained. `closed` says why it cannot be, or is empty."""

    key: str
    name: str
    rank: int
    cost: int
    closed: str


def next_rank(ruleset: Ruleset, sheet: Sheet, key: str) -> NextRank:
    return NextRank(
        key=key,
        name=ruleset.skill_or_power(key).name,
        rank=skill_rank(ruleset, sheet, key) + 1,
        cost=max(1, evaluate(ruleset.advancement.cost, skill_names(ruleset, sheet, key))),
        closed=_why_closed(ruleset, sheet, key),
    )


def with_rank(ruleset: Ruleset, sheet: Sheet, key: str, rank: int) -> Sheet:
    if key in ruleset.powers:
        return sheet.changed(powers={**sheet.powers, key: rank})
    ruleset.lookup("skills", key)
    return sheet.changed(skills={**sheet.skills, key: rank})


def highest_rank(ruleset: Ruleset, key: str) -> int:
    return ruleset.skill_or_power(key).maximum or ruleset.skill_rules.maximum or _USUAL_MAXIMUM


def skill_names(ruleset: Ruleset, sheet: Sheet, key: str) -> Callable[[str], int]:
    """What a formula about one skill's next rank can read."""
    skill = ruleset.skill_or_power(key)
    attribute = attribute_value(ruleset, sheet, skill.attribute)
    own = {
        "rank": skill_rank(ruleset, sheet, key) + 1,
        "level": skill_level(ruleset, sheet, key),
        "attribute": attribute,
        "bonus": attribute_bonus(ruleset, attribute),
        "cost": skill.cost,
    }
    return lambda name: own[name] if name in own else sheet_value(ruleset, sheet, name)


def _why_closed(ruleset: Ruleset, sheet: Sheet, key: str) -> str:
    rank, highest = skill_rank(ruleset, sheet, key), highest_rank(ruleset, key)
    if rank >= highest:
        return f"Rank {highest} is the highest."
    if rank:
        return ""
    if key in ruleset.powers and not ruleset.advancement.new_powers:
        return "Only the GM can give a new power."
    value_of = partial(sheet_value, ruleset, sheet)
    needs = ruleset.skill_or_power(key).requires
    return " ".join(need.reason for need in needs if not evaluate(need.test, value_of))
