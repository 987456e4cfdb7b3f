"""Where a `[[name]]` leads.

Saving binds each name to an entry that the author can see, and that outlasts a rename. For a
reader who has no such binding, the name leads to the oldest entry that they see by that title.
So a link finds what is written later, and one to something hidden acts like one to nothing.
`[[Parent/Title]]` tells namesakes apart by what they are filed in.
"""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Q
from django.db.models.functions import Lower

from accounts.models import name_key
from campaigns.models import Entry, Link, Member
from campaigns.models.entries import EntryQuerySet


def entries_named(viewer: Member, names: Iterable[str]) -> dict[str, Entry]:
    """By name key."""
    names = list(names)
    if not names:
        return {}
    paths = [name for name in names if "/" in name]
    titles = [*names, *(part for path in paths for part in path.rsplit("/", 1))]
    spellings = {spelling for title in titles for spelling in (name_key(title), title.lower())}
    entries = Entry.objects.visible_to(viewer).without_bodies().alias(lower_title=Lower("title"))
    newest_first = entries.filter(lower_title__in=spellings).order_by("-pk")
    found = {entry.pk: entry for entry in newest_first}
    filed = {
        name_key(f"{found[entry.parent_id].title}/{entry.title}"): entry
        for entry in found.values()
        if entry.parent_id in found
    }
    named = filed | {name_key(entry.title): entry for entry in found.values()}
    return {key: named[key] for key in map(name_key, names) if key in named}


def link_targets(viewer: Member, names: list[str], source: Entry | None) -> dict[str, Entry]:
    """By name key. `source` is the entry whose body holds the names, if any does."""
    bound = {}
    if names and source:
        links = Link.objects.visible_to(viewer).filter(source=source).select_related("target")
        links = links.defer("target__body", "target__search_vector")
        bound = {link.name_key: link.target for link in links if link.target}
    return entries_named(viewer, (name for name in names if name_key(name) not in bound)) | bound


def backlinks(viewer: Member, entry: Entry) -> EntryQuerySet:
    visible, key = Entry.objects.visible_to(viewer), name_key(entry.title)
    leads_here = Q(target=entry)
    if entries_named(viewer, [entry.title]).get(key) == entry:
        leads_here |= Q(~Exists(visible.filter(pk=OuterRef("target"))), name_key=key)
    return visible.filter(pk__in=Link.objects.filter(leads_here).values("source"))
