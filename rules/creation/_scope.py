"""What the lifepath's formulas and texts can see of a life."""

import re
from functools import cached_property

from rules.creation._life import Life
from rules.dice import formula
from rules.errors import RulesError
from rules.rulesets import Group, Ruleset
from rules.rulesets.lifepath import PLACEHOLDER, Option, Rule
from rules.sheets.values import derived_values, evaluate, sheet_value

_NAME = re.compile(r"[A-Za-z][\w.]*")


class Scope:
    """One moment of one life."""

    def __init__(self, ruleset: Ruleset, life: Life) -> None:
        self.ruleset = ruleset
        self.life = life
        # The rows of a long table share a few conditions between them.
        self._evaluated: dict[str, int] = {}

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
            return self.ruleset.lifepath.tables[table][chosen.option]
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
        if rest and prefix in self.ruleset.lifepath.tables:
            option = self.current_option(prefix)
            start = self.evaluate(option.values.get(rest, 0)) if option else 0
            return start + self.life.counters.get(self.counter(name), 0)
        if name in self.ruleset.derived:
            return self._derived[name]
        return sheet_value(self.ruleset, self.life.sheet, name)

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
        if group == "attributes":
            attribute = self.ruleset.attributes[key]
            return attribute.minimum, attribute.maximum
        return 0, self.ruleset.lifepath.skill_cap if group == "skills" else None

    def substitute(self, text: str) -> str:
        """A formula as a player should read it: "2d6 + 1", not "2d6 + bonus.agility"."""
        names = formula(text).names
        return _NAME.sub(lambda m: str(self.value(m[0])) if m[0] in names else m[0], text)

    def fill(self, template: str) -> str:
        return PLACEHOLDER.sub(lambda match: self.word(match[1]), template)

    def word(self, name: str) -> str:
        """The text for a placeholder: the name of a current option, a label or a number."""
        if name == "name":
            return self.life.sheet.name
        table, _, rest = name.partition(".")
        if table not in self.ruleset.lifepath.tables:
            return str(self.value(name))
        option = self.current_option(table)
        if not rest:
            return self.life.chosen[table].name if option else ""
        if option and (labels := option.labels.get(rest)):
            return labels[min(max(self.value(name), 0), len(labels) - 1)]
        return str(self.value(name))
