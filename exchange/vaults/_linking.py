"""Rewrites a note's links and pictures as Muster writes them, and notes where each link leads."""

import re
from collections import defaultdict
from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from functools import partial

from accounts.models import name_key
from campaigns.markdown import PICTURE_SCHEME, Wikilink
from exchange.importing import Report, SourceFile
from exchange.vaults._notes import Note
from exchange.vaults._references import Reference, replace_references
from exchange.vaults._vault import Vault, without_suffix

_ATTACHMENT = re.compile(
    r"\.(?:png|jpe?g|webp|gif|svg|avif|bmp|pdf|mp[34]|m4a|ogg|wav|flac|webm|mov|canvas|base)$",
    re.IGNORECASE,
)
_SIZE = re.compile(r"\d{1,4}(?:x\d{1,4})?")
# What themes read as a picture's place on the page.
_LAYOUT = re.compile(r"(?:(?:left|right|center|cover|clear|[hw]s?-?(?:tiny|small|med|tall)\w*) ?)+")
_MOST_NAMED = 3


@dataclass
class Linked:
    """`targets` is by name key, with None for a name that the vault lacks."""

    text: str = ""
    targets: dict[str, Note | None] = field(default_factory=dict)
    picture_uids: set[str] = field(default_factory=set)


class Linker:
    def __init__(self, vault: Vault, store_picture: Callable[[SourceFile], str]) -> None:
        self._vault = vault
        self._store_picture = store_picture
        self._namesakes: dict[str, int] = defaultdict(int)
        for note in vault.notes:
            self._namesakes[name_key(note.title)] += 1
        self._link_count = 0
        self.missing_notes: dict[str, list[Note]] = defaultdict(list)
        self._missing_files: dict[str, list[Note]] = defaultdict(list)

    def link(self, note: Note, text: str, *, is_secret: bool = False) -> Linked:
        linked = Linked()
        linked.text = replace_references(text, partial(self._rewrite, note, linked, is_secret))
        return linked

    def report_missing(self, report: Report, known_keys: Container[str]) -> None:
        missing = {n: s for n, s in self.missing_notes.items() if name_key(n) not in known_keys}
        if missing:
            share = f"{sum(map(len, missing.values())):,} of {self._link_count:,}"
            cause = f"Links that lead to no note: {share}. Each will work once its note is written."
            report.warn("", cause)
        for name in sorted(missing, key=name_key):
            report.warn(_some_of(missing[name]), f"No note is named “{name}”.")
        for name, notes in sorted(self._missing_files.items()):
            report.warn(_some_of(notes), f"The file “{name}” is not in the vault.")

    def _rewrite(self, note: Note, linked: Linked, is_secret: bool, reference: Reference) -> str:
        link = reference.link
        if not link.name:
            return link.written(in_table=reference.is_in_table) if link.heading else link.label
        target = self._vault.note_named(link.name, note)
        if target is None and link.heading:
            # A file's name can hold a "#".
            whole = Wikilink(f"{link.name}#{link.heading}", label=link.label)
            if target := self._vault.note_named(whole.name, note):
                link = Wikilink(whole.name.replace("#", " #"), label=link.label or whole.name)
        is_file = _ATTACHMENT.search(link.name) or self._vault.attachment_named(link.name, note)
        if target is None and is_file:
            return self._attachment(note, linked, reference)

        # The folders in a link's path are nothing that its readers should learn.
        short = without_suffix(link.name).rstrip("/").rpartition("/")[2].strip() or link.name
        link = replace(link, name=short)
        self._link_count += 1
        if target is None:
            self.missing_notes[short].append(note)
        elif is_secret:
            link = _renamed(link, self._name_of(target))
        elif link.label == target.title and _can_be_name(link.label):
            link = replace(link, name=link.label)
        # A body's names are bound, so each can lead to one entry only.
        number, name = 1, link.name
        while linked.targets.setdefault(name_key(link.name), target) is not target:
            link = _renamed(link, f"{name} ({(number := number + 1)})")
        return link.written(in_table=reference.is_in_table)

    def _name_of(self, target: Note) -> str:
        """For a secret, whose links are not bound and go by title."""
        parent = self._vault.parent_of(target)
        is_shared = self._namesakes[name_key(target.title)] > 1
        return f"{parent.title}/{target.title}" if parent and is_shared else target.title

    def _attachment(self, note: Note, linked: Linked, reference: Reference) -> str:
        link = reference.link
        file_name = link.name.rpartition("/")[2]
        hints = [hint.strip() for hint in re.split(r"\\?\|", link.label)]
        words = " ".join(h for h in hints if not (_SIZE.fullmatch(h) or _LAYOUT.fullmatch(h)))
        picture = self._vault.picture_named(link.name, note)
        if picture is None:
            if self._vault.attachment_named(link.name, note) is None:
                self._missing_files[file_name].append(note)
            return words or f"`{file_name}`"
        linked.picture_uids.add(uid := self._store_picture(picture))
        bar = "\\|" if reference.is_in_table else "|"
        size = next((bar + hint for hint in hints if _SIZE.fullmatch(hint)), "")
        return f"![{words}{size}]({PICTURE_SCHEME}{uid})"


def _can_be_name(name: str) -> bool:
    return not re.search(r"[\[\]|]|(?<! )#.", name)


def _renamed(link: Wikilink, name: str) -> Wikilink:
    """It reads as it did."""
    if name_key(name) == name_key(link.name) or not _can_be_name(name):
        return link
    return replace(link, name=name, label=link.words)


def _some_of(notes: list[Note]) -> str:
    paths = list(dict.fromkeys(note.path for note in notes))
    more = f" and {len(paths) - _MOST_NAMED:,} more" if len(paths) > _MOST_NAMED else ""
    return ", ".join(paths[:_MOST_NAMED]) + more
