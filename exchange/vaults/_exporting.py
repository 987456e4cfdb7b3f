"""Writes what one member can see as a zipped vault."""

import json
import re
import shutil
import stat
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import PurePath
from typing import IO, Any

import yaml
from django.core.files.storage import default_storage

from accounts.models import name_key
from campaigns.links import entries_named
from campaigns.markdown import PICTURE_SCHEME, WIKILINK, Wikilink
from campaigns.models import Entry, Illustration, Link, Member, Secret, Visibility
from exchange.vaults._callouts import FACTS, callout
from exchange.vaults._code import is_in_table, replace_in_prose
from exchange.vaults._escaping import plain, without_comments_or_html
from exchange.vaults._facts import Facts
from exchange.vaults._file_names import as_tag, safe_name
from exchange.vaults._layout import ATTACHMENTS, Layout
from exchange.vaults._notes import ID_PROPERTY
from play.onlookers import onlooker
from worlds.models.maps import Map

_POINTER = re.compile(
    rf"(?<!\\)(?:(?P<bang>!)?{WIKILINK.pattern}"
    rf"|!\[(?P<words>[^\]\n]{{0,400}})\]\({PICTURE_SCHEME}(?P<uid>\w+)\))"
)
_SETTINGS = {
    "app.json": json.dumps({"attachmentFolderPath": ATTACHMENTS, "alwaysUpdateLinks": True}),
    "appearance.json": json.dumps({"enabledCssSnippets": ["muster"]}),
    "snippets/muster.css": (
        '.callout[data-callout="secret"] '
        "{ --callout-color: 140, 100, 210; --callout-icon: lucide-lock; }\n"
    ),
}


def write_vault(viewer: Member, file: IO[bytes]) -> None:
    """The file need not be able to seek."""
    top, exporter = safe_name(viewer.campaign.name), _Exporter(viewer)
    with zipfile.ZipFile(file, "w") as archive:
        settings = ((f".obsidian/{name}", text) for name, text in _SETTINGS.items())
        for path, text in chain(settings, exporter.notes()):
            archive.writestr(_member(f"{top}/{path}"), text, zipfile.ZIP_DEFLATED)
        for name, stored in exporter.attachments.items():
            with (
                suppress(FileNotFoundError),
                default_storage.open(stored) as picture,
                archive.open(_member(f"{top}/{ATTACHMENTS}/{name}"), "w") as copy,
            ):
                shutil.copyfileobj(picture, copy)


def _member(path: str) -> zipfile.ZipInfo:
    """Undated, so that a vault changes only when what its reader can see does."""
    member = zipfile.ZipInfo(path, (2000, 1, 1, 0, 0, 0))
    member.external_attr = (stat.S_IFREG | 0o644) << 16
    return member


