"""A package of ranks that must have a set shape, such as a degree program's 3, 2, 2, 1, 1, 1."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError

from play.rule_forms.controls import Cells, Column, Control, names_of
from play.rule_forms.shelves import Item
from rules.dice import formula
from rules.rulesets import Ruleset
from rules.rulesets.lifepath import Option, SpendRule


def package_rule(ruleset: Ruleset, table: str, option: Option | None) -> SpendRule | None:
    """The spend by which a player designs a row of this table, if the table has such a row.

    Its pattern is the shape of the ready-made rows too. A row that has another shape is free of it.
    """
    rows = ruleset.table(table).values()
    for key in (key for row in rows if not row.skills for key in row.then):
        rule = ruleset.lifepath.steps[key]
        if isinstance(rule, SpendRule) and rule.over == "skills" and rule.pattern:
            judged = [option] if option else rows
            if any(_fill(rule.pattern, row.skills) for row in judged):
                return rule
    return None


def _fill(pattern: Sequence[int], ranks: Mapping[str, int | str]) -> list[str] | None:
    """A skill for each place of the pattern, so that they add up to the ranks. One may fill two."""
    left = {key: rank for key, rank in ranks.items() if isinstance(rank, int)}
    if len(left) < len(ranks) or sum(left.values()) != sum(pattern):
        return None
    keys = []
    for amount in pattern:
        exact = [key for key, rank in left.items() if rank == amount]
        key = exact[0] if exact else max(left, key=left.__getitem__)
        left[key] -= amount
        keys.append(key)
    return None if any(left.values()) else keys


@dataclass(frozen=True, kw_only=True)
class Package(Control):
    ruleset: Ruleset
    rule: SpendRule
    widget = "places"

    @property
    def columns(self) -> Sequence[Column]:
        skills = {"": names_of(self.ruleset.skills)}
        return [Column(f"Skill at +{amount}", skills) for amount in self.rule.pattern]

    def read(self, item: Item) -> Cells:
        keys = _fill(self.rule.pattern, item.fields.get("skills", {}))
        return [tuple(keys)] if keys else []

    def write(self, item: Item, cells: Cells) -> None:
        keys = cells[0] if cells else ("",)
        if not all(keys):
            raise ValidationError(f"Choose a skill for each of the {len(self.columns)} places.")
        already = Counter(key for row in self.read(item) for key in row)
        for key, count in Counter(keys).items():
            if count > max(1, already[key]):
                raise ValidationError(f"{self.ruleset.skills[key].name} can take only one place.")
        ranks: Counter[str] = Counter()
        for key, amount in zip(keys, self.rule.pattern, strict=True):
            ranks[key] += amount
        item.fields["skills"] = dict(ranks)

    def check(self, item: Item, before: Item) -> None:
        if not self.read(item):
            self.write(item, [])
        if all(item.fields.get(name) == before.fields.get(name) for name in ("skills", "when")):
            return
        for teacher in self._teachers(item.fields.get("when")):
            taught = {*self.ruleset.lifepath.skills_opened(teacher), *self.rule.keys}
            names = names_of(self.ruleset.skills)
            if untaught := [names[key] for key in item.fields["skills"] if key not in taught]:
                offered = ", ".join(name for key, name in names.items() if key in taught)
                problem = f"{teacher.name} does not teach {', '.join(untaught)}."
                raise ValidationError(f"{problem} It teaches {offered}.")

    def _teachers(self, when: str | None) -> Iterator[Option]:
        """The schools, or the like, at which a row with this test is offered."""
        for table in self.rule.opened_by:
            for key, row in self.ruleset.table(table).items():
                names = {f"took.{table}.{key}", *(f"tag.{tag}" for tag in row.tags)}
                if when is None or names & formula(when).names:
                    yield row
