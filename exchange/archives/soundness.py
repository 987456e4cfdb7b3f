"""Checks on a restored campaign that no one row can answer, so that none of its pages will fail."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter

from django.core.exceptions import ValidationError
from django.template import TemplateDoesNotExist
from django.template.loader import render_to_string
from django.urls import NoReverseMatch

from campaigns.models import Entry, Event, Member
from characters.models import Parentage
from exchange.archives.batches import batched
from exchange.archives.catalogue import PART_OF, PARTS, TYPED_PARTS
from exchange.archives.reading import Archive, Page, Place
from exchange.importing import Run
from play.models.journeys import Journey
from rules import RulesError
from worlds.models import World
from worlds.projections import view_worlds

_AT_ONCE = 100
# What code raises when the data that it reads is not of the shape that it wrote.
_MISREADINGS = (
    ArithmeticError,
    AttributeError,
    LookupError,
    NoReverseMatch,
    RulesError,
    TypeError,
    ValidationError,
    ValueError,
)


class LogSampler:
    """Keeps one event of each outline, since showing every line of a long log takes minutes."""

    def __init__(self) -> None:
        self.places: dict[str, Place] = {}
        self._outlines: set[object] = set()

    def note(self, page: Page) -> None:
        for place, event in page:
            outline = (
                event["kind"],
                *(event[name] is None for name in ("subject", "counterpart", "refers_to")),
                *((key, type(value)) for key, value in event["payload"].items()),
                *((key, type(value)) for key, value in event["gm_payload"].items()),
            )
            if outline not in self._outlines:
                self._outlines.add(outline)
                self.places[event["uid"]] = place


def check_campaign(gm: Member, archive: Archive, log: LogSampler, run: Run) -> None:
    _check_revisions(gm, archive)
    _check_kinds(gm, archive, run)
    _check_journeys(gm, archive)
    _check_ancestry(gm, archive)
    _check_worlds(gm, archive)
    _check_log(gm, log)


def _check_revisions(gm: Member, archive: Archive) -> None:
    numbers = gm.campaign.revisions.values("number")
    for part in (each for each in PARTS if "revision_number" in each.columns):
        strays = part.rows_in(gm.campaign_id).exclude(revision_number__in=numbers)
        for number in strays.values_list("revision_number", flat=True)[:1]:
            place = archive.place_of(part, "revision_number", number)
            raise place.fault(f"The rules have no revision {number}.", "revision_number")


def _check_kinds(gm: Member, archive: Archive, run: Run) -> None:
    entries = Entry.objects.filter(campaign=gm.campaign_id)
    for kind, part in TYPED_PARTS.items():
        rows = part.rows_in(gm.campaign_id)
        for uid in rows.exclude(entry__kind=kind).values_list("entry__uid", flat=True)[:1]:
            place = archive.place_of(part, "entry", uid)
            raise place.fault(f"This entry must be of the kind “{kind}”.", "entry")
        for entry in entries.filter(kind=kind).exclude(pk__in=rows.values("pk")).without_bodies():
            if archive.manifest.is_whole:
                place = archive.place_of(PART_OF[Entry], "uid", entry.uid)
                raise place.fault(f"An entry of this kind needs a row in {part}.", "kind")
            entries.filter(pk=entry.pk).update(kind="note")
            run.report.warn("", f"{entry} becomes a note, as the rest of it was hidden.")


def _check_journeys(gm: Member, archive: Archive) -> None:
    part = PART_OF[Journey]
    for journey in part.rows_in(gm.campaign_id).filter(legs=None)[:1]:
        raise archive.place_of(part, "entry", journey.entry.uid).fault("It has no legs.")


def _check_ancestry(gm: Member, archive: Archive) -> None:
    part, parents = PART_OF[Parentage], defaultdict(list)
    pairs = part.rows_in(gm.campaign_id).values_list("parent__entry__uid", "child__entry__uid")
    for parent, child in pairs:
        parents[child].append(parent)
    try:
        TopologicalSorter(parents).prepare()
    except CycleError as error:
        place = archive.place_of(part, "child", error.args[1][0])
        raise place.fault("This makes someone their own ancestor.") from None


def _check_worlds(gm: Member, archive: Archive) -> None:
    for world in World.objects.visible_to(gm).iterator(_AT_ONCE):
        try:
            view = view_worlds(gm.campaign, gm, [world])[0]
            _ = view.rows, view.summary, view.tags
        except _MISREADINGS:
            place = archive.place_of(PART_OF[World], "entry", world.entry.uid)
            raise place.fault("These do not fit the rules’ tables of worlds.", "facts") from None


def _check_log(gm: Member, log: LogSampler) -> None:
    for uids in batched(log.places, _AT_ONCE):
        for event in Event.objects.visible_to(gm).filter(uid__in=uids).as_lines():
            with _showing(event, log.places[event.uid]):
                context = {"event": event, "viewer": gm, "campaign": gm.campaign}
                render_to_string("events/line.html", context | {"shows_changes": True})


@contextmanager
def _showing(event: Event, place: Place) -> Iterator[None]:
    try:
        yield
    except TemplateDoesNotExist:
        raise place.fault(f"There is no kind of event called “{event.kind}”.", "kind") from None
    except _MISREADINGS:
        raise place.fault(f"It lacks what an event of the kind “{event.kind}” has.") from None
