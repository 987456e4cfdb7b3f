"""Feeds a sheet to the resolution system in use."""

from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.sheets._health import health
from rules.sheets._sheet import Sheet
from rules.sheets.values import attribute_bonus, evaluate, sheet_value


def check_inputs(
    ruleset: Ruleset,
    sheet: Sheet,
    *,
    skill: str | None = None,
    attribute: str | None = None,
    modifier: int = 0,
    effort: int = 0,
) -> dict[str, int]:
    """The inputs for `ruleset.system_in_use`, with the modifier for wounds included.

    `attribute` defaults to the skill's own. With no skill it is a plain attribute check.
    """
    if skill is not None:
        ruleset.lookup("skills", skill)
        attribute = attribute or ruleset.skills[skill].attribute
    if attribute is None:
        raise RulesError("A check needs a skill or an attribute.")
    ruleset.lookup("attributes", attribute)
    if effort < 0:
        raise RulesError("Effort cannot be negative.")

    rating = sheet.attributes.get(attribute, 0)
    check = {
        "rank": sheet.skills.get(skill, 0) if skill else 0,
        "attribute": rating,
        "bonus": attribute_bonus(ruleset, rating),
        "modifier": modifier,
        "wounds": health(ruleset, sheet).modifier,
        "effort": effort,
    }

    def value_of(name: str) -> int:
        return check[name] if name in check else sheet_value(ruleset, sheet, name)

    feeds = ruleset.feeds.for_system(ruleset.system)
    return {name: evaluate(feed, value_of) for name, feed in feeds.items()}
