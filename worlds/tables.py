"""The random tables that one viewer can reach: the campaign's own, and the ruleset's."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.http import Http404
from django.urls import reverse

from accounts.models import name_key
from campaigns.models import Entry, Member
from rules.dice import DiceSource, SystemDice
from rules.rulesets.tables import RandomTable as RulesetTable
from rules.tables import Table, TableRoll, roll_table
from worlds.models.tables import KIND, Purpose, RandomTable, TableChoice


@dataclass(eq=False)
class _Shelved:
    shelf: "Shelf"
    key: str
    name: str

    def __str__(self) -> str:
        return self.name

    def words(self, key: str) -> Sequence[str]:
        lifepath = self.shelf.campaign.ruleset.lifepath
        return lifepath.every_word(key) if key in lifepath.words else ()


@dataclass(eq=False)
class OwnTable(_Shelved):
    """Its key is its entry's uid."""

    stored: RandomTable

    @property
    def entry(self) -> Entry:
        return self.stored.entry

    @property
    def dice(self) -> str:
        return self.stored.dice

    @property
    def url(self) -> str:
        return reverse(KIND, args=[self.shelf.campaign.uid, self.key])

    @cached_property
    def table(self) -> Table:
        return Table.from_json({"dice": self.stored.dice, "rows": self.stored.rows})

    def linked(self, name: str) -> "AnyTable | None":
        bound = self.stored.links.get(name_key(name))
        return self.shelf.own.get(bound) or self.shelf.named(name)


@dataclass(eq=False)
class ShippedTable(_Shelved):
    about: RulesetTable
    entry = None

    @property
    def dice(self) -> str:
        return self.table.dice

    @property
    def url(self) -> str:
        return reverse("ruleset_table", args=[self.shelf.campaign.uid, self.key])

    @property
    def table(self) -> Table:
        return self.about.table

    @property
    def copy(self) -> OwnTable | None:
        """The campaign's copy, which stands in for it everywhere."""
        return next((t for t in self.shelf.own.values() if t.stored.replaces == self.key), None)

    def linked(self, name: str) -> "AnyTable | None":
        return self.shelf.in_use(name)


AnyTable = OwnTable | ShippedTable


class Shelf:
    """A table that is hidden from the viewer is not on it, so no row can roll on one."""

    def __init__(self, viewer: Member) -> None:
        self._viewer, self.campaign = viewer, viewer.campaign

    @cached_property
    def own(self) -> dict[str, OwnTable]:
        visible = RandomTable.objects.visible_to(self._viewer).by_title()
        return {
            each.entry.uid: OwnTable(self, each.entry.uid, each.entry.title, each)
            for each in visible.defer("source", "rows", "warnings")
        }

    @cached_property
    def shipped(self) -> dict[str, ShippedTable]:
        tables = self.campaign.ruleset.tables
        return {key: ShippedTable(self, key, each.name, each) for key, each in tables.items()}

    def find(self, key: str) -> AnyTable:
        """The ruleset's tables are the GM's to read and roll."""
        found = self.own.get(key) or (self.shipped.get(key) if self._viewer.is_gm else None)
        if found is None:
            raise Http404
        return found

    def in_use(self, ruleset_key: str) -> AnyTable | None:
        shipped = self.shipped.get(ruleset_key)
        return shipped and (shipped.copy or shipped)

    def named(self, name: str) -> AnyTable | None:
        return self._by_name.get(name_key(name))

    @cached_property
    def _by_name(self) -> dict[str, AnyTable]:
        """The campaign's come before the ruleset's, and the oldest of namesakes wins."""
        names: dict[str, AnyTable] = {}
        for each in self.shipped.values():
            names[each.key] = names[name_key(each.name)] = each.copy or each
        newest_first = sorted(self.own.values(), key=lambda each: -each.stored.pk)
        return names | {name_key(each.name): each for each in newest_first}

    @cached_property
    def serving(self) -> dict[str, AnyTable]:
        """The table for each purpose that has one."""
        tables: dict[str, AnyTable] = {}
        for each in self.shipped.values():
            if each.about.purpose:
                tables.setdefault(each.about.purpose, each.copy or each)
        choices = TableChoice.objects.filter(campaign=self.campaign)
        for purpose, uid, key in choices.values_list("purpose", "table__entry__uid", "ruleset_key"):
            if chosen := self.own.get(uid) or self.in_use(key):
                tables[purpose] = chosen
        return {purpose: tables[purpose] for purpose in Purpose.values if purpose in tables}

    def purposes_of(self, table: AnyTable) -> list[str]:
        return [purpose for purpose, each in self.serving.items() if each is table]

    def roll_for(
        self, purpose: str, dice: DiceSource | None = None, *, key: str = ""
    ) -> TableRoll | None:
        """Logs nothing. `key` names a table of the ruleset to prefer, if there is one."""
        table = self.in_use(key) or self.serving.get(purpose)
        return roll_table(table, dice or SystemDice()) if table else None
