"""Finds where a page names an entry that some of its readers cannot see. For GMs only."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from django.contrib.postgres.search import SearchQuery
from django.db.models import Q
from django.db.models.functions import Lower

from campaigns.knowledge import LATECOMER, Audiences
from campaigns.models import AllowedMention, Entry, Link, Member, Secret, Visibility
from campaigns.models.entries import SEARCH_CONFIG, SEARCHED_CHARACTERS, EntryQuerySet
from campaigns.spelling import without_accents

_WORD = re.compile(r"[^\W_]+")
_ARTICLES = ("the", "a", "an")
_SHORTEST_NAME = 3


@dataclass(frozen=True)
class Giveaway:
    source: Entry
    target: Entry
    how: str
    unaware: list[Member]
    """Who can read the source and cannot see the target. Empty if that is everyone."""


@dataclass(frozen=True)
class _Mention:
    source: Entry
    target_id: int
    how: str
    readers: frozenset[int]


def all_giveaways(gm: Member) -> list[Giveaway]:
    everything = Entry.objects.visible_to(gm)
    return _giveaways(gm, everything, everything)


def giveaways_around(gm: Member, entry: Entry) -> list[Giveaway]:
    """What this entry gives away, and what gives it away."""
    everything = Entry.objects.visible_to(gm)
    itself = everything.filter(pk=entry.pk)
    found = _giveaways(gm, itself, everything)
    if entry.visibility != Visibility.PLAYERS:
        name = SearchQuery(" ".join(_name_of(entry.title)), config=SEARCH_CONFIG)
        suspects = everything.filter(
            Q(search_vector=name)
            | Q(tags__icontains=entry.title)
            | Q(pk__in=Link.objects.filter(target=entry).values("source"))
            | Q(pk__in=Secret.objects.visible_to(gm).exclude(grants=None).values("entry"))
        )
        found += _giveaways(gm, suspects, itself)
    return found


def _giveaways(gm: Member, sources: EntryQuerySet, targets: EntryQuerySet) -> list[Giveaway]:
    hidden = dict(targets.exclude(visibility=Visibility.PLAYERS).values_list("pk", "title"))
    if not hidden:
        return []
    audiences = Audiences(gm)
    readable = sources.exclude(visibility=Visibility.GM, owner=None)
    mentions = list(_mentions(gm, readable, hidden, audiences))
    if not mentions:
        return []
    allowed = set(AllowedMention.objects.visible_to(gm).values_list("source", "target"))
    # Whoever can see a namesake of the hidden entry will take the name to mean that one.
    titles = {hidden[mention.target_id].lower() for mention in mentions}
    named = Entry.objects.visible_to(gm).without_bodies().alias(lower=Lower("title"))
    ids = {mention.target_id for mention in mentions}
    entries = named.filter(Q(pk__in=ids) | Q(lower__in=titles)).in_bulk()
    aware: dict[str, set[int]] = defaultdict(set)
    for entry in entries.values():
        aware[entry.title.lower()] |= audiences.of_entry(entry)

    found: dict[tuple[int, int], Giveaway] = {}
    for mention in mentions:
        pair, target = (mention.source.pk, mention.target_id), entries[mention.target_id]
        unaware = mention.readers - aware[target.title.lower()]
        members = [member for member in audiences.members if member.pk in unaware]
        if pair not in allowed and (members or (unaware and not audiences.members)):
            is_everyone = LATECOMER in unaware and members == audiences.members
            giveaway = Giveaway(mention.source, target, mention.how, [] if is_everyone else members)
            found.setdefault(pair, giveaway)
    return list(found.values())


def _mentions(
    gm: Member, sources: EntryQuerySet, hidden: dict[int, str], audiences: Audiences
) -> Iterator[_Mention]:
    names = _Names(hidden)
    linked: dict[int, list[int]] = defaultdict(list)
    links = Link.objects.filter(source__in=sources).order_by("pk")
    for source_id, target_id in links.values_list("source", "target"):
        linked[source_id] += [target_id] if target_id in hidden else []
    told: dict[int, list[Secret]] = defaultdict(list)
    secrets = Secret.objects.visible_to(gm).filter(entry__in=sources).exclude(grants=None)
    for secret in secrets.prefetch_related("grants"):
        told[secret.entry_id].append(secret)

    for source in sources.by_title().iterator():
        readers = audiences.of_entry(source)
        for target_id in linked[source.pk]:
            yield _Mention(source, target_id, "by a link", readers)
        for target_id in names.found_in("\n".join([source.title, *source.tags, source.body])):
            yield _Mention(source, target_id, "in plain words", readers)
        for secret in told[source.pk]:
            knowers = audiences.of_secret(secret, source)
            for target_id in names.found_in(secret.text):
                yield _Mention(source, target_id, "in a revealed secret", knowers)


class _Names:
    """Finds titles in a text, whatever their case and accents.

    A title of one word counts only with a capital: "the Lair" is a name, and "a lair" is not.
    """

    def __init__(self, titles: dict[int, str]) -> None:
        self._ids: dict[tuple[str, ...], list[int]] = defaultdict(list)
        self._lengths: dict[str, set[int]] = defaultdict(set)
        for pk, title in titles.items():
            name = _name_of(title)
            if len("".join(name)) >= _SHORTEST_NAME:
                self._ids[name].append(pk)
                self._lengths[name[0]].add(len(name))

    def found_in(self, text: str) -> list[int]:
        written = _WORD.findall(without_accents(text[:SEARCHED_CHARACTERS]))
        words = tuple(map(str.casefold, written))
        found: list[int] = []
        for at, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                if length > 1 or not written[at].islower():
                    found += self._ids.get(words[at : at + length], ())
        return list(dict.fromkeys(found))


@lru_cache(maxsize=16_384)
def _name_of(title: str) -> tuple[str, ...]:
    words = tuple(map(str.casefold, _WORD.findall(without_accents(title))))
    return words[1:] if len(words) > 1 and words[0] in _ARTICLES else words
