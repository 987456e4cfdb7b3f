"""Setting the facts of a realm or a town, and keeping them secret."""

import re
from dataclasses import replace

from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line, clean_lines, clean_number
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.entries import require_editor
from campaigns.actions.secrets import conceal_field
from campaigns.models import Entry, Member, Secret
from rules import lands
from rules.lands import Profile
from rules.rulesets.lands import MOST_PEOPLE
from worlds.actions.oddities import notice_oddities
from worlds.knowledge import who_knows
from worlds.models.places import Place
from worlds.places import Field, fields_of, places_for

_MOST_GOODS = 20
_GOOD_LENGTH = 60
_IN_THOUSANDS = re.compile(r"[0-9]{1,3}([,. '’][0-9]{3})+")


@action
def edit_place(
    *, actor: Member, uid: str, field: str, value: str, previous: str | None = None
) -> str:
    """Returns the value as it was stored."""
    entry = _find_place(actor, uid)
    require_editor(actor, entry)
    place = Place.objects.filter(entry=entry).first() or Place(entry=entry)
    before = _field(actor, entry, place.profile, field)
    if field in Secret.objects.fields_hidden_from(actor, [entry])[entry.pk]:
        raise PermissionDenied("Only a GM can change that fact.")
    place.profile = _with_field(place.profile, before, value)
    after = _field(actor, entry, place.profile, field)
    if is_change(before.value, previous, after.value):
        place.save()
        notice_oddities_of(actor, [place])
        record(
            actor,
            "place.edited",
            gm_payload={"label": after.label, "before": before.text, "after": after.text},
            subject=entry,
            only_for=who_knows(actor, entry, [field]),
            in_feed=False,
        )
    return after.value


@action
def conceal_place_fact(*, actor: Member, uid: str, field: str) -> Secret:
    entry = _find_place(actor, uid)
    require_gm(actor)
    return conceal_field(actor, entry, _field(actor, entry, Profile(), field).key)


def _find_place(viewer: Member, uid: str) -> Entry:
    return get_object_or_404(places_for(viewer), uid=uid)


def notice_oddities_of(actor: Member, places: list[Place]) -> None:
    if rules := actor.campaign.ruleset.lands:
        realms = [place for place in places if place.entry.kind == "realm"]
        notice_oddities(actor, {p.entry: lands.find_oddities(rules, p.profile) for p in realms})


def _field(actor: Member, entry: Entry, profile: Profile, key: str) -> Field:
    fields = fields_of(actor.campaign.ruleset.lands, entry.kind, profile)
    if key not in fields:
        raise ValidationError(f"The facts of a {entry.kind} are: {', '.join(fields)}.")
    return fields[key]


def _with_field(profile: Profile, field: Field, typed: str) -> Profile:
    """Nothing typed leaves the fact unset."""
    typed = clean_lines(typed).strip()
    match field.key:
        case "population":
            return replace(profile, population=_clean_population(typed) if typed else None)
        case "faiths":
            return replace(profile, faiths=lands.read_shares(typed))
        case "exports":
            return replace(profile, exports=_clean_goods(typed))
        case "imports":
            return replace(profile, imports=_clean_goods(typed))
    if typed not in dict(field.choices):
        raise ValidationError(f"Choose “{field.label}” from its list.")
    facts = {**profile.facts, field.key: typed}
    return replace(profile, facts={key: row for key, row in facts.items() if row})


def _clean_population(typed: str) -> int:
    spaced = " ".join(typed.split())
    digits = re.sub(r"\D", "", spaced) if _IN_THOUSANDS.fullmatch(spaced) else spaced
    return clean_number(digits, "The population", 0, MOST_PEOPLE)


def _clean_goods(typed: str) -> tuple[str, ...]:
    parts = re.split(r"[,;\n]", typed)
    names = (clean_line(part, "name of one good", _GOOD_LENGTH, required=False) for part in parts)
    goods = tuple(dict.fromkeys(filter(None, names)))
    if len(goods) > _MOST_GOODS:
        raise ValidationError(f"List {_MOST_GOODS} goods at most.")
    return goods
