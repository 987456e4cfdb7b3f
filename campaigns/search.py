import re
import unicodedata

from django.contrib.postgres.search import SearchQuery, SearchRank, SearchVector
from django.db.models import F, Q
from django.db.models.functions import Left

from campaigns.models import Entry, Member, Secret
from campaigns.models.entries import SEARCH_CONFIG, SEARCHED_CHARACTERS, EntryQuerySet

_MOST_WORDS = 12


def search_entries(viewer: Member, text: str) -> EntryQuerySet:
    """Entries with all the words, or their beginnings, best first.

    Titles, bodies, tags and the secrets that the viewer knows are searched.
    """
    words = re.findall(r"[^\s'\\\x00]{1,100}", unicodedata.normalize("NFC", text))[:_MOST_WORDS]
    entries = Entry.objects.visible_to(viewer)
    if not words:
        return entries.none()
    terms = " & ".join(f"'{word}':*" for word in words)
    query = SearchQuery(terms, search_type="raw", config=SEARCH_CONFIG)
    secrets = (
        Secret.objects.visible_to(viewer)
        .alias(vector=SearchVector(Left("text", SEARCHED_CHARACTERS), config=SEARCH_CONFIG))
        .filter(vector=query)
    )
    tag = " ".join(words).lstrip("#").lower()
    return (
        entries.filter(
            Q(search_vector=query) | Q(tags__contains=[tag]) | Q(pk__in=secrets.values("entry"))
        )
        .alias(rank=SearchRank(F("search_vector"), query))
        .order_by("-rank", "title", "pk")
    )
