"""What the players have discovered: stars on the map, their worlds, and those worlds' facts."""

from collections.abc import Collection, Iterable, Mapping

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.http import Http404

from campaigns.actions.base import action, record, record_access_change, require_gm
from campaigns.actions.entries import find_entry
from campaigns.actions.members import find_member
from campaigns.actions.sharing import who_sees
from campaigns.models import Entry, Grant, Member, Secret, Visibility
from campaigns.models.entries import EntryQuerySet
from worlds.models import World
from worlds.models.atlas import Route, StarSystem


class Depth(models.TextChoices):
    SURVEYED = "surveyed", "With worlds, and their facts"
    UNSURVEYED = "unsurveyed", "With worlds, but their facts kept secret"
    STAR = "star", "Only the star"


@action
def reveal_place(
    *,
    actor: Member,
    uid: str,
    member_uids: Iterable[str] = (),
    depth: str = Depth.SURVEYED,
    with_neighbours: bool = False,
    in_feed: bool = True,
) -> None:
    """Show a world, a system or a cluster to these members, or with none named to everyone.

    What it lies in is shown too. `with_neighbours` adds the stars that are one open route away.
    """
    entry = _find_place(actor, uid)
    if depth not in Depth.values:
        raise ValidationError("Choose how much to reveal.")
    members = [find_member(actor, member_uid) for member_uid in member_uids]
    systems, worlds = _systems_of(entry), _worlds_of(entry)
    if entry.kind == "world":
        systems = StarSystem.objects.filter(pk__in=worlds.values("system"))
    elif depth == Depth.STAR:
        worlds = worlds.none()
    if depth == Depth.UNSURVEYED:
        unseen = worlds.filter(entry__visibility=Visibility.GM).select_related("entry", "system")
        keep_secret(actor, {world.entry: _own_facts(world) for world in unseen})

    shown = Q(pk=entry.pk) | Q(pk__in=systems) | Q(pk__in=worlds)
    shown |= Q(pk__in=systems.values("cluster"))
    if with_neighbours:
        routes = Route.objects.filter(is_secret=False)
        shown |= Q(pk__in=routes.filter(start__in=systems).values("end"))
        shown |= Q(pk__in=routes.filter(end__in=systems).values("start"))
    _show(Entry.objects.visible_to(actor).filter(shown), members)

    entry.refresh_from_db()
    told = [member.pk for member in members] or None
    record(actor, "atlas.revealed", subject=entry, only_for=told, in_feed=in_feed)
    record_access_change(actor, told or who_sees(actor, entry))


@action
def hide_place(*, actor: Member, uid: str) -> None:
    """From everyone, with all that lies in it."""
    entry = _find_place(actor, uid)
    inside = Q(pk=entry.pk) | Q(pk__in=_systems_of(entry)) | Q(pk__in=_worlds_of(entry))
    entries = Entry.objects.visible_to(actor).filter(inside)
    saw = who_sees_any(actor, entries)
    Entry.readers.through.objects.filter(entry__in=entries).delete()
    entries.update(visibility=Visibility.GM)
    record(actor, "entry.hidden", subject=entry, only_for=[], in_feed=False)
    record_access_change(actor, saw)


@action
def conceal_survey(*, actor: Member, uid: str) -> None:
    """Make each of a world's own facts a secret that nobody knows."""
    world = World.objects.find(actor, uid)
    require_gm(actor)
    keep_secret(actor, {world.entry: _own_facts(world)})
    Grant.objects.filter(secret__in=_secret_facts([world.entry])).delete()
    record(actor, "world.concealed", subject=world.entry, only_for=[], in_feed=False)
    record_access_change(actor, who_sees(actor, world.entry))


@action
def reveal_survey(*, actor: Member, uid: str, member_uid: str = "") -> None:
    """Tell all of a world's secret facts to one member, or to everyone."""
    entry = World.objects.find(actor, uid).entry
    require_gm(actor)
    member = find_member(actor, member_uid) if member_uid else None
    if entry.visibility != Visibility.PLAYERS and not (member and member.pk in entry.reader_ids()):
        who = f"{member} cannot" if member else "Not everyone can"
        raise ValidationError(f"{who} see {entry} yet. Reveal the world first.")
    grants = (Grant(secret=secret, member=member) for secret in _secret_facts([entry]))
    Grant.objects.bulk_create(grants, ignore_conflicts=True)
    record(actor, "world.surveyed", subject=entry, only_for=[member.pk] if member else None)


def keep_secret(actor: Member, facts: Mapping[Entry, Collection[str]]) -> None:
    """`conceal_field` in bulk, for an action that logs it."""
    held = set(_secret_facts(facts).values_list("entry", "field"))
    Secret.objects.bulk_create(
        Secret(campaign=actor.campaign, entry=entry, field=field)
        for entry, fields in facts.items()
        for field in sorted(fields)
        if (entry.pk, field) not in held
    )


def who_sees_any(actor: Member, entries: EntryQuerySet) -> set[int]:
    members = Member.objects.visible_to(actor).except_gms()
    if not entries.filter(visibility=Visibility.PLAYERS).exists():
        chosen = entries.filter(visibility=Visibility.CHOSEN).values("readers")
        members = members.filter(Q(pk__in=chosen) | Q(pk__in=entries.values("owner")))
    return set(members.values_list("pk", flat=True))


def _find_place(actor: Member, uid: str) -> Entry:
    entry = find_entry(actor, uid)
    if entry.kind not in ("world", "system", "cluster"):
        raise Http404
    require_gm(actor)
    return entry


def _systems_of(entry: Entry) -> models.QuerySet[StarSystem]:
    return StarSystem.objects.filter(Q(pk=entry.pk) | Q(cluster=entry.pk))


def _worlds_of(entry: Entry) -> models.QuerySet[World]:
    return World.objects.filter(Q(pk=entry.pk) | Q(system__in=_systems_of(entry)))


def _own_facts(world: World) -> set[str]:
    """Its star's facts are the system's, and are seen from afar."""
    return set(world.facts) - set(world.system.star if world.system else ())


def _secret_facts(entries: Iterable[Entry]) -> models.QuerySet[Secret]:
    return Secret.objects.filter(entry__in=list(entries), trashed_at=None).exclude(field="")


def _show(entries: EntryQuerySet, members: Collection[Member]) -> None:
    """Nobody loses sight of anything."""
    private = list(entries.exclude(visibility=Visibility.PLAYERS).values_list("pk", flat=True))
    readers = Entry.readers.through
    if members:
        chosen = (readers(entry_id=pk, member=member) for pk in private for member in members)
        readers.objects.bulk_create(chosen, ignore_conflicts=True)
    else:
        readers.objects.filter(entry__in=private).delete()
    visibility = Visibility.CHOSEN if members else Visibility.PLAYERS
    Entry.objects.filter(pk__in=private).update(visibility=visibility)
