"""What the lifepath's formulas and texts can see of a life."""

from collections.abc import Iterable

from rules.creation._life import Draft, Life, method_rule, points_left
from rules.creation._memo import Memo
from rules.creation.effects import Effect
from rules.dice import formula
from rules.errors import RulesError
from rules.rulesets import Group, Method, Ruleset
from rules.rulesets.base import Requirement
from rules.rulesets.lifepath import PLACEHOLDER, Option, Rule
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

    def __init__(self, ruleset: Ruleset, life: Life | Draft) -> None:
        self.ruleset = ruleset
        self.life = life
        self._memo = Memo()
        self._derived: dict[str, int] = {}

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
            row = self.ruleset.table(table).get(chosen.like or "") or Option(name="")
            own = {"name": chosen.name, "tags": chosen.tags, "values": chosen.values}
            return row.model_copy(update=own)
        try:
            return self.ruleset.table(table)[chosen.option]
        except KeyError:
            raise RulesError(f"The rules no longer have “{chosen.name}”.") from None

    def evaluate(self, amount: int | str) -> int:
        if isinstance(amount, int):
            return amount
        result = self._memo.results.get(amount)
        if result is None:
            result = evaluate(amount, self.value)
            self._memo.keep(amount, formula(amount).names, result)
        return result

    def value(self, name: str) -> int:
        values = self._memo.values
        if name in values:
            return values[name]
        ruleset, life = self.ruleset, self.life
        prefix, _, rest = name.partition(".")
        if prefix in ("count", "took"):
            values[name] = life.counters.get(name, 0)
        elif prefix == "tag":
            values[name] = int(any(rest in chosen.tags for chosen in life.chosen.values()))
        elif name == "points.left":
            return points_left(ruleset, life) or 0
        elif rest and self._is_option_value(prefix, rest):
            option = self.current_option(prefix)
            start = self.evaluate(option.values.get(rest, 0)) if option else 0
            return start + life.counters.get(self.counter(name), 0)
        elif name in ruleset.derived:
            self._derived = self._derived or derived_values(ruleset, life.sheet)
            return self._derived[name]
        elif prefix == "level":
            return sheet_value(ruleset, life.sheet, name)
        else:
            values[name] = sheet_value(ruleset, life.sheet, name)
        return values[name]

    def _is_option_value(self, table: str, name: str) -> bool:
        if characteristic := self.ruleset.characteristics.get(table):
            return bool(name) and name not in characteristic.options
        return bool(name) and table in self.ruleset.lifepath.tables

    def counter(self, name: str) -> str:
        """Where a count is kept. Each option keeps its own, and has them again if retaken."""
        table, _, rest = name.partition(".")
        chosen = self.life.chosen.get(table)
        return f"{table}.{chosen.option}.{rest}" if chosen else name

    def limits(self, group: Group, key: str) -> tuple[int, int | None]:
        """The lowest and highest that a rating may be during creation."""
        return rating_limits(self.ruleset, self.life.sheet, group, key)

    def unmet(self, needs: Iterable[Requirement]) -> str:
        return " ".join([need.reason for need in needs if not self.evaluate(need.test)])

    def why_closed(self, group: Group, key: str) -> str:
        """Why a skill, an advantage or the like cannot be taken, or an empty string."""
        if group == "advantages" and self._clashes(key):
            for other in self.ruleset.at_odds_with(key):
                if self.life.sheet.advantages.get(other):
                    return f"It cannot go with {self.ruleset.advantages[other].name}."
        needs = getattr(self.ruleset.lookup(group, key), "requires", ())
        return self.unmet(needs) if needs else ""

    def _clashes(self, key: str) -> bool:
        """Looks only at the few advantages that the sheet holds."""
        rules = self.ruleset.advantages
        return any(
            held in rules[key].excludes or key in rules[held].excludes
            for held in self.life.sheet.advantages
            if held in rules
        )

    def fitting_words(self, key: str) -> list[str]:
        """Those of a list that suit this character, or all of it if none do."""
        words: list[str] = []
        for entry in self.ruleset.lifepath.words[key]:
            if isinstance(entry, str):
                words.append(entry)
            elif self.evaluate(entry.when):
                words += entry.words
        return words or self.ruleset.lifepath.every_word(key)

    def substitute(self, text: str) -> str:
        """The formula with its numbers filled in, and the names of any named rolls."""
        return with_names_replaced(text, self._shown)

    def _shown(self, name: str) -> str | int:
        prefix, _, key = name.partition(".")
        return self.ruleset.rolls[key].name if prefix == "roll" else self.value(name)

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


class DraftScope(Scope):
    """A scope over its own copy of a life, which it can change."""

    life: Draft

    def __init__(self, ruleset: Ruleset, life: Life | Draft) -> None:
        super().__init__(ruleset, Draft(life))

    def apply(self, effect: Effect) -> None:
        match effect.kind:
            case "count":
                self._memo.forget(effect.counter)
            case "choose":
                replaced = self.life.chosen.get(effect.table)
                tags = effect.tags + (replaced.tags if replaced else ())
                self._memo.forget(*[f"tag.{tag}" for tag in tags])
            case "age":
                self._memo.forget("age")
            case "earn":
                self._memo.forget("money")
            case "gain" if effect.group == "skills":
                self._memo.forget(f"skill.{effect.key}")
            case "remember":
                pass  # No formula can read a record.
            case _:
                self._memo.clear()
        self._derived.clear()
        self.life.apply(effect)
