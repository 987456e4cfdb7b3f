from campaigns.actions.base import action, record, require_player
from campaigns.actions.entries import add_entry
from campaigns.actions.secrets import add_secret
from campaigns.models import Entry, Member, Visibility


@action
def write_note(
    *, actor: Member, title: str, body: str = "", visibility: str = Visibility.GM, secret: str = ""
) -> Entry:
    require_player(actor)
    # A GM's notes belong to the campaign: they must not follow a GM who becomes a player.
    owner = None if actor.is_gm else actor
    note = add_entry(actor, "note", title, body=body, visibility=visibility, owner=owner)
    record(actor, "entry.written", subject=note)
    if secret:
        add_secret(actor=actor, entry_uid=note.uid, text=secret)
    return note