class _Exporter:
    def __init__(self, viewer: Member) -> None:
        self._viewer = viewer
        self._entries = Entry.objects.visible_to(viewer).order_by("pk").in_bulk()
        self._layout = Layout(self._entries)
        self._secrets: dict[int, list[Secret]] = defaultdict(list)
        for secret in Secret.objects.visible_to(viewer).filter(field="").order_by("pk"):
            self._secrets[secret.entry_id].append(secret)
        texts = [entry.body for entry in self._entries.values()]
        texts += [secret.text for secrets in self._secrets.values() for secret in secrets]
        names = {Wikilink.read(match).name for text in texts for match in WIKILINK.finditer(text)}
        self._named = {key: entry.pk for key, entry in entries_named(viewer, names).items()}
        links = Link.objects.visible_to(viewer).values_list("source", "name_key", "target")
        self._bound = {(source, key): target for source, key, target in links}
        self._illustrations = dict(
            Illustration.objects.visible_to(viewer).values_list("uid", "picture")
        )
        self._maps = dict(Map.objects.visible_to(viewer).values_list("pk", "picture"))
        self._facts = Facts(viewer, self._link_to)
        self._open_facts = Facts(onlooker(viewer.campaign), self._link_to)
        self.attachments: dict[str, str] = {}
        """Where each is stored, by its name in the vault. It fills as the notes are written."""

    def notes(self) -> Iterator[tuple[str, str]]:
        for entry in self._entries.values():
            picture = self._attach(entry.picture.name) if entry.picture.name else ""
            parts = [
                f"!{picture}" if picture else "",
                self._text(entry.body, body_of=entry),
                *self._fact_callouts(entry),
                *(
                    callout(f"secret|{s.uid}", "", self._text(s.text))
                    for s in self._secrets[entry.pk]
                ),
            ]
            front = yaml.safe_dump(
                self._properties(entry, picture), allow_unicode=True, sort_keys=False, width=1000
            )
            text = "\n\n".join(filter(None, parts))
            yield self._layout.path_of(entry), f"---\n{front}---\n{text}\n"

    def _properties(self, entry: Entry, picture: str) -> dict[str, Any]:
        is_renamed = self._layout.name_of(entry) != entry.title
        parent = self._entries.get(entry.parent_id or 0)
        has_readers = entry.visibility == Visibility.CHOSEN and entry.is_managed_by(self._viewer)
        properties = {
            "title": entry.title if is_renamed else "",
            "aliases": [entry.title] if is_renamed else [],
            "kind": entry.kind,
            "visibility": entry.visibility,
            "readers": sorted(each.name for each in entry.readers.all()) if has_readers else [],
            "tags": list(map(as_tag, entry.tags)),
            "parent": f"[[{self._layout.name_of(parent)}]]" if parent else "",
            "picture": picture,
            ID_PROPERTY: entry.uid,
        }
        return {name: value for name, value in properties.items() if value}

    def _fact_callouts(self, entry: Entry) -> Iterator[str]:
        """What not everyone knows goes in a secret callout, and so is hidden if imported."""
        if entry.pk in self._maps:
            yield callout(f"info|{FACTS}", "Map", f"!{self._attach(self._maps[entry.pk])}")
        is_open = entry.visibility == Visibility.PLAYERS
        open_sections = self._open_facts.about(entry) if is_open else []
        known = {(section.title, line) for section in open_sections for line in section.lines}
        hidden_sections = (
            replace(each, lines=[line for line in each.lines if (each.title, line) not in known])
            for each in self._facts.about(entry)
        )
        for kind, sections in {"info": open_sections, "secret": hidden_sections}.items():
            for section in sections:
                if section.lines:
                    text = "\n".join(filter(None, [section.heading, *section.lines]))
                    yield callout(f"{kind}|{FACTS}", plain(section.title), f"\n{text}")

    def _text(self, text: str, body_of: Entry | None = None) -> str:
        def rewritten(match: re.Match[str]) -> str:
            if match["uid"]:
                return self._picture(match)
            # Obsidian would take "![[" for an embedded note.
            return ("\\!" if match["bang"] else "") + self._link(match, body_of)

        return without_comments_or_html(replace_in_prose(_POINTER, rewritten, text)).strip("\n")

    def _link(self, match: re.Match[str], body_of: Entry | None) -> str:
        link = Wikilink.read(match)
        key = name_key(link.name)
        target = self._bound.get((body_of.pk, key)) if body_of else None
        if entry := self._entries.get(target or self._named.get(key, 0)):
            name = self._layout.name_of(entry)
            if name_key(name) != key:
                link = replace(link, name=name, label=link.words)
        elif link.name and not self._viewer.is_gm:
            # As on the page, where a player reads the label and not the name behind it.
            return link.words
        return link.written(in_table=is_in_table(match))

    def _link_to(self, entry: Entry) -> str:
        return Wikilink(self._layout.name_of(entry), label=entry.title).written()

    def _picture(self, match: re.Match[str]) -> str:
        uid, words = match["uid"], match["words"]
        if uid not in self._illustrations:
            return words
        self.attachments[f"{uid}.webp"] = self._illustrations[uid]
        bar = "\\|" if is_in_table(match) else "|"
        hints = filter(None, re.split(r"\\?\|", words.replace("[", "(")))
        return f"![[{bar.join([f'{uid}.webp', *hints])}]]"

    def _attach(self, stored: str) -> str:
        name = PurePath(stored).name
        self.attachments[name] = stored
        return f"[[{name}]]"
