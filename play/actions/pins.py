from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import find_entry
from campaigns.models import Member
from play.models.screen import PinnedEntry


@action
def pin_to_screen(*, actor: Member, uid: str, pinned: bool = True) -> None:
    entry = find_entry(actor, uid)
    require_gm(actor)
    if pinned:
        PinnedEntry.objects.get_or_create(entry=entry)
    else:
        PinnedEntry.objects.filter(entry=entry).delete()
    record(actor, "screen.pinned", {"pinned": pinned}, subject=entry, only_for=[], in_feed=False)
