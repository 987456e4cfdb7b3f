"""Makes and updates the entries for a vault's notes. New ones are written in bulk."""

import base64
import hashlib
from collections import defaultdict
from functools import partial

from accounts.models import name_key
from campaigns.actions.base import record_access_change
from campaigns.actions.entries import clean_body
from campaigns.links import entries_named
from campaigns.models import Embedding, Entry, Illustration, Link, Member, Secret, Visibility
from campaigns.pictures import size_of, store_picture
from exchange.importing import SHOW_ALL, Run, SourceFile, blaming
from exchange.vaults._callouts import FACTS, callout, without_facts
from exchange.vaults._history import History, earlier_entries, key_of
from exchange.vaults._linking import Linked, Linker
from exchange.vaults._notes import Note
from exchange.vaults._references import name_in
from exchange.vaults._secrets import has_secret_marks
from exchange.vaults._updating import Draft, Updater
from exchange.vaults._vault import Vault, folders_of

SHOW = "show"

_BATCH = 500


class Writer:
    def __init__(self, actor: Member, vault: Vault, run: Run) -> None:
        self._actor, self._vault, self._run = actor, vault, run
        self._history = History(actor)
        self._linker = Linker(vault, self._store_illustration)
        self._members = {name_key(m.name): m for m in Member.objects.visible_to(actor).except_gms()}
        self._shown_folders = {folder.strip("/") for folder in run.picked(SHOW)}
        pictures = Illustration.objects.visible_to(actor).values_list("uid", "pk")
        self._illustrations: dict[str, int] = dict(pictures)
        self._entries = earlier_entries(actor, vault, run)

    def write(self, name: str) -> None:
        run, earlier = self._run, dict(self._entries)
        notes = [n for n in self._vault.notes if n not in earlier or run.should_update(earlier[n])]
        drafts = [self._draft(note) for note in run.through("Following links", notes)]
        new = [draft for draft in drafts if draft.note not in earlier]
        self._add_entries(new)
        self._file_entries(new)

        updater = Updater(self._actor, self._history, run.report)
        old = [draft for draft in drafts if draft.note in earlier]
        for draft in run.through("Updating notes", old) if old else ():
            with blaming(draft.note.path):
                updater.update(earlier[draft.note], draft, self._parent_of(draft.note))
        self._add_secrets(drafts)
        # A name that the vault lacks may be that of something already in the campaign.
        elsewhere = entries_named(self._actor, self._linker.missing_notes)
        self._bind_links(drafts, elsewhere)
        self._linker.report_missing(run.report, elsewhere)
        self._history.save(name)
        if any(draft.is_shown for draft in new):
            record_access_change(self._actor, [member.pk for member in self._members.values()])

    def _draft(self, note: Note) -> Draft:
        entry, visibility = self._entries.get(note), self._visibility_of(note)
        body, secrets = note.body, [(secret.hint, secret.text) for secret in note.secrets]
        if entry and entry.uid == note.uid:
            body, secrets = without_facts(body), [s for s in secrets if s[0] != FACTS]
        is_read_by_players = self._history.visibility_for(entry, visibility) != Visibility.GM
        # Obsidian does not publish properties, so a GM may well keep spoilers in them.
        if note.properties and is_read_by_players:
            secrets.append(("", note.properties))
        elif note.properties:
            body = f"{body}\n\n{callout('info', 'Properties', note.properties)}".lstrip("\n")
        if is_read_by_players and has_secret_marks(body):
            cause = "It has code that looks like a comment or a secret. Players can read code."
            self._run.report.warn(note.path, cause)

        file = self._vault.picture_named(name_in(note.picture), note) if note.picture else None
        is_kept = file and entry and file.stem == entry.picture_version
        return Draft(
            note,
            self._linker.link(note, body),
            [(hint, self._linker.link(note, text, is_secret=True)) for hint, text in secrets],
            visibility,
            self._readers_of(note),
            partial(self._vault.album.picture, file) if file and not is_kept else None,
        )

    def _visibility_of(self, note: Note) -> str:
        """What the note says, or else what the GM chose for its folder."""
        folders = folders_of(f"{note.path}." if note.path.endswith("/") else note.path)
        is_shown = self._run.is_on(SHOW_ALL) or not self._shown_folders.isdisjoint(folders)
        return note.visibility or (Visibility.PLAYERS if is_shown else "")

    def _readers_of(self, note: Note) -> list[Member]:
        readers = {name: self._members.get(name_key(name)) for name in note.readers}
        if absent := [name for name, member in readers.items() if member is None]:
            cause = f"It is for people who are not players here: {', '.join(absent)}."
            self._run.report.warn(note.path, f"{cause} Share it with them when they join.")
        return list(filter(None, readers.values()))

    def _store_illustration(self, file: SourceFile) -> str:
        """Its uid comes from its content, so that importing it again finds it."""
        campaign, album = self._actor.campaign, self._vault.album
        if file.stem in self._illustrations:
            return file.stem
        digest = hashlib.sha256(campaign.uid.encode() + album.digest(file)).digest()
        uid = base64.b32encode(digest).decode().lower()[:12]
        if uid not in self._illustrations:
            picture = album.picture(file)
            width, height = size_of(picture)
            illustration = Illustration(
                campaign=campaign, uid=uid, uploader=self._actor, width=width, height=height
            )
            store_picture(illustration.picture, campaign, picture)
            illustration.save()
            self._illustrations[uid] = illustration.pk
            self._run.report.created["picture"] += 1
        return uid

    def _add_entries(self, drafts: list[Draft]) -> None:
        for start in self._run.through("Adding notes", range(0, len(drafts), _BATCH)):
            batch = drafts[start : start + _BATCH]
            entries = Entry.objects.bulk_create(map(self._new_entry, batch))
            for draft, entry in zip(batch, entries, strict=True):
                self._entries[draft.note] = entry
                self._run.created(entry, key_of(draft.note))
                self._history.set_shown(entry, draft.is_shown)
                if draft.readers:
                    entry.readers.set(draft.readers)
        Embedding.objects.bulk_create(
            Embedding(illustration_id=self._illustrations[uid], entry=self._entries[draft.note])
            for draft in drafts
            for uid in draft.body.picture_uids
        )

    def _new_entry(self, draft: Draft) -> Entry:
        note = draft.note
        with blaming(note.path):
            entry = Entry(
                campaign=self._actor.campaign,
                kind=note.kind,
                title=note.title,
                body=clean_body(draft.body.text),
                tags=note.tags,
                visibility=draft.visibility or Visibility.GM,
            )
        if draft.load_picture:
            store_picture(entry.picture, self._actor.campaign, draft.load_picture())
            self._run.report.created["picture"] += 1
        return entry

    def _parent_of(self, note: Note) -> Entry | None:
        parent = self._vault.parent_of(note)
        return self._entries[parent] if parent else None

    def _file_entries(self, drafts: list[Draft]) -> None:
        inside = defaultdict(list)
        for draft in drafts:
            if parent := self._parent_of(draft.note):
                self._entries[draft.note].parent = parent
                inside[parent].append(self._entries[draft.note].pk)
        for parent, ids in inside.items():
            Entry.objects.filter(pk__in=ids).update(parent=parent)

    def _add_secrets(self, drafts: list[Draft]) -> None:
        added: list[tuple[Secret, Linked]] = []
        for draft in drafts:
            entry = self._entries[draft.note]
            for _, linked in draft.secrets:
                with blaming(draft.note.path):
                    text = clean_body(linked.text)
                added.append(
                    (Secret(campaign=self._actor.campaign, entry=entry, text=text), linked)
                )
        Secret.objects.bulk_create((secret for secret, _ in added), batch_size=_BATCH)
        Embedding.objects.bulk_create(
            Embedding(illustration_id=self._illustrations[uid], entry=secret.entry, secret=secret)
            for secret, linked in added
            for uid in linked.picture_uids
        )
        self._history.add_secrets(secret.uid for secret, _ in added)
        self._run.report.created["secret"] += len(added)

    def _bind_links(self, drafts: list[Draft], elsewhere: dict[str, Entry]) -> None:
        sources = [self._entries[draft.note].pk for draft in drafts]
        links = Link.objects.filter(source__in=sources)
        bound = {(s, key): t for s, key, t in links.values_list("source", "name_key", "target")}
        changed = []
        for draft, source in zip(drafts, sources, strict=True):
            for key, note in draft.body.targets.items():
                target = self._entries[note] if note else elsewhere.get(key)
                target_id = target.pk if target else None
                if (source, key) not in bound or (note and bound[source, key] != target_id):
                    changed.append(Link(source_id=source, name_key=key, target_id=target_id))
        Link.objects.bulk_create(
            changed,
            batch_size=10 * _BATCH,
            update_conflicts=True,
            unique_fields=["source", "name_key"],
            update_fields=["target"],
        )
