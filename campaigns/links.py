"""Where a `[[name]]` leads.

Saving binds each name to an entry that the author can see, and that outlasts a rename. For a
reader who has no such binding, the name leads to the oldest entry that they see by that title.
So a link finds what is written later, and one to something hidden acts like one to nothing.
"""

from collections.abc import Iterable

from django.db.models import Q
from django.db.models.functions import Lower

from accounts.models import name_key
from campaigns.models import Entry, Link, Member
from campaigns.models.entries import EntryQuerySet


def entries_named(viewer: Member, names: Iterable[str]) -> dict[str, Entry]:
    """By name key."""
    spellings = {spelling for name in names for spelling in (name_key(name), name.lower())}
    entries = Entry.objects.visible_to(viewer).without_bodies().alias(lower_title=Lower("title"))
    newest_first = entries.filter(lower_title__in=spellings).order_by("-pk")
    return {name_key(entry.title): entry for entry in newest_first}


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
        leads_here |= Q(name_key=key) & ~Q(target__in=visible.values("pk"))
    return visible.filter(pk__in=Link.objects.filter(leads_here).values("source"))
