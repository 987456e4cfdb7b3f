"""Revealing and hiding many things at once. It all happens, or none of it does."""

from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import find_entry
from campaigns.actions.members import find_member
from campaigns.actions.secrets import reveal_secret, withdraw_secret
from campaigns.actions.sharing import share_entry, who_sees
from campaigns.models import AllowedMention, Entry, Member, Secret, Visibility


@action
def reveal(
    *,
    actor: Member,
    entry_uids: Collection[str] = (),
    secret_uids: Collection[str] = (),
    member_uids: Collection[str] | None = None,
) -> None:
    """To these members, or with None to everyone. Entries go first, then their secrets."""
    members = _checked_members(actor, [*entry_uids, *secret_uids], member_uids)
    for uid in entry_uids:
        entry = find_entry(actor, uid)
        if members is None:
            share_entry(actor=actor, uid=uid, visibility=Visibility.PLAYERS)
        elif entry.visibility != Visibility.PLAYERS:
            _share_with(actor, entry, who_sees(actor, entry) | {member.pk for member in members})
    for uid in secret_uids:
        if not _find_secret(actor, uid).grants.filter(member=None).exists():
            for member_uid in [""] if member_uids is None else member_uids:
                reveal_secret(actor=actor, uid=uid, member_uid=member_uid)


@action
def hide(
    *,
    actor: Member,
    entry_uids: Collection[str] = (),
    secret_uids: Collection[str] = (),
    member_uids: Collection[str] | None = None,
) -> None:
    """From these members, or with None from everyone. An owner keeps seeing what they own."""
    members = _checked_members(actor, [*entry_uids, *secret_uids], member_uids)
    ids = {member.pk for member in members or ()}
    for uid in secret_uids:
        secret = _find_secret(actor, uid)
        if members is not None and secret.grants.filter(member=None).exists():
            # The others go on knowing it, so that is no news to them.
            for pk in who_sees(actor, secret.entry) - ids:
                secret.grants.get_or_create(member_id=pk)
        for grant in secret.grants.select_related("member"):
            if members is None or grant.member_id in (None, *ids):
                member_uid = grant.member.uid if grant.member else ""
                withdraw_secret(actor=actor, uid=uid, member_uid=member_uid)
    for uid in entry_uids:
        entry = find_entry(actor, uid)
        _share_with(actor, entry, set() if members is None else who_sees(actor, entry) - ids)


@action
def allow_mention(*, actor: Member, uid: str, target_uid: str, is_allowed: bool = True) -> None:
    """Stop warning that this entry names that hidden one, or start again."""
    source = find_entry(actor, uid)
    require_gm(actor)
    target = find_entry(actor, target_uid)
    mention, _ = AllowedMention.objects.get_or_create(source=source, target=target)
    if not is_allowed:
        mention.delete()
    kind = "secret.mention_allowed" if is_allowed else "secret.mention_watched"
    record(actor, kind, subject=source, counterpart=target, only_for=[], in_feed=False)


def _checked_members(
    actor: Member, things: list[str], member_uids: Collection[str] | None
) -> list[Member] | None:
    require_gm(actor)
    if not things:
        raise ValidationError("Tick some entries or secrets first.")
    if member_uids is not None and not member_uids:
        raise ValidationError("Choose everyone, or tick some people.")
    return None if member_uids is None else [find_member(actor, uid) for uid in member_uids]


def _find_secret(actor: Member, uid: str) -> Secret:
    return get_object_or_404(Secret.objects.visible_to(actor), uid=uid)


def _share_with(actor: Member, entry: Entry, member_ids: set[int]) -> None:
    readers = (
        Member.objects.visible_to(actor).except_gms().filter(pk__in=member_ids - {entry.owner_id})
    )
    uids = list(readers.values_list("uid", flat=True))
    visibility = Visibility.CHOSEN if uids else Visibility.GM
    share_entry(actor=actor, uid=entry.uid, visibility=visibility, reader_uids=uids)
