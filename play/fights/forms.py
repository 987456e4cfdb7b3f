"""Choosing who fights: for a new fight, for reinforcements, and for an encounter."""

from typing import Any

from django import forms

from campaigns.models import Member
from campaigns.models.entries import TITLE_LENGTH
from organizations.assets import full_hull
from organizations.models import Asset
from play.actions.fights.trackers import LONGEST_TRACK
from play.fights.parties import living, usual_party
from play.models.fights import Encounter
from play.models.scenes import Scene
from rules.fights.foes import MOST_IN_A_GROUP, Foes, Sketch

_RECENT_CHARACTERS = 200
_NAME_LENGTH = 80
_SKETCHES = [
    ("sketch:mook", "A mook"),
    ("sketch:foe", "A full foe"),
    ("sketch:vehicle", "A vehicle"),
]
_SKETCH_FIELDS = ("grade", "weapon", "armour", "health")
_Choices = list[tuple[str, Any]]


class FoesForm(forms.Form):
    """`stock` is a stock sheet's key, or a sort and a key, as in `character:uid`."""

    stock = forms.ChoiceField(label="Who")
    called = forms.CharField(max_length=_NAME_LENGTH, required=False)
    count = forms.IntegerField(
        label="How many", min_value=1, max_value=MOST_IN_A_GROUP, initial=1, required=False
    )
    grade = forms.ChoiceField(label="How good", required=False)
    weapon = forms.ChoiceField(required=False)
    armour = forms.IntegerField(min_value=0, max_value=1000, required=False)
    health = forms.IntegerField(min_value=1, max_value=100_000, required=False)
    side = forms.ChoiceField(
        choices=[("", "Their usual"), ("foes", "Foes"), ("party", "The party’s")], required=False
    )
    zone = forms.TypedChoiceField(label="Where", coerce=int, required=False)
    is_hidden = forms.BooleanField(label="Hidden from the players", required=False)

    def __init__(self, data: Any, gm: Member, **options: Any) -> None:
        super().__init__(data, **options)
        self._gm, ruleset = gm, gm.campaign.ruleset
        rules = ruleset.fights
        arms = [(key, gear.name) for key, gear in ruleset.gear.items() if gear.weapon]
        self._offer("stock", [(label, found) for label, found in self._sources() if found])
        self._offer("grade", [(key, grade.name) for key, grade in rules.grades.items()])
        self._offer("weapon", [("", "None"), *arms])
        if rules.zones:
            self._offer("zone", [(str(n), name) for n, name in enumerate(rules.zones.names)])
        else:
            del self.fields["zone"]

    @property
    def choice(self) -> tuple[str, str]:
        sort, _, key = self.cleaned_data["stock"].rpartition(":")
        return sort, key

    def foes(self) -> Foes:
        data, (sort, key) = self.cleaned_data, self.choice
        source: dict[str, object] = {sort or "stock": key}
        if sort == "character" and living(self._gm).exclude(entry__owner=None).filter(
            entry__uid=key
        ):
            source["side"] = "party"
        elif sort == "sketch":
            given = {name: data[name] for name in _SKETCH_FIELDS if data[name]}
            source = {"sketch": Sketch.model_validate({"kind": key, **given})}
        typed = {
            name: data[name] for name in ("count", "side", "zone", "is_hidden") if data.get(name)
        }
        name = data["called"] or (key.capitalize() if sort == "sketch" else "")
        return Foes.model_validate(source | typed | {"name": name})

    def _sources(self) -> _Choices:
        stock = self._gm.campaign.ruleset.stock.items()
        recent = living(self._gm).order_by("-entry__updated_at")[:_RECENT_CHARACTERS]
        people = sorted(recent.values_list("entry__title", "entry__uid"))
        return [
            ("Mooks", [(key, each.name) for key, each in stock if each.mook]),
            ("Foes", [(k, e.name) for k, e in stock if not e.mook and e.kind != "vehicle"]),
            ("Vehicles", [(key, each.name) for key, each in stock if each.kind == "vehicle"]),
            ("Improvise", _SKETCHES),
            ("Characters", [(f"character:{uid}", title) for title, uid in people]),
        ]

    def _offer(self, name: str, choices: _Choices) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices


class ReinforceForm(FoesForm):
    def _sources(self) -> _Choices:
        gm, ruleset = self._gm, self._gm.campaign.ruleset
        craft = Asset.objects.visible_to(gm).filter(is_lost=False).exclude(stock="").by_title()
        prepared = Encounter.objects.visible_to(gm).by_title()
        return [
            *super()._sources(),
            (
                "Organizations’ vehicles, with their crews",
                [(f"asset:{a.entry.uid}", str(a)) for a in craft if full_hull(ruleset, a)],
            ),
            ("Encounters", [(f"encounter:{each.entry.uid}", str(each)) for each in prepared]),
        ]


class StartForm(FoesForm):
    stock = forms.ChoiceField(
        label="Against", required=False, widget=forms.Select({"autofocus": True})
    )
    name = forms.CharField(
        label="Name of the fight",
        max_length=TITLE_LENGTH,
        required=False,
        widget=forms.TextInput({"placeholder": "Optional"}),
    )
    scene = forms.ChoiceField(label="Who sees it", required=False)
    initiative = forms.ChoiceField(
        choices=[("traded", "Traded"), ("phases", "Phases"), ("ranked", "Ranked")], required=False
    )
    picks_party = forms.BooleanField(required=False)
    party = forms.MultipleChoiceField(widget=forms.CheckboxSelectMultiple, required=False)

    def __init__(self, data: Any, gm: Member, scene: str = "") -> None:
        initial = {
            "scene": scene,
            "initiative": gm.campaign.ruleset.fights.initiative,
            "party": lambda: [each.entry.uid for each in usual_party(gm, None)],
        }
        super().__init__(data, gm, initial=initial)
        scenes = Scene.objects.visible_to(gm).running().by_title()
        self._offer("scene", [("", "Everyone"), *((s.entry.uid, f"Those in {s}") for s in scenes)])
        self._offer("party", [(c.entry.uid, str(c)) for c in living(gm).party().by_title()])

    def _sources(self) -> _Choices:
        return [*super()._sources(), ("", "Nobody yet")]


class TrackerForm(forms.Form):
    title = forms.CharField(
        label="Name", max_length=TITLE_LENGTH, widget=forms.TextInput({"autofocus": True})
    )
    length = forms.IntegerField(label="Steps", min_value=1, max_value=LONGEST_TRACK, initial=6)
    runners = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="For a race, one on each line. Leave it empty for a countdown.",
    )
    visibility = forms.ChoiceField(
        label="Who sees it", choices=[("players", "Everyone"), ("gm", "GM only")]
    )
