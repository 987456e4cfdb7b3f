"""Keeping a rolled realm, as linked entries."""

from collections.abc import Iterable, Mapping

from django.core.exceptions import ValidationError

from accounts.text import clean_line
from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry, find_of_kind
from campaigns.actions.secrets import add_secret
from campaigns.dates import today
from campaigns.models import Entry, Member, Visibility
from rules import lands
from rules.dates import Date
from rules.lands import Neighbour, Realm, Town
from worlds.actions.places import notice_oddities_of
from worlds.actions.relations import relate
from worlds.models.places import Place
from worlds.models.relations import Relation
from worlds.places import places_for

SEED_LENGTH = 64


@action
def keep_realm(
    *,
    actor: Member,
    seed: str,
    held: Mapping[str, str] | None = None,
    name: str = "",
    visibility: str = Visibility.PLAYERS,
) -> Entry:
    """Add the realm that this seed rolls, with its towns, its neighbours and all their rulers."""
    require_gm(actor)
    region = lands.roll_region(actor.campaign.ruleset, clean_line(seed, "seed", SEED_LENGTH), held)
    scroll = _Scroll(actor, visibility)
    realm = scroll.add_realm(region.realm, name.strip())
    scroll.add_towns(realm.entry, region.towns)
    for neighbour in region.neighbours:
        scroll.add_neighbour(realm.entry, neighbour)
    scroll.save()
    record(actor, "realm.kept", subject=realm.entry)
    return realm.entry


@action
def settle_realm(*, actor: Member, uid: str) -> None:
    """Roll towns for a realm that has none, such as a neighbour. They are as open as it is."""
    realm = find_of_kind(actor, uid, "realm")
    require_gm(actor)
    if places_for(actor).filter(parent=realm).exists():
        raise ValidationError(f"{realm} has places inside it already.")
    place = Place.objects.filter(entry=realm).first() or Place(entry=realm)
    taken = set(places_for(actor).values_list("title", flat=True))
    towns = lands.roll_towns(actor.campaign.ruleset, place.seed or realm.uid, place.profile, taken)
    scroll = _Scroll(actor, realm.visibility)
    for town in scroll.add_towns(realm, towns):
        town.readers.set(realm.readers.all())
    scroll.save()
    record(actor, "realm.settled", subject=realm)


class _Scroll:
    """Writes the entries at once, and gathers their facts and relations to save together."""

    def __init__(self, actor: Member, visibility: str) -> None:
        self._actor = actor
        self._visibility = visibility
        self._places: list[Place] = []
        self._relations: list[Relation] = []

    def add_realm(self, realm: Realm, name: str = "") -> Place:
        entry = self._write("realm", name or realm.name)
        ruler = self._write("person", realm.ruler.name, realm.ruler.story, entry)
        add_secret(actor=self._actor, entry_uid=ruler.uid, text=realm.ruler.secret)
        start = self._years_ago(realm.ruler.years)
        self._relations.append(relate(self._actor, ruler, "rules", entry, start=start))
        return self._note(Place(entry=entry, seed=realm.seed), realm.profile)

    def add_towns(self, realm: Entry, towns: Iterable[Town]) -> list[Entry]:
        entries: list[Entry] = []
        for town in towns:
            story = town.story if entries else f"The capital. {town.story}"
            entries.append(self._write("town", town.name, story, realm))
            place = Place(entry=entries[-1], chart=realm, x=town.point.x, y=town.point.y)
            self._note(place, town.profile)
        return entries

    def add_neighbour(self, realm: Entry, neighbour: Neighbour) -> None:
        place, tie = self.add_realm(neighbour.realm), neighbour.tie
        place.chart, (place.x, place.y) = realm, neighbour.point
        source, target = (place.entry, realm) if tie.reverse else (realm, place.entry)
        terms = {"note": tie.note, "start": self._years_ago(neighbour.years)}
        self._relations += [
            relate(self._actor, realm, "borders", place.entry),
            relate(self._actor, source, tie.relation, target, secret=tie.secret, **terms),
        ]

    def save(self) -> None:
        Place.objects.bulk_create(self._places)
        Relation.objects.bulk_create(self._relations)
        notice_oddities_of(self._actor, self._places)

    def _write(self, kind: str, title: str, body: str = "", parent: Entry | None = None) -> Entry:
        return add_entry(
            self._actor, kind, title, body=body, parent=parent, visibility=self._visibility
        )

    def _note(self, place: Place, profile: lands.Profile) -> Place:
        place.profile = profile
        self._places.append(place)
        return place

    def _years_ago(self, years: int) -> str:
        return Date(today(self._actor.campaign).year - years).stored
