"""Finding entries by their titles, bodies and tags, and by the secrets that the viewer knows."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.contrib.postgres.search import SearchHeadline, SearchQuery, SearchRank, SearchVector
from django.db.models import Case, F, Func, Q, TextField, Value, When
from django.db.models.functions import Left, Length
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from campaigns.markdown import MARKUP
from campaigns.models import Entry, Member, Secret
from campaigns.models.entries import SEARCH_CONFIG, SEARCHED_CHARACTERS, EntryQuerySet
from campaigns.spelling import folded, likely_meant

_MOST_WORDS = 12
_MOST_CORRECTED = 3
_FEWEST_IN_EXCERPT = 14
# Control characters, which no stored text holds.
_MATCH_START, _MATCH_END = "\x02", "\x03"

_TITLE = SearchVector("title", config=SEARCH_CONFIG)
_TAGS = SearchVector(
    Func("tags", Value(" "), function="array_to_string", output_field=TextField()),
    config=SEARCH_CONFIG,
)
_SECRET = SearchVector(Left("text", SEARCHED_CHARACTERS), config=SEARCH_CONFIG)


@dataclass(frozen=True)
class Found:
    entry: Entry
    excerpt: SafeString
    is_from_secret: bool


class Search:
    """Every word must begin some word of the entry. One that begins none is taken for a typo."""

    def __init__(self, viewer: Member, text: str, *, titles_only: bool = False) -> None:
        self._titles_only = titles_only
        self._visible = Entry.objects.visible_to(viewer)
        self._secrets = Secret.objects.visible_to(viewer).filter(field="")
        self._told_by_spellings: dict[tuple[str, ...], list[int]] = {}
        words = re.findall(r"[^\s'\\\x00]{1,100}", unicodedata.normalize("NFC", text))
        self._words = [word for word in words if any(map(str.isalnum, word))][:_MOST_WORDS]

    @cached_property
    def entries(self) -> EntryQuerySet:
        """Best first: the very title, then titles with the words, then the rest."""
        if not self._words:
            return self._visible.none()
        in_titles = self._query(self._spellings, " & ", weight="A")
        return (
            self._having(self._spellings)
            .alias(
                is_exact=Q(title__iexact=" ".join(self._words)),
                title_length=Case(When(search_vector=in_titles, then=Length("title"))),
                rank=SearchRank(F("search_vector"), self._any_word),
            )
            .order_by("-is_exact", "title_length", "-rank", "title", "pk")
        )

    @property
    def corrected(self) -> str:
        """The words as they were understood, if any was taken for a typo."""
        meant = [" or ".join(spellings) for spellings in self._spellings]
        return " ".join(meant) if meant != self._words else ""

    def with_excerpts(self, entries: Sequence[Entry]) -> list[Found]:
        if not entries:
            return []
        ids = [entry.pk for entry in entries]
        bodies = dict(self._visible.filter(pk__in=ids).values_list("pk", self._headline("body")))
        secrets = {}
        if any(map(self._told, self._spellings)):
            told = self._secrets.alias(vector=_SECRET).filter(entry__in=ids, vector=self._any_word)
            secrets = dict(told.order_by("-pk").values_list("entry", self._headline("text")))
        found = []
        for entry in entries:
            body = bodies.get(entry.pk, "")
            is_from_secret = _MATCH_START not in body and entry.pk in secrets
            excerpt = _highlighted(secrets[entry.pk] if is_from_secret else body)
            found.append(Found(entry, excerpt, is_from_secret))
        return found

    @cached_property
    def _spellings(self) -> list[list[str]]:
        """For each word, the spellings that will do."""
        typed = [[word] for word in self._words]
        if not typed or self._having(typed).exists():
            return typed
        unknown = [word for word in self._words if not self._having([[word]]).exists()]
        if not 0 < len(unknown) <= _MOST_CORRECTED:
            return typed
        known = self._vocabulary()
        return [
            (word in unknown and likely_meant(folded(word), known)) or [word]
            for word in self._words
        ]

    def _vocabulary(self) -> set[str]:
        """Only of what the viewer may read, or a correction could spell out a secret."""
        if self._titles_only:
            return set(self._visible.values_list(_words_in(_TITLE), flat=True).distinct())
        return {
            *self._visible.values_list(_words_in(F("search_vector")), flat=True).distinct(),
            *self._visible.exclude(tags=[]).values_list(_words_in(_TAGS), flat=True).distinct(),
            *self._secrets.values_list(_words_in(_SECRET), flat=True).distinct(),
        }

    def _having(self, words: Iterable[list[str]]) -> EntryQuerySet:
        entries = self._visible.alias(tag_vector=_TAGS)
        for spellings in words:
            query = self._query([spellings], weight="A" if self._titles_only else "")
            matches = Q(search_vector=query)
            if not self._titles_only:
                matches |= Q(~Q(tags=[]), tag_vector=query) | Q(pk__in=self._told(spellings))
            entries = entries.filter(matches)
        return entries

    def _told(self, spellings: list[str]) -> list[int]:
        """The entries with a known secret that has the word.

        As a subquery, this would keep Postgres from using an index for the rest of the search.
        """
        key = tuple(spellings)
        if key not in self._told_by_spellings:
            secrets = self._secrets.alias(vector=_SECRET).filter(vector=self._query([spellings]))
            self._told_by_spellings[key] = list(secrets.values_list("entry", flat=True))
        return self._told_by_spellings[key]

    @property
    def _any_word(self) -> SearchQuery:
        return self._query(self._spellings, " | ")

    @staticmethod
    def _query(words: Iterable[list[str]], joiner: str = "", weight: str = "") -> SearchQuery:
        choices = (" | ".join(f"'{each}':*{weight}" for each in spellings) for spellings in words)
        terms = joiner.join(f"({choice})" for choice in choices)
        return SearchQuery(terms, search_type="raw", config=SEARCH_CONFIG)

    def _headline(self, column: str) -> SearchHeadline:
        searched = Left(column, SEARCHED_CHARACTERS)
        plain = Func(
            searched,
            *map(Value, (MARKUP, "", "g")),
            function="regexp_replace",
            output_field=TextField(),
        )
        return SearchHeadline(
            plain,
            self._any_word,
            config=SEARCH_CONFIG,
            start_sel=_MATCH_START,
            stop_sel=_MATCH_END,
            max_words=2 * _FEWEST_IN_EXCERPT,
            min_words=_FEWEST_IN_EXCERPT,
            max_fragments=1,
            short_word="0",
        )


def _words_in(vector: SearchVector | F) -> Func:
    template = "unnest(tsvector_to_array(%(expressions)s))"
    return Func(vector, template=template, output_field=TextField())


def _highlighted(headline: str) -> SafeString:
    words = headline.split()
    text = escape(" ".join(words)) + ("…" if len(words) >= _FEWEST_IN_EXCERPT else "")
    return mark_safe(text.replace(_MATCH_START, "<mark>").replace(_MATCH_END, "</mark>"))


def search_entries(viewer: Member, text: str) -> EntryQuerySet:
    return Search(viewer, text).entries
