from campaigns.actions.entries import edit_entry
from campaigns.actions.knowledge import allow_mention, reveal
from campaigns.actions.notes import write_entry
from campaigns.actions.secrets import add_secret
from campaigns.actions.sharing import share_entry
from campaigns.actions.writing import keep_draft
from campaigns.models import Event
from tests.campaigns.pages import embedded, uploaded
from tests.guards.registry import (
    GM,
    MEMBERS,
    OWNERS,
    PLAYERS,
    RULES,
    Rule,
    entry_prop,
    in_the_open,
    planter,
    prop,
)

NEW = {"kind": "item", "title": "New", "visibility": "players", "tags": "a", "parent_uid": "$note"}
HIDING = {"way": "hide", "entry": "$note", "member": "$ben", "cell": ""}

RULES |= {
    "gazetteer": Rule(read=MEMBERS, query={"kind": "", "tag": "", "page": "1"}),
    "new_entry": Rule(PLAYERS, PLAYERS, data=NEW, query={"kind": "item", "in": "", "title": ""}),
    "creature": Rule(read=MEMBERS, at=("$written_creature",)),
    "item": Rule(read=MEMBERS, at=("$written_item",)),
    "faith": Rule(read=MEMBERS, at=("$written_faith",)),
    "folder": Rule(read=MEMBERS, at=("$written_folder",)),
    "pick_entry": Rule(read=MEMBERS, query={"q": "note"}),
    "complete_link": Rule(read=MEMBERS, query={"q": "note"}),
    "preview_text": Rule(write=PLAYERS, data={"text": "d6", "entry": "$note"}, is_logged=False),
    "keep_text_draft": Rule(write=PLAYERS, data={"draft": "a", "body": "Half"}, is_logged=False),
    "add_illustration": Rule(write=PLAYERS, data={"picture": "$picture"}),
    "illustration": Rule(read=MEMBERS, at=("$embedded_picture",)),
    "revision": Rule(read=MEMBERS, at=("$body_edit",)),
    "restore_revision": Rule(write=OWNERS, at=("$body_edit",)),
    "knowledge": Rule(read=GM, query={"q": "note", "kind": "note", "all": "yes"}),
    "change_knowledge": Rule(write=GM, data=HIDING),
    "giveaways": Rule(read=GM, query={"page": "1"}),
    "allow_mention": Rule(write=GM, at=("$note",), data={"target": "$written_item"}),
}


def _written(table, kind):
    return write_entry(actor=table.ana, kind=kind, title="Thing", visibility="players").uid


@entry_prop
def written_creature(props, table):
    return _written(table, "creature")


@entry_prop
def written_item(props, table):
    return _written(table, "item")


@entry_prop
def written_faith(props, table):
    return _written(table, "faith")


@entry_prop
def written_folder(props, table):
    return _written(table, "folder")


@prop
def embedded_picture(props, table):
    picture = uploaded(table.ana)
    table.note(body=embedded(picture), by=table.ana)
    return picture.uid


@prop
def body_edit(props, table):
    edit_entry(actor=table.ana, uid=props.fill("$note"), field="body", value="Rewritten")
    return Event.objects.latest("pk").uid


@in_the_open
def warning(table, public):
    """It has a revision, and links to a name that nothing has yet."""
    note = table.note("Warning", body="Nothing yet.", by=table.ana)
    edit_entry(actor=table.ana, uid=note.uid, field="body", value="Beware [[Wyrm Lair]], for 2d6.")
    return note


@planter
def hidden_entry_that_an_open_link_names(table, public, word):
    fields = {"parent_uid": public.warning.uid, "tags": [word], "body": f"{word} [[Warning]]"}
    lair = write_entry(actor=table.gm, kind="creature", title="Wyrm Lair", **fields)
    allow_mention(actor=table.gm, uid=public.warning.uid, target_uid=lair.uid)
    return [lair.uid]


@planter
def pictures_in_hidden_texts(table, public, word):
    pictures = [uploaded(table.gm), uploaded(table.gm), uploaded(table.ana)]
    table.note(word, "gm", body=embedded(pictures[0]))
    secret = add_secret(actor=table.gm, entry_uid=public.warning.uid, text=embedded(pictures[1]))
    reveal(actor=table.gm, secret_uids=[secret.uid], member_uids=[table.ana.uid])
    return [picture.uid for picture in pictures]


@planter
def revisions_of_a_hidden_entry(table, public, word):
    note = table.note("Letter", "gm", body=word)
    share_entry(actor=table.gm, uid=note.uid, visibility="chosen", reader_uids=[table.ana.uid])
    edit_entry(actor=table.gm, uid=note.uid, field="body", value=f"{word}, rewritten")
    return [Event.objects.latest("pk").uid]


@planter
def other_peoples_drafts(table, public, word):
    for member in (table.gm, table.ana):
        keep_draft(actor=member, key="new-event", typed={"title": word, "body": word})
    return []
