"""The random tables that a ruleset ships."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BeforeValidator

from rules.errors import RulesError
from rules.rulesets._references import check_known
from rules.rulesets.base import Named, ShortText
from rules.tables import Table, ranged_table, table_names, weighted_table

if TYPE_CHECKING:
    from rules.rulesets._ruleset import Ruleset

Purpose = Literal["name", "rumour", "encounter", "treasure", "weather"]


def _ranges_as_text(rows: object) -> object:
    return {str(span): text for span, text in rows.items()} if isinstance(rows, dict) else rows


class RandomTable(Named):
    """`rows` is a list, or texts by their ranges. The first table with a `purpose` serves it."""

    purpose: Purpose | None = None
    dice: ShortText | None = None
    rows: Annotated[tuple[str, ...] | dict[str, str], BeforeValidator(_ranges_as_text)]

    @cached_property
    def table(self) -> Table:
        if isinstance(self.rows, dict):
            return ranged_table(self.dice, self.rows)
        if self.dice:
            raise RulesError("A list of rows takes no dice. Give each row its range.")
        return weighted_table(self.rows)


def check_tables(ruleset: "Ruleset") -> None:
    for key, each in ruleset.tables.items():
        place = f"tables.{key}.rows"
        try:
            faults = each.table.faults()
        except RulesError as error:
            raise RulesError(f"{place}: {error}") from None
        if not any(each.table.chances):
            raise RulesError(f"{place}: {faults[0]}")
        for row in each.table.rows:
            check_known(place, table_names(row.text), ruleset.tables, "tables")
