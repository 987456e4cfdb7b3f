"""Sheets for a ruleset's stock foes, creatures and vehicles."""

from rules.errors import RulesError
from rules.rulesets import Ruleset
from rules.sheets._sheet import Sheet


def stock_sheet(ruleset: Ruleset, key: str) -> Sheet:
    """Its attacks, armour and stations stay in `ruleset.stock[sheet.stock]`."""
    if key not in ruleset.stock:
        raise RulesError(f"{ruleset.name} has no “{key}” among its stock sheets.")
    stock = ruleset.stock[key]
    sheet = Sheet(
        name=stock.name,
        stock=key,
        vehicle=stock.kind == "vehicle",
        fixed=stock.derived,
        characteristics=stock.characteristics,
    )
    return sheet.changed(**{str(group): ratings for group, ratings in stock.ratings().items()})
