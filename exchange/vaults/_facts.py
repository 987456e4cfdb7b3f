"""What an entry's page shows besides its text, as Markdown, for one viewer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from django.db.models import QuerySet
from django.utils.text import capfirst

from campaigns.dates import today
from campaigns.models import Entry, Member
from characters.lives import Biography
from characters.models import Character, PrivateNotes
from characters.projections import SheetView
from exchange.vaults._escaping import as_row, plain, table_heading, without_comments_or_html
from exchange.vaults._sheets import sheet_lines
from organizations.assets import AssetView, shows_assets_to
from organizations.charters import Charter
from organizations.models import Asset, Membership, Organization
from rules.tables import in_words, read_marks
from rules.worlds import FactRow
from worlds.atlas import view_systems
from worlds.gods import Heavens
from worlds.models import World
from worlds.models.atlas import StarSystem
from worlds.models.maps import Pin
from worlds.models.relations import Relation
from worlds.models.timeline import TimelineEvent
from worlds.oddities import debates_about
from worlds.places import view_place
from worlds.projections import view_worlds
from worlds.relations import read_from
from worlds.tables import Shelf


@dataclass(frozen=True)
class Section:
    """`heading` is that of a table, if the lines are its rows."""

    title: str
    lines: Sequence[str]
    heading: str = ""


class Facts:
    """It must be asked only about entries that the viewer can see."""

    def __init__(self, viewer: Member, link_to: Callable[[Entry], str]) -> None:
        self._viewer, self._link_to = viewer, link_to
        self._ruleset = viewer.campaign.ruleset
        self._by_kind: dict[str, Callable[[Entry], Iterable[Section]]] = {
            "world": self._world,
            "system": self._system,
            "realm": self._place,
            "town": self._place,
            "god": self._god,
            "event": self._event,
            "map": self._map,
            "character": self._character,
            "organization": self._organization,
            "asset": self._asset,
            "random_table": self._table,
        }

    def about(self, entry: Entry) -> list[Section]:
        own = self._by_kind[entry.kind](entry) if entry.kind in self._by_kind else ()
        sections = [*own, Section("Relations", self._relations[entry.pk])]
        return [section for section in sections if section.lines]

    def _world(self, entry: Entry) -> Iterator[Section]:
        worlds = World.objects.visible_to(self._viewer).filter(entry=entry)
        for world in view_worlds(self._viewer.campaign, self._viewer, worlds):
            yield Section("Overview", [plain(world.description)] if world.description else [])
            yield Section("Profile", _labelled(("Codes", world.codes)))
            yield from _fact_sections(world.rows)
            yield self._oddities(entry)

    def _oddities(self, entry: Entry) -> Section:
        debates = (each for each in debates_about(self._viewer, entry) if not each.has_lapsed)
        answers = (
            (
                each.oddity.title,
                each.adopted.explanation.text if each.adopted else each.oddity.question,
            )
            for each in debates
        )
        return Section("Oddities", _labelled(*answers))

    def _system(self, entry: Entry) -> Iterator[Section]:
        systems = StarSystem.objects.visible_to(self._viewer).filter(entry=entry)
        for system in view_systems(self._viewer, systems):
            yield Section("Place", _labelled(("Hex", system.place)))
            yield from _fact_sections(system.rows)
            yield Section(
                "Worlds", [self._item(w.entry, w.summary) for w in system.worlds if w.entry]
            )

    def _place(self, entry: Entry) -> Iterator[Section]:
        place = view_place(self._viewer, entry)
        yield Section("Overview", [plain(place.description)] if place.description else [])
        yield Section("Facts", _labelled(*((f.label, f.text) for f in place.known_fields)))
        yield self._oddities(entry)

    def _god(self, entry: Entry) -> Iterator[Section]:
        if god := self._heavens.gods.get(entry.uid):
            yield Section(
                "Worship",
                _labelled(
                    ("Favours", god.favours),
                    ("Disfavours", god.disfavours),
                    ("Offering", god.head.offering),
                    ("Penance", god.head.penance),
                ),
            )
            ties = (tie for tie in self._heavens.ties_of(god) if tie.value)
            yield Section("Among the gods", [self._item(t.other.entry, t.feeling) for t in ties])

    def _event(self, entry: Entry) -> Iterator[Section]:
        for event in TimelineEvent.objects.visible_to(self._viewer).filter(entry=entry):
            yield Section("When", [plain(event.words(self._ruleset.calendar))])
            ties = Entry.objects.visible_to(self._viewer).filter(pk__in=event.ties.values("pk"))
            yield Section("Concerns", [self._item(tie) for tie in ties.by_title()])

    def _map(self, entry: Entry) -> Iterator[Section]:
        pins = Pin.objects.visible_to(self._viewer).filter(map__entry=entry)
        yield Section("On this map", sorted(self._item(pin.entry) for pin in pins))

    def _character(self, entry: Entry) -> Iterator[Section]:
        viewer = self._viewer
        for character in Character.objects.visible_to(viewer).filter(entry=entry):
            for title, lines in sheet_lines(SheetView(viewer, character)):
                yield Section(title, _labelled(*lines))
            life = Biography(viewer, character)
            steps = (chapter.step for chapter in (*life.chapters, *life.later_chapters))
            told = ((f"Age {step.age}" if step.age else "Birth", step.text) for step in steps)
            yield Section("Life", _labelled(*told))
            joined = self._memberships.filter(character=character)
            yield Section("Member of", [self._item(each.organization.entry) for each in joined])
            notes = PrivateNotes.objects.visible_to(viewer).filter(character=character)
            yield Section("Private notes", [plain(n.text) for n in notes.order_by("pk") if n.text])

    def _organization(self, entry: Entry) -> Iterator[Section]:
        viewer = self._viewer
        for organization in Organization.objects.visible_to(viewer).filter(entry=entry):
            charter = Charter(viewer, organization)
            asked = ("purpose", "patron", "headquarters", "reputation")
            answers = ((key.capitalize(), getattr(organization, key)) for key in asked)
            yield Section(
                "Charter", _labelled(("Kind", charter.kind and charter.kind.name), *answers)
            )
            members = self._memberships.filter(organization=organization)
            yield Section("Members", [self._item(each.character.entry) for each in members])
            yield Section(
                "Burdens", _labelled(*((b.name, b.description or b.kind) for b in charter.burdens))
            )
            if shows_assets_to(organization, viewer):
                held = (
                    (f"{each.area.name} {each.rating}", ", ".join(a.name for a in each.assets))
                    for each in charter.holdings
                    if each.rating
                )
                yield Section("Holdings", _labelled(*held))
                assets = Asset.objects.visible_to(viewer).filter(organization=organization)
                yield Section("Assets", [self._item(a.entry, a.kind) for a in assets.by_title()])

    def _asset(self, entry: Entry) -> Iterator[Section]:
        for stored in Asset.objects.visible_to(self._viewer).filter(entry=entry):
            asset = AssetView(self._viewer, stored)
            yield Section(
                "Particulars",
                _labelled(
                    ("Kind", asset.kind_name),
                    ("Model", asset.stock and asset.stock.name),
                    ("Condition", "lost" if asset.is_lost else asset.condition),
                    ("Helps with", ", ".join(name for _, name in asset.skills)),
                    ("Modifier", asset.modifier and f"{asset.modifier:+}"),
                ),
            )
            owner = asset.organization
            yield Section("Owner", [self._item(owner.entry)] if owner else [])

    def _table(self, entry: Entry) -> Iterator[Section]:
        """Its heading is one that Obsidian's Dice Roller plugin can roll."""
        table = self._shelf.own.get(entry.uid)
        if table is None:
            return

        def named(name: str) -> str:
            other = table.linked(name)
            return self._link_to(other.entry) if other and other.entry else plain(name)

        rows, truths = [], []
        for row in table.table.rows:
            marks = read_marks(row.text)
            rows.append(as_row(row.span, without_comments_or_html(in_words(marks.text, named))))
            if self._viewer.is_gm and marks.truth is not None:
                truths.append((row.span, f"{marks.truth}. {marks.note}"))
        yield Section("Table", rows, table_heading(f"`dice: {table.dice}`", "Result"))
        yield Section("The truth of each row", _labelled(*truths))
        credit = (("Credit", table.stored.credit), ("Licence", table.stored.licence))
        yield Section("Source", _labelled(*credit))

    def _item(self, entry: Entry, words: str = "") -> str:
        return f"- {self._link_to(entry)}" + (f": {plain(words)}" if words else "")

    @cached_property
    def _relations(self) -> dict[int, list[str]]:
        now, lines = today(self._viewer.campaign), defaultdict(list)
        for relation in Relation.objects.visible_to(self._viewer).with_ends().order_by("pk"):
            when = (
                relation.span.words(self._ruleset.calendar)
                if relation.start or relation.end
                else ""
            )
            more = "; ".join(filter(None, [when, relation.note]))
            for end in (relation.source, relation.target):
                reading = read_from(self._viewer, relation, end, now)
                line = f"- {plain(capfirst(reading.words))} {self._link_to(reading.other)}"
                lines[end.pk].append(f"{line} ({plain(more)})" if more else line)
        return lines

    @property
    def _memberships(self) -> QuerySet[Membership]:
        memberships = Membership.objects.visible_to(self._viewer).order_by("pk")
        return memberships.select_related("organization__entry", "character__entry")

    @cached_property
    def _heavens(self) -> Heavens:
        return Heavens(self._viewer)

    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf(self._viewer)


def _labelled(*pairs: tuple[str, object]) -> list[str]:
    return [f"- **{plain(label)}:** {plain(value)}" for label, value in pairs if value]


def _fact_sections(rows: Iterable[FactRow]) -> Iterator[Section]:
    for group, facts in groupby(rows, lambda row: row.group):
        yield Section(group or "Survey", _labelled(*((row.label, row.text) for row in facts)))
