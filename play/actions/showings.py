"""Holding up a picture or an entry to the table."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry, find_entry, set_picture
from campaigns.actions.members import find_member
from campaigns.actions.sharing import share_entry
from campaigns.models import Entry, Member, Visibility
from play.models.screen import Showing
from play.showings import Likeness


@action
def show_entry(
    *, actor: Member, uid: str, viewer_uids: Sequence[str] | None = None, picture_only: bool = False
) -> Showing:
    """To those members, or with None to everyone and the TV.

    An entry is shared with them for good. A picture alone tells nothing else, not even the name.
    """
    require_gm(actor)
    entry = find_entry(actor, uid)
    picture = Likeness(actor, entry).picture
    if picture_only and not picture:
        raise ValidationError(f"{entry} has no picture. Show the whole entry, or give it one.")
    if viewer_uids is not None and not viewer_uids:
        raise ValidationError("Choose who should see it.")
    viewers = [find_member(actor, each) for each in viewer_uids or ()]
    if not picture_only:
        _share(actor, entry, viewers)
    if not viewers:
        Showing.objects.visible_to(actor).filter(is_for_all=True).update(is_put_away=True)
    showing = Showing.objects.create(
        campaign=actor.campaign,
        entry=entry,
        picture=picture.name if picture_only else "",
        is_for_all=not viewers,
    )
    showing.viewers.set(viewers)
    record(
        actor,
        "showing.made",
        {"showing": showing.uid},
        gm_payload={"title": entry.title, "names": [member.name for member in viewers]},
        subject=None if picture_only else entry,
        only_for=_audience(showing),
    )
    return showing


@action
def show_new_picture(
    *, actor: Member, title: str, picture: bytes, viewer_uids: Sequence[str] | None = None
) -> Showing:
    """It is kept in a note that only GMs see."""
    require_gm(actor)
    note = add_entry(actor, "note", title, visibility=Visibility.GM)
    set_picture(actor=actor, uid=note.uid, picture=picture)
    return show_entry(actor=actor, uid=note.uid, viewer_uids=viewer_uids, picture_only=True)


@action
def put_away(*, actor: Member, uid: str) -> None:
    """It leaves the table and the TV. Those who saw it can still open it from the log."""
    showing = get_object_or_404(Showing.objects.visible_to(actor), uid=uid)
    require_gm(actor)
    showing.is_put_away = True
    showing.save(update_fields=["is_put_away"])
    subject = None if showing.picture else showing.entry
    record(actor, "showing.ended", subject=subject, only_for=_audience(showing), in_feed=False)


def _share(actor: Member, entry: Entry, viewers: list[Member]) -> None:
    if entry.visibility == Visibility.PLAYERS:
        return
    readers = [each.uid for each in (*entry.readers.filter(is_active=True), *viewers)]
    visibility = Visibility.CHOSEN if viewers else Visibility.PLAYERS
    share_entry(actor=actor, uid=entry.uid, visibility=visibility, reader_uids=readers)


def _audience(showing: Showing) -> list[int] | None:
    return None if showing.is_for_all else list(showing.viewers.values_list("pk", flat=True))
