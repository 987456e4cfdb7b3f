"""Fights prepared ahead of time."""

from collections.abc import Mapping, Sequence

from django.core.exceptions import ValidationError

from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry
from campaigns.models import Member, Visibility
from campaigns.models.base import new_uid
from characters.models import Character
from play.models.fights import Encounter
from rules.fights.foes import Foes, pattern
from rules.fights.ranks import MOST_COMBATANTS, check_zone


@action
def save_encounter(
    *, actor: Member, title: str, body: str = "", foes: Sequence[Foes] = ()
) -> Encounter:
    require_gm(actor)
    entry = add_entry(actor, "encounter", title, body=body, visibility=Visibility.GM)
    encounter = Encounter(entry=entry)
    _store(encounter, {new_uid(): _checked(actor, group) for group in foes})
    record(actor, "encounter.saved", subject=entry, in_feed=False)
    return encounter


@action
def add_to_encounter(*, actor: Member, uid: str, foes: Foes) -> None:
    encounter = Encounter.objects.find(actor, uid)
    require_gm(actor)
    group = _checked(actor, foes)
    _store(encounter, encounter.groups | {new_uid(): group})
    _record(actor, encounter, "encounter.added", group)


@action
def drop_from_encounter(*, actor: Member, uid: str, key: str) -> None:
    encounter = Encounter.objects.find(actor, uid)
    require_gm(actor)
    groups = encounter.groups
    if key not in groups:
        raise ValidationError("They have been taken out already.")
    dropped = groups.pop(key)
    _store(encounter, groups)
    _record(actor, encounter, "encounter.dropped", dropped)


def _checked(actor: Member, foes: Foes) -> Foes:
    """With its name filled in, which lists show even if the rules later drop its stock sheet."""
    ruleset = actor.campaign.ruleset
    check_zone(ruleset, foes.zone)
    if not foes.character:
        return foes.model_copy(update={"name": pattern(ruleset, foes).name})
    character = Character.objects.finished().find(actor, foes.character)
    return foes.model_copy(update={"name": foes.name or str(character), "count": 1})


def _store(encounter: Encounter, groups: Mapping[str, Foes]) -> None:
    if sum(group.count for group in groups.values()) > MOST_COMBATANTS:
        raise ValidationError(f"A fight can hold {MOST_COMBATANTS} combatants at most.")
    people = [group.character for group in groups.values() if group.character]
    if len(people) != len(set(people)):
        raise ValidationError("That character is in this encounter already.")
    encounter.stored_foes = [
        {"key": key, "foes": group.model_dump(mode="json")} for key, group in groups.items()
    ]
    encounter.save()


def _record(actor: Member, encounter: Encounter, kind: str, foes: Foes) -> None:
    payload = {"name": foes.name, "count": foes.count}
    record(actor, kind, payload, subject=encounter.entry, only_for=[], in_feed=False)
