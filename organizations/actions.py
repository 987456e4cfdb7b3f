from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, is_change, record, require_gm, require_player
from campaigns.actions.entries import add_entry, require_editor
from campaigns.models import Member, Visibility
from characters.models import Character
from organizations.charters import OWN_KIND, Charter
from organizations.models import Membership, Organization

UNNAMED = "Our organization"
_TEXT_LENGTHS = {"kind": 100, "own_kind": 100, "purpose": 1000}


@action
def found_organization(*, actor: Member) -> Organization:
    """If two players do this at once, both get the same one."""
    require_player(actor)
    if founded := Organization.objects.of_the_party(actor):
        return founded
    entry = add_entry(
        actor, "organization", UNNAMED, visibility=Visibility.PLAYERS, is_communal=True
    )
    organization = Organization.objects.create(entry=entry)
    record(actor, "organization.founded", subject=entry)
    party = Character.objects.visible_to(actor).party().finished()
    for character in party.filter(entry__visibility=Visibility.PLAYERS):
        enlist(actor, organization, character)
    return organization


@action
def edit_charter(
    *, actor: Member, uid: str, field: str, value: str, previous: str | None = None
) -> str:
    """Save the kind, an invented kind, or the purpose."""
    organization = _open_charter(actor, uid)
    if field not in _TEXT_LENGTHS:
        raise ValidationError(f"A charter's fields are {', '.join(_TEXT_LENGTHS)}.")
    text = clean_line(value, field.removeprefix("own_"), _TEXT_LENGTHS[field], required=False)
    kinds = actor.campaign.ruleset.organization.kinds
    if field == "kind" and text not in ("", OWN_KIND, *kinds):
        raise ValidationError("Choose one of the kinds in the list.")
    before = getattr(organization, field)
    if is_change(before, previous, text):
        setattr(organization, field, text)
        organization.save(update_fields=[field])
        change = {"field": field, "before": before, "after": text}
        record(actor, "organization.edited", change, subject=organization.entry, in_feed=False)
    return text


@action
def rate_area(
    *, actor: Member, uid: str, area: str, value: str | int, previous: str | None = None
) -> int:
    organization = _open_charter(actor, uid)
    rules, charter = actor.campaign.ruleset.organization, Charter(actor, organization)
    if area not in rules.areas:
        raise ValidationError(f"There is no area called “{area}”.")
    name, before = rules.areas[area].name, charter.rating(area)
    rating = clean_number(value, name, 0, rules.max_rating)
    if is_change(before, previous, rating):
        if not charter.can_afford(area, rating):
            raise ValidationError(
                f"{name} {rating} costs {charter.extra_cost(area, rating)} more, and the budget "
                f"has {max(charter.left, 0)} left. Lower something else first."
            )
        organization.ratings[area] = rating
        organization.save(update_fields=["ratings"])
        change = {"area": area, "label": name, "before": before, "after": rating}
        record(actor, "organization.rated", change, subject=organization.entry, in_feed=False)
    return rating


@action
def approve_charter(*, actor: Member, uid: str, approved: bool = True) -> None:
    """An approved charter is closed to players until a GM reopens it."""
    organization = Organization.objects.find(actor, uid)
    require_gm(actor)
    if organization.is_approved != approved:
        organization.is_approved = approved
        organization.save(update_fields=["is_approved"])
        kind = "organization.approved" if approved else "organization.reopened"
        record(actor, kind, subject=organization.entry)


@action
def set_membership(*, actor: Member, uid: str, character_uid: str, is_member: bool) -> None:
    organization = Organization.objects.find(actor, uid)
    character = Character.objects.finished().find(actor, character_uid)
    require_editor(actor, character.entry)
    if is_member:
        enlist(actor, organization, character)
    elif Membership.objects.filter(organization=organization, character=character).delete()[0]:
        _record_roster(actor, "organization.left", organization, character)


def enlist(actor: Member, organization: Organization, character: Character) -> None:
    """For an action that has checked that the actor may do this."""
    _, is_new = Membership.objects.get_or_create(organization=organization, character=character)
    if is_new:
        _record_roster(actor, "organization.joined", organization, character)


def hand_over_places(actor: Member, leaver: Character, heir: Character | None) -> None:
    """Take a character off every roster, and put any heir in their place."""
    for membership in Membership.objects.filter(character=leaver):
        membership.delete()
        _record_roster(actor, "organization.left", membership.organization, leaver)
        if heir:
            enlist(actor, membership.organization, heir)


def _record_roster(
    actor: Member, kind: str, organization: Organization, character: Character
) -> None:
    """The line says that the organization exists, so a hidden one keeps it to the GMs."""
    is_public = organization.entry.visibility == Visibility.PLAYERS
    payload = {"organization": organization.entry.uid}
    record(actor, kind, payload, subject=character.entry, only_for=None if is_public else [])


def _open_charter(actor: Member, uid: str) -> Organization:
    organization = Organization.objects.find(actor, uid)
    require_editor(actor, organization.entry)
    if organization.is_approved and not actor.is_gm:
        raise ValidationError("The GM has approved this charter. Ask them to reopen it.")
    return organization
