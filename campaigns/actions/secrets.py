from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.actions.base import action, is_change, record, record_access_change, require_gm
from campaigns.actions.binding import bind_secret
from campaigns.actions.entries import clean_body, find_entry
from campaigns.actions.members import find_member
from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Member, Secret, Visibility


@action
def add_secret(*, actor: Member, entry_uid: str, text: str) -> Secret:
    entry = find_entry(actor, entry_uid)
    require_gm(actor)
    secret = Secret.objects.create(campaign=actor.campaign, entry=entry, text=_clean_text(text))
    bind_secret(actor, secret)
    _record_for_gms(actor, "secret.added", secret)
    return secret


def conceal_field(actor: Member, entry: Entry, field: str) -> Secret:
    """For the action of an app whose projection blanks that field."""
    secret, is_new = Secret.objects.get_or_create(
        campaign=actor.campaign, entry=entry, field=field, trashed_at=None
    )
    if is_new:
        _record_for_gms(actor, "secret.added", secret)
        record_access_change(actor, who_sees(actor, entry))
    return secret


@action
def edit_secret(*, actor: Member, uid: str, value: str, previous: str | None = None) -> str:
    secret, text = _find_secret(actor, uid), _clean_text(value)
    if is_change(secret.text, previous, text):
        _record_for_gms(actor, "secret.edited", secret, before=secret.text, after=text)
        secret.text = text
        secret.save(update_fields=["text"])
        bind_secret(actor, secret)
        record_access_change(actor, _who_knows(actor, secret))
    return text


@action
def reveal_secret(*, actor: Member, uid: str, member_uid: str = "") -> Secret:
    """To one member, or with no `member_uid` to everyone."""
    secret = _find_secret(actor, uid)
    entry = secret.entry
    member = find_member(actor, member_uid) if member_uid else None
    if member and member.pk not in who_sees(actor, entry):
        raise ValidationError(f"{member} cannot see {entry} yet. Share it with them first.")
    if not member and entry.visibility != Visibility.PLAYERS:
        raise ValidationError(f"Not everyone can see {entry} yet. Share it with them first.")
    _, is_new = secret.grants.get_or_create(member=member)
    if is_new:
        payload = {"secret": secret.uid, "name": member.name if member else ""}
        told = [member.pk] if member else None
        record(actor, "secret.revealed", payload, subject=entry, only_for=told)
    return secret


@action
def withdraw_secret(*, actor: Member, uid: str, member_uid: str = "") -> Secret:
    """Take back one reveal."""
    secret = _find_secret(actor, uid)
    knew = _who_knows(actor, secret)
    secret.grants.filter(member=find_member(actor, member_uid) if member_uid else None).delete()
    _record_for_gms(actor, "secret.withdrawn", secret)
    record_access_change(actor, knew - _who_knows(actor, secret))
    return secret


@action
def trash_secret(*, actor: Member, uid: str) -> Secret:
    """A secret field becomes a plain one."""
    secret = _find_secret(actor, uid)
    _set_trashed(actor, secret, is_trashed=True)
    return secret


@action
def restore_secret(*, actor: Member, uid: str) -> Secret:
    secret = get_object_or_404(Secret.objects.in_trash_of(actor), uid=uid, field="")
    _set_trashed(actor, secret, is_trashed=False)
    return secret


def _set_trashed(actor: Member, secret: Secret, *, is_trashed: bool) -> None:
    secret.trashed_at = timezone.now() if is_trashed else None
    secret.save(update_fields=["trashed_at"])
    _record_for_gms(actor, "secret.trashed" if is_trashed else "secret.added", secret)
    affected = who_sees(actor, secret.entry) if secret.field else _who_knows(actor, secret)
    record_access_change(actor, affected)


def _find_secret(actor: Member, uid: str) -> Secret:
    secret = get_object_or_404(Secret.objects.visible_to(actor).select_related("entry"), uid=uid)
    require_gm(actor)
    return secret


def _clean_text(text: str) -> str:
    if not clean_body(text, "text").strip():
        raise ValidationError({"text": "A secret needs some words."})
    return clean_body(text, "text")


def _who_knows(actor: Member, secret: Secret) -> set[int]:
    told = set(secret.grants.values_list("member", flat=True))
    return {pk for pk in who_sees(actor, secret.entry) if pk in told or None in told}


def _record_for_gms(actor: Member, kind: str, secret: Secret, **details: str) -> None:
    payload = {"secret": secret.uid, **details}
    record(actor, kind, payload, subject=secret.entry, only_for=[], in_feed=False)
