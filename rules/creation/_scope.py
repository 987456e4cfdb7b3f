"""What the lifepath's formulas and texts can see of a life."""

from collections.abc import Iterable
from functools import cached_property

from rules.creation._life import Life, method_rule, points_left
from rules.errors import RulesError
from rules.rulesets import Group, Method, Ruleset
from rules.rulesets.base import Requirement
from rules.rulesets.content import Rated
from rules.rulesets.lifepath import PLACEHOLDER, FittingWords, Option, Rule
from rules.sheets.values import (
    characteristic_names,
    derived_values,
    evaluate,
    rating_limits,
    sheet_value,
    with_names_replaced,
)


class Scope:
    """One moment of one life."""

    def __init__(self, ruleset: Ruleset, life: Life) -> None:
        self.ruleset = ruleset
        self.life = life
        # The rows of a long table share a few conditions between them.
        self._evaluated: dict[str, int] = {}

    @property
    def method(self) -> Method:
        return method_rule(self.ruleset, self.life.method)

    def rule(self, key: str) -> Rule:
        try:
            return self.ruleset.lifepath.steps[key]
        except KeyError:
            raise RulesError(f"The rules no longer have the step “{key}”.") from None

    def current_option(self, table: str) -> Option | None:
        chosen = self.life.chosen.get(table)
        if chosen is None:
            return None
        if chosen.offered:
            return Option(name=chosen.name, tags=chosen.tags)
        try:
            return self.ruleset.table(table)[chosen.option]
        except KeyError:
            raise RulesError(f"The rules no longer have “{chosen.name}”.") from None

    def evaluate(self, amount: int | str) -> int:
        if isinstance(amount, int):
            return amount
        if amount not in self._evaluated:
            self._evaluated[amount] = evaluate(amount, self.value)
        return self._evaluated[amount]

    def value(self, name: str) -> int:
        prefix, _, rest = name.partition(".")
        if prefix in ("count", "took"):
            return self.life.counters.get(name, 0)
        if prefix == "tag":
            return int(any(rest in chosen.tags for chosen in self.life.chosen.values()))
        if name == "points.left":
            return points_left(self.ruleset, self.life) or 0
        if self._is_option_value(prefix, rest):
            option = self.current_option(prefix)
            start = self.evaluate(option.values.get(rest, 0)) if option else 0
            return start + self.life.counters.get(self.counter(name), 0)
        if name in self.ruleset.derived:
            return self._derived[name]
        return sheet_value(self.ruleset, self.life.sheet, name)

    def _is_option_value(self, table: str, name: str) -> bool:
        if characteristic := self.ruleset.characteristics.get(table):
            return bool(name) and name not in characteristic.options
        return bool(name) and table in self.ruleset.lifepath.tables

    @cached_property
    def _derived(self) -> dict[str, int]:
        return derived_values(self.ruleset, self.life.sheet)

    def counter(self, name: str) -> str:
        """Where a count is kept. Each option keeps its own, and has them again if retaken."""
        table, _, rest = name.partition(".")
        chosen = self.life.chosen.get(table)
        return f"{table}.{chosen.option}.{rest}" if chosen else name

    def limits(self, group: Group, key: str) -> tuple[int, int | None]:
        """The lowest and highest that a rating may be during creation."""
        return rating_limits(self.ruleset, self.life.sheet, group, key)

    def unmet(self, needs: Iterable[Requirement]) -> str:
        return " ".join(need.reason for need in needs if not self.evaluate(need.test))

    def why_closed(self, group: Group, key: str) -> str:
        """Why a skill, an advantage or the like cannot be taken, or an empty string."""
        for other in self.ruleset.at_odds_with(key) if group == "advantages" else ():
            if self.life.sheet.advantages.get(other):
                return f"It cannot go with {self.ruleset.advantages[other].name}."
        item = self.ruleset.lookup(group, key)
        return self.unmet(item.requires) if isinstance(item, Rated) and item.requires else ""

    def fitting_words(self, key: str) -> list[str]:
        """Those of a list that suit this character, or all of it if none do."""
        words: list[str] = []
        for entry in self.ruleset.lifepath.words[key]:
            if not isinstance(entry, FittingWords):
                words.append(entry)
            elif self.evaluate(entry.when):
                words += entry.words
        return words or self.ruleset.lifepath.every_word(key)

    def substitute(self, text: str) -> str:
        """The formula with its numbers filled in, and the names of any named rolls."""
        rolls = {f"roll.{key}": roll.name for key, roll in self.ruleset.rolls.items()}
        return with_names_replaced(text, lambda name: rolls.get(name) or self.value(name))

    def fill(self, template: str) -> str:
        return PLACEHOLDER.sub(lambda match: self.word(match[1]), template)

    def word(self, name: str) -> str:
        """The text for a placeholder: the name of a current option, a label or a number."""
        if name == "name":
            return self.life.sheet.name
        table, _, rest = name.partition(".")
        if name in self.ruleset.characteristics:
            return ", ".join(characteristic_names(self.ruleset, self.life.sheet, name))
        if table not in self.ruleset.lifepath.tables and not self._is_option_value(table, rest):
            return str(self.value(name))
        option = self.current_option(table)
        if not rest:
            return self.life.chosen[table].name if option else ""
        if option and (labels := option.labels.get(rest)):
            return labels[min(max(self.value(name), 0), len(labels) - 1)]
        return str(self.value(name))
