"""What earlier imports of a vault brought into the campaign."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from campaigns.actions.base import record
from campaigns.models import Entry, Event, Member, Visibility
from exchange.importing import Again, Run
from exchange.models import Origin
from exchange.vaults._notes import Note
from exchange.vaults._vault import Vault

FORMAT_KEY = "vault"

_EVENT = "vault.imported"


class History:
    """The log tells what a file said from what a GM has since done in Muster."""

    def __init__(self, actor: Member) -> None:
        self._actor = actor
        self.secret_uids: set[str] = set()
        self._shown_uids: set[str] = set()
        self._changes: dict[str, list[str]] = {"secrets": [], "shown": [], "unshown": []}
        for event in Event.objects.visible_to(actor).filter(kind=_EVENT).order_by("number"):
            self.secret_uids.update(event.details["secrets"])
            self._shown_uids.update(event.details["shown"])
            self._shown_uids.difference_update(event.details["unshown"])

    def visibility_for(self, entry: Entry | None, said: str) -> str:
        """When nothing is `said`, only what a GM shared in Muster stays shared."""
        if said or entry is None or entry.uid in self._shown_uids:
            return said or Visibility.GM
        return entry.visibility

    def add_secrets(self, uids: Iterable[str]) -> None:
        self._changes["secrets"] += uids

    def set_shown(self, entry: Entry, is_shown: bool) -> None:
        if is_shown != (entry.uid in self._shown_uids):
            self._changes["shown" if is_shown else "unshown"].append(entry.uid)

    def save(self, name: str) -> None:
        details = {"name": name, **self._changes}
        record(self._actor, _EVENT, gm_payload=details, only_for=[], in_feed=False)


def key_of(note: Note) -> str:
    return f"id:{note.uid}" if note.uid else note.path


def earlier_entries(actor: Member, vault: Vault, run: Run) -> dict[Note, Entry]:
    """The entry that each note was exported from, or else that it was imported as before."""
    if run.again == Again.COPY:
        return {}
    uids = [note.uid for note in vault.notes if note.uid]
    exported = {e.uid: e for e in Entry.objects.visible_to(actor).filter(uid__in=uids)}
    exact = ((n, exported.get(n.uid) or run.earlier(key_of(n))) for n in vault.notes)
    found: dict[Entry, Note] = {}
    for note, entry in [*exact, *_under_other_wrapping(actor, vault, run)]:
        if entry is not None:
            found.setdefault(entry, note)
    return {note: entry for entry, note in reversed(found.items())}


def _under_other_wrapping(
    actor: Member, vault: Vault, run: Run
) -> Iterator[tuple[Note, Entry | None]]:
    """One note or folder of a vault can come by itself, before or after the whole."""
    keys = Origin.objects.visible_to(actor).filter(format=FORMAT_KEY).values_list("key", flat=True)
    paths = {note.path for note in vault.notes}
    by_name = defaultdict(list)
    for key in set(keys) - paths:
        by_name[_last_part(key)].append(key)
    for note in vault.notes:
        path = f"/{vault.wrapping}{note.path}"
        alike = [
            key
            for key in by_name.get(_last_part(note.path), ())
            if path.endswith(f"/{key}") or f"/{key}".endswith(path)
        ]
        if len(alike) == 1 and not (note.uid or run.earlier(note.path)):
            yield note, run.earlier(alike[0])


def _last_part(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]
