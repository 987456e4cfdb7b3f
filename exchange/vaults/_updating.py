"""Brings an entry into line with its note, through the same actions as an edit in the browser."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from campaigns.actions.entries import edit_entry, set_picture
from campaigns.actions.secrets import edit_secret, trash_secret
from campaigns.actions.sharing import share_entry
from campaigns.kinds import WRITTEN_KINDS
from campaigns.models import Entry, Member, Secret, Visibility
from exchange.importing import Report
from exchange.vaults._file_names import as_tag
from exchange.vaults._history import History
from exchange.vaults._linking import Linked
from exchange.vaults._notes import Note


@dataclass
class Draft:
    """A note as it will be stored. `secrets` are those still to be added, each with its hint."""

    note: Note
    body: Linked
    secrets: list[tuple[str, Linked]]
    visibility: str
    readers: list[Member]
    load_picture: Callable[[], bytes] | None

    @property
    def is_shown(self) -> bool:
        return self.visibility not in ("", Visibility.GM)


class Updater:
    def __init__(self, actor: Member, history: History, report: Report) -> None:
        self._actor, self._history, self._report = actor, history, report
        self._secrets: dict[int, list[Secret]] = {}
        for secret in Secret.objects.visible_to(actor).filter(field="").order_by("pk"):
            self._secrets.setdefault(secret.entry_id, []).append(secret)

    def update(self, entry: Entry, draft: Draft, parent: Entry | None) -> None:
        visibility = self._history.visibility_for(entry, draft.visibility)
        is_shared_here = not draft.visibility and visibility != Visibility.GM
        if is_shared_here and draft.body.text != entry.body:
            cause = "You shared this in Muster, so players will read its new text."
            self._report.warn(draft.note.path, cause)
        # In this order, players are told of no change that was not meant for them.
        if visibility != Visibility.PLAYERS and not is_shared_here:
            self._share(entry, visibility, draft.readers)
        self._edit(entry, draft, parent)
        if visibility == Visibility.PLAYERS:
            self._share(entry, visibility, [])
        self._history.set_shown(entry, draft.is_shown)
        self._settle_secrets(entry, draft)

    def _share(self, entry: Entry, visibility: str, readers: list[Member]) -> None:
        if visibility != entry.visibility or visibility == Visibility.CHOSEN:
            uids = [reader.uid for reader in readers]
            share_entry(actor=self._actor, uid=entry.uid, visibility=visibility, reader_uids=uids)

    def _edit(self, entry: Entry, draft: Draft, parent: Entry | None) -> None:
        """What the note is silent about, a GM may have set in Muster, and so it stays."""
        note, changes = draft.note, {}
        if note.title != entry.title:
            changes["title"] = note.title
        if draft.body.text != entry.body.strip():
            changes["body"] = draft.body.text
        if set(map(as_tag, note.tags)) != set(map(as_tag, entry.tags)):
            changes["tags"] = ", ".join(note.tags)
        if note.kind not in ("note", entry.kind) and entry.kind in WRITTEN_KINDS:
            changes["kind"] = note.kind
        if parent and parent.pk != entry.parent_id and (note.uid or entry.parent_id is None):
            changes["parent"] = parent.uid
        for field, value in changes.items():
            edit_entry(actor=self._actor, uid=entry.uid, field=field, value=value)
        if draft.load_picture and (picture := draft.load_picture()) != _picture_of(entry):
            set_picture(actor=self._actor, uid=entry.uid, picture=picture)

    def _settle_secrets(self, entry: Entry, draft: Draft) -> None:
        """Who knows a secret is kept only while it is surely the same secret."""
        stored, new = self._secrets.get(entry.pk, []), []
        for hint, linked in draft.secrets:
            same = next((s for s in stored if s.uid == hint), None) or next(
                (s for s in stored if s.text.strip() == linked.text), None
            )
            if same is None:
                new.append((hint, linked))
                continue
            stored.remove(same)
            if same.text.strip() != linked.text:
                edit_secret(actor=self._actor, uid=same.uid, value=linked.text)
        draft.secrets = new
        for secret in stored:
            if secret.uid in self._history.secret_uids:
                trash_secret(actor=self._actor, uid=secret.uid)


def _picture_of(entry: Entry) -> bytes | None:
    with suppress(FileNotFoundError):
        if entry.picture:
            with entry.picture.open() as file:
                return bytes(file.read())
    return None
