"""Turning gods on, and editing a pantheon."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.entries import add_entry
from campaigns.models import Member, Visibility
from rules.rulesets.gods import FARTHEST, STRONGEST_RELATION, VIRTUES, Pantheon
from worlds.gods import GodView, Heavens, require_gods
from worlds.models.gods import Godhead, GodRelation

_MOST_DOMAINS = 20
_SHARED_FIELDS = {"remoteness", "virtue_bonus", "offering", "penance"}
_LISTS = ("favours", "disfavours", "virtues")


@action
def switch_gods(*, actor: Member, is_on: bool) -> None:
    """The first time, this adds the ruleset's pantheon. Turning them off forgets nothing."""
    require_gm(actor)
    campaign = actor.campaign
    campaign.has_gods = is_on
    campaign.save(update_fields=["has_gods"])
    pantheon = campaign.ruleset.gods.pantheon
    if is_on and pantheon:
        added = Godhead.objects.filter(entry__campaign=campaign, key__in=pantheon.gods)
        if not added.exists():
            _add_pantheon(actor, pantheon)
    record(actor, "god.switched", {"is_on": is_on}, in_feed=is_on)


def _add_pantheon(actor: Member, pantheon: Pantheon) -> None:
    to_all = Visibility.PLAYERS
    faith = add_entry(actor, "faith", pantheon.name, body=pantheon.description, visibility=to_all)
    entries = {
        key: add_entry(
            actor, "god", god.name, body=god.description, visibility=to_all, parent=faith
        )
        for key, god in pantheon.gods.items()
    }
    Godhead.objects.bulk_create(
        Godhead(
            entry=entries[key],
            key=key,
            **god.model_dump(mode="json", include={*_SHARED_FIELDS, *_LISTS}),
        )
        for key, god in pantheon.gods.items()
    )
    relations = {
        tuple(sorted((key, other))): value
        for key, god in pantheon.gods.items()
        for other, value in god.relations.items()
    }
    GodRelation.objects.bulk_create(
        GodRelation(first=entries[first], second=entries[second], value=value)
        for (first, second), value in relations.items()
    )


@action
def edit_god(
    *, actor: Member, uid: str, field: str, value: str, previous: str | None = None
) -> str:
    """`field` is one of a `Godhead`'s, or `relation.` and the uid of another god."""
    heavens = Heavens(actor)
    god = _find_to_edit(actor, heavens, uid)
    name, _, other_uid = field.partition(".")
    if name == "relation":
        return _relate(actor, god, heavens.find(other_uid), value, previous)
    if field in ("favours", "disfavours"):
        before, domains = ", ".join(getattr(god.head, field)), _clean_domains(god, field, value)
        setattr(god.head, field, domains)
        after = ", ".join(domains)
    elif field in _SHARED_FIELDS:
        before = str(getattr(god.head, field))
        is_words = field in ("offering", "penance")
        cleaned = (
            clean_line(value, field, 500, required=False)
            if is_words
            else clean_number(value, "It", 0, FARTHEST)
        )
        setattr(god.head, field, cleaned)
        after = str(cleaned)
    else:
        raise ValidationError(f"A god has no “{field}” to change.")
    if is_change(before, previous, after):
        _save(actor, god, field)
    return after


@action
def name_virtues(*, actor: Member, uid: str, traits: Iterable[str]) -> None:
    god, known = _find_to_edit(actor, Heavens(actor), uid), actor.campaign.ruleset.traits
    chosen = set(traits)
    god.head.virtues = [key for key in known if key in chosen]
    if len(god.head.virtues) != len(chosen) or len(chosen) not in (0, VIRTUES):
        raise ValidationError(f"Choose {VIRTUES} of the Traits, or none. You chose {len(chosen)}.")
    _save(actor, god, "virtues")


def _find_to_edit(actor: Member, heavens: Heavens, uid: str) -> GodView:
    require_gods(actor)
    god = heavens.find(uid)
    require_gm(actor)
    return god


def _save(actor: Member, god: GodView, field: str) -> None:
    god.head.save()
    payload = {"field": field.replace("_", " ")}
    record(actor, "god.edited", payload, subject=god.entry, in_feed=False)


def _clean_domains(god: GodView, field: str, typed: str) -> list[str]:
    words = (clean_line(word, "domain", 40, required=False).lower() for word in typed.split(","))
    domains = list(dict.fromkeys(filter(None, words)))
    if len(domains) > _MOST_DOMAINS:
        raise ValidationError(f"List {_MOST_DOMAINS} domains at most.")
    opposite = god.head.disfavours if field == "favours" else god.head.favours
    if both := set(domains) & set(opposite):
        raise ValidationError(f"{god} cannot both favour and disfavour {min(both)}.")
    return domains


def _relate(actor: Member, god: GodView, other: GodView, value: str, previous: str | None) -> str:
    if other.uid == god.uid:
        raise ValidationError("A relation is between two gods.")
    relation = clean_number(value, "A relation", -STRONGEST_RELATION, STRONGEST_RELATION)
    pair = [god.entry, other.entry]
    stored = GodRelation.objects.filter(first__in=pair, second__in=pair)
    if is_change(str(next((row.value for row in stored), 0)), previous, str(relation)):
        stored.delete()
        if relation:
            GodRelation.objects.create(first=god.entry, second=other.entry, value=relation)
        payload = {"relation": relation}
        record(
            actor, "god.related", payload, subject=god.entry, counterpart=other.entry, in_feed=False
        )
    return str(relation)
