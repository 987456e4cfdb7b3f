"""What a GM asks of the dice: a world, a system or a cluster, with some facts held."""

from typing import Any

from django import forms
from django.http import QueryDict

from accounts.text import reason_for
from rules import RulesError
from rules.worlds import FactValue, WorldTables
from rules.worlds.clusters import MOST_SYSTEMS
from worlds.facts import choices_of, label_with_unit

_USUAL_SIZE = 30
_PREFIX = "fix-"


class RollForm(forms.Form):
    """It is sent by GET, so that a roll has an address. Keeping the roll posts it back."""

    size = forms.IntegerField(label="Systems", min_value=1, max_value=MOST_SYSTEMS, required=False)

    def __init__(self, tables: WorldTables, data: QueryDict) -> None:
        super().__init__(data)
        self._tables = tables
        self.scales = {"world": "Worlds"}
        if tables.systems:
            self.scales["system"] = "A system"
        if tables.clusters:
            self.scales["cluster"] = "A cluster"
        scale = data.get("scale", "")
        self.scale = scale if scale in self.scales else "world"
        self.fixed: dict[str, FactValue] = {}
        self.fields["size"].widget.attrs["placeholder"] = _USUAL_SIZE
        for fact in sorted(tables.facts, key=lambda fact: tables.groups.index(fact.group)):
            widget = forms.Select(choices=[("", "Any"), *choices_of(fact)])
            self.fields[_PREFIX + fact.key] = forms.CharField(
                label=label_with_unit(fact),
                required=False,
                widget=widget if fact.choices else forms.TextInput({"placeholder": "Any"}),
            )

    def clean(self) -> dict[str, Any]:
        for name, typed in list(self.cleaned_data.items()):
            if name.startswith(_PREFIX) and typed:
                key = name.removeprefix(_PREFIX)
                try:
                    self.fixed[key] = self._tables.fact(key).checked(typed)
                except RulesError as error:
                    self.add_error(name, reason_for(error))
        return self.cleaned_data

    @property
    def systems(self) -> int:
        return self.cleaned_data.get("size") or _USUAL_SIZE

    @property
    def fact_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(_PREFIX)]

    @property
    def query(self) -> str:
        """What was asked, without the fields that were left blank."""
        asked = QueryDict(mutable=True)
        asked.update({name: self.data[name] for name in self.fields if self.data.get(name)})
        asked["scale"] = self.scale
        return asked.urlencode()
