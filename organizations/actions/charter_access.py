"""Who may change a charter, and who hears of it."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError

from campaigns.actions.base import record
from campaigns.actions.entries import require_editor
from campaigns.models import Member
from organizations.models import Organization

ANSWER_LENGTH = 1000


def open_charter(actor: Member, uid: str) -> Organization:
    organization = Organization.objects.find(actor, uid)
    require_editor(actor, organization.entry)
    if organization.is_approved and not actor.is_gm:
        raise ValidationError("The GM has approved this charter. Ask them to reopen it.")
    return organization


def record_for_insiders(
    actor: Member, kind: str, organization: Organization, payload: Mapping[str, object]
) -> None:
    """The party's budget is open. Any other's is for those who run it."""
    entry = organization.entry
    owners = [entry.owner_id] if entry.owner_id else []
    only_for = None if organization.is_party else owners
    record(actor, kind, payload, subject=entry, only_for=only_for, in_feed=False)
