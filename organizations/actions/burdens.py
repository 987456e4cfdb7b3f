"""Obligations and enemies, which buy a larger budget with trouble."""

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action
from campaigns.models import Member
from campaigns.models.entries import TITLE_LENGTH
from organizations.actions.charter_access import open_charter, record_for_insiders
from organizations.charters import Charter
from organizations.models import Burden, Organization
from rules.rulesets.founding import BURDEN_KINDS


@action
def take_suggested_burden(*, actor: Member, uid: str, key: str) -> Burden:
    organization = open_charter(actor, uid)
    suggested = actor.campaign.ruleset.organization.founding.burdens.get(key)
    if suggested is None:
        raise ValidationError("The rules suggest no such obligation or enemy.")
    fields = suggested.model_dump(include={"kind", "name", "description", "points", "hook"})
    return _take(actor, organization, Burden(**fields))


@action
def take_burden(*, actor: Member, uid: str, kind: str, name: str, points: str | int) -> Burden:
    """One in the table's own words."""
    organization = open_charter(actor, uid)
    if kind not in BURDEN_KINDS:
        raise ValidationError("Choose whether it is an obligation or an enemy.")
    most = actor.campaign.ruleset.organization.founding.max_burden_points
    name, points = clean_line(name, kind, TITLE_LENGTH), clean_number(points, "Points", 1, most)
    return _take(actor, organization, Burden(kind=kind, name=name, points=points))


@action
def drop_burden(*, actor: Member, uid: str, burden_uid: str) -> None:
    organization = open_charter(actor, uid)
    burdens = Burden.objects.visible_to(actor)
    burden = get_object_or_404(burdens, organization=organization, uid=burden_uid)
    if shortfall := Charter(actor, organization).shortfall_without(burden):
        raise ValidationError(
            f"Without “{burden}” the budget would be overspent by {shortfall}. Lower an area first."
        )
    burden.delete()
    _record(actor, "burden.dropped", organization, burden)


def _take(actor: Member, organization: Organization, burden: Burden) -> Burden:
    charter = Charter(actor, organization)
    if any(each.name.lower() == burden.name.lower() for each in charter.burdens):
        raise ValidationError(f"“{burden}” is already in the charter.")
    if burden.points > charter.burden_room:
        raise ValidationError(
            f"Obligations and enemies add {charter.burden_limit} points at most. "
            f"“{burden}” adds {burden.points}, and there is room for {charter.burden_room}."
        )
    burden.campaign, burden.organization = actor.campaign, organization
    burden.save()
    _record(actor, "burden.taken", organization, burden)
    return burden


def _record(actor: Member, kind: str, organization: Organization, burden: Burden) -> None:
    payload = {"kind": burden.kind, "name": burden.name, "points": burden.points}
    record_for_insiders(actor, kind, organization, payload)
