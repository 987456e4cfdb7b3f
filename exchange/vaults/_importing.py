"""A Markdown vault as one of the formats that can be imported."""

import re

from django.urls import reverse

from campaigns.markdown import WIKILINK
from campaigns.models import Member
from exchange.importing import (
    LEAVE_OUT,
    SHOW_ALL,
    Contents,
    Format,
    Option,
    Picks,
    Run,
    Source,
    Switch,
)
from exchange.vaults._history import FORMAT_KEY
from exchange.vaults._vault import HEADINGS, NOTE_SUFFIXES, Vault, check_folders
from exchange.vaults._writing import SHOW, Writer

_START_OF_NOTE = re.compile(r"\s*(?:---[ \t]*\n[\w-]+:.*?\n---|# \S)", re.DOTALL)
_PLAIN_TEXT = ("", ".txt", ".text")


class _VaultContents(Contents):
    def __init__(self, source: Source, run: Run) -> None:
        self._name = source.name
        self._vault = Vault(source, run)
        check_folders(source.name, run.picked(SHOW), self._vault.folders)
        is_file = source.only_file or source.name.lower().endswith(".zip")
        self.title = source.wrapping.partition("/")[0] or (source.stem if is_file else source.name)
        self.options = _options(self._vault.folders)

    def write(self, actor: Member, run: Run) -> None:
        Writer(actor, self._vault, run).write(self._name)
        run.url = reverse("gazetteer", args=[actor.campaign.uid])


def _options(folders: list[str]) -> list[Option]:
    exception = "A note that says “visibility: gm” stays hidden, and so does every secret."
    options: list[Option] = [
        Switch(HEADINGS, "Name each note after its first heading", "Otherwise, after its file."),
        Switch(SHOW_ALL, "Show every note to players", exception),
    ]
    if folders:
        inside = "With the folders inside them."
        options += [
            Picks(SHOW, "Show these folders to players", folders, f"{inside} {exception}"),
            Picks(LEAVE_OUT, "Leave these folders out", folders, inside),
        ]
    return options


def _recognises(source: Source) -> bool:
    if any(file.suffix in NOTE_SUFFIXES for file in source.files):
        return True
    file = source.only_file
    if file is None or file.suffix not in _PLAIN_TEXT:
        return False
    return bool(_START_OF_NOTE.match(file.opening) or WIKILINK.search(file.opening))


VAULT = Format(FORMAT_KEY, "a Markdown vault", _recognises, _VaultContents)
