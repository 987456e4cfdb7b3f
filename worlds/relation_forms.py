from itertools import groupby
from typing import Any

from django import forms

from campaigns.kinds import kind_named
from campaigns.models import Entry, Member, Visibility
from rules.relations import RELATION_KINDS
from worlds.actions.relations import Terms
from worlds.models.relations import Relation

_BACKWARDS = "-"


def _readings() -> list[tuple[str, str]]:
    """Each kind from both its ends, so that a relation can be written from either."""
    choices = []
    for key, kind in RELATION_KINDS.items():
        choices.append((key, kind.forward))
        if not kind.is_mutual:
            choices.append((f"{_BACKWARDS}{key}", kind.backward))
    return choices


class RelationForm(forms.Form):
    source = forms.ChoiceField(label="Who or what")
    kind = forms.ChoiceField(label="Relation", choices=[("", "Choose…"), *_readings()])
    target = forms.ChoiceField(label="Whom or what")
    start = forms.CharField(required=False)
    end = forms.CharField(required=False)
    note = forms.CharField(required=False, help_text="A line on how or why. It is optional.")
    visibility = forms.ChoiceField(
        label="Who knows of it",
        choices=Visibility.choices,
        widget=forms.RadioSelect,
        initial=Visibility.PLAYERS,
        help_text="Whatever you choose, it shows only to those who can see both its ends.",
    )
    readers = forms.MultipleChoiceField(
        label="The chosen people", required=False, widget=forms.CheckboxSelectMultiple
    )
    version = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, viewer: Member, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        entries = Entry.objects.visible_to(viewer).by_title().values_list("kind", "uid", "title")
        by_kind = groupby(sorted(entries, key=lambda row: row[0]), lambda row: row[0])
        groups = [(kind_named(kind).plural, [row[1:] for row in rows]) for kind, rows in by_kind]
        self._offer("source", [("", "Choose…"), *groups])
        self._offer("target", [("", "Choose…"), *groups])
        if viewer.is_gm:
            players = Member.objects.visible_to(viewer).except_gms()
            self._offer("readers", [(member.uid, member.name) for member in players])
        else:
            del self.fields["visibility"], self.fields["readers"]

    def _offer(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    @property
    def terms(self) -> Terms:
        data = self.cleaned_data
        ends = [data["source"], data["target"]]
        source, target = reversed(ends) if data["kind"].startswith(_BACKWARDS) else ends
        return Terms(
            source,
            data["kind"].removeprefix(_BACKWARDS),
            target,
            data["start"],
            data["end"],
            data["note"],
            data.get("visibility", Visibility.PLAYERS),
            data.get("readers", ()),
        )


def values_of(viewer: Member, relation: Relation) -> dict[str, Any]:
    calendar, span = viewer.campaign.ruleset.calendar, relation.span
    return {
        "source": relation.source.uid,
        "kind": relation.kind,
        "target": relation.target.uid,
        "start": span.start.words(calendar) if span.start else "",
        "end": span.end.words(calendar) if span.end else "",
        "note": relation.note,
        "visibility": relation.visibility,
        "readers": [member.uid for member in relation.readers.all()],
        "version": relation.version,
    }
