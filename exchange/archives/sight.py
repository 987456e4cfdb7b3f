"""Gates and projections for the rows that no page reads whole, and that so have none of their own.

An export also drops each row that cannot do without a hidden one, and blanks every other
reference to what is hidden, so nothing here needs to.
"""

import json

from django.db.models import Exists, Model, OuterRef, Q, QuerySet

from campaigns.models import Embedding, Entry, Grant, Member, Secret
from characters.models import Character
from exchange.archives.parts import Gate, Projection, Record
from organizations.assets import serving
from organizations.models import Asset, CrewPlace, LedgerRow, Membership, Organization, Treasury
from organizations.models.treasury import books_gate
from play.fights.engagements import Engagement, engagements
from play.models.calls import CalledRoll, RollCall
from play.models.fights import Fight
from play.models.rolls import Challenge
from play.models.screen import Showing
from rules.fights.state import Combatant, FightState, Unit
from rules.rulesets import shipped_ruleset, shipped_ruleset_ids
from rules.tables import Row, Table, read_marks, write_table
from worlds.atlas import view_systems
from worlds.models import World
from worlds.models.atlas import StarSystem
from worlds.models.tables import Hearing, Rumour
from worlds.places import view_places
from worlds.projections import view_worlds

_Records = dict[int, Record]


def every(model: type[Model]) -> Gate:
    """For a row that is as open as those that it belongs to."""
    return lambda viewer: model._default_manager.all()


def own(model: type[Model]) -> Gate:
    return lambda viewer: model._default_manager.filter(member=viewer)


def of_played_characters(model: type[Model]) -> Gate:
    return lambda viewer: model._default_manager.filter(
        character__in=Character.objects.played_by(viewer)
    )


def grants(viewer: Member) -> QuerySet[Grant]:
    return Grant.objects.filter(Q(member=None) | Q(member=viewer))


def embeddings(viewer: Member) -> QuerySet[Embedding]:
    is_read = Q(secret=None) | Q(secret__in=Secret.objects.visible_to(viewer))
    return Embedding.objects.filter(is_read, is_current=True)


def rumours(viewer: Member) -> QuerySet[Rumour]:
    heard = Hearing.objects.filter(member=viewer).values("rumour")
    return Rumour.objects.filter(pk__in=heard, trashed_at=None)


def crew_places(viewer: Member) -> QuerySet[CrewPlace]:
    memberships = serving(viewer).filter(
        organization=OuterRef("asset__organization"), character=OuterRef("character")
    )
    return CrewPlace.objects.filter(Exists(memberships))


def treasuries(viewer: Member) -> QuerySet[Treasury]:
    return Treasury.objects.filter(books_gate(viewer))


def calls(viewer: Member) -> QuerySet[RollCall]:
    return RollCall.objects.filter(pk__in=CalledRoll.objects.visible_to(viewer).values("call"))


def challenges(viewer: Member) -> QuerySet[Challenge]:
    return Challenge.objects.filter(is_hidden=False)


def showings(viewer: Member) -> QuerySet[Showing]:
    """A picture that was shown alone does not tell whose it is."""
    return Showing.objects.visible_to(viewer).filter(picture="")


def only_themselves_in(audience: str) -> Projection:
    """Who else is in an audience is the GM's knowledge."""

    def project(viewer: Member, records: _Records) -> None:
        for record in records.values():
            record[audience] = [uid for uid in record[audience] if uid == viewer.uid]

    return project


def known_facts(viewer: Member, records: _Records) -> None:
    worlds = World.objects.visible_to(viewer).filter(pk__in=records)
    for world in view_worlds(viewer.campaign, viewer, worlds):
        records[world.entry.pk] |= {"facts": world.facts, "codes": world.codes}


def known_stars(viewer: Member, records: _Records) -> None:
    systems = list(StarSystem.objects.visible_to(viewer).filter(pk__in=records))
    for system, view in zip(systems, view_systems(viewer, systems), strict=True):
        record = records[system.pk]
        record |= {"star": view.star, "hex": record["hex"] if record["cluster"] else ""}


def known_profiles(viewer: Member, records: _Records) -> None:
    entries = Entry.objects.visible_to(viewer).without_bodies().filter(pk__in=records)
    for place in view_places(viewer.campaign, viewer, entries):
        record, profile = records[place.entry.pk], place.profile
        record |= {
            "population": profile.population,
            "faiths": profile.faiths,
            "exports": profile.exports,
            "imports": profile.imports,
            "facts": profile.facts,
        }
        if record["chart"] is None:
            record |= {"x": 0.0, "y": 0.0}
        # An empty row would tell that there is something to know.
        if all(record[name] in (None, [], (), {}) for name in record.keys() - {"entry", "x", "y"}):
            del records[place.entry.pk]


def unmarked_tables(viewer: Member, records: _Records) -> None:
    linked = {uid for record in records.values() for uid in record["links"].values()}
    seen = set(
        Entry.objects.visible_to(viewer).filter(uid__in=linked).values_list("uid", flat=True)
    )
    for record in records.values():
        table = unmarked(Table.from_json(record))
        record |= table.to_json() | {
            "source": write_table(table),
            "links": {name: uid for name, uid in record["links"].items() if uid in seen},
        }


def unmarked(table: Table) -> Table:
    """Without the truth of its rows, or the GM's notes on them."""
    rows = []
    for row in table.rows:
        marks = read_marks(row.text)
        severity = "" if marks.severity is None else f" (severity {marks.severity})"
        rows.append(Row(row.low, row.high, marks.text + severity))
    return Table(table.dice, tuple(rows))


def known_ratings(viewer: Member, records: _Records) -> None:
    for organization in Organization.objects.visible_to(viewer).filter(pk__in=records):
        if not (organization.is_party or organization.is_run_by(viewer)):
            records[organization.pk]["ratings"] = {}


def known_holders(viewer: Member, records: _Records) -> None:
    holding = serving(viewer).filter(
        organization=OuterRef("organization"), character=OuterRef("holder")
    )
    for asset in Asset.objects.filter(~Exists(holding), pk__in=records):
        records[asset.pk]["holder"] = None


def known_earners(viewer: Member, records: _Records) -> None:
    """A wage would give a secret member away."""
    earning = Membership.objects.visible_to(viewer).filter(
        organization=OuterRef("organization"), character=OuterRef("character")
    )
    for row in LedgerRow.objects.filter(~Exists(earning), pk__in=records, kind=LedgerRow.Kind.WAGE):
        records[row.pk]["character"] = None


def known_difficulties(viewer: Member, records: _Records) -> None:
    for record in records.values():
        if record["is_difficulty_hidden"]:
            record |= {"difficulty": "", "modifier": 0}


def known_fighters(viewer: Member, records: _Records) -> None:
    for engagement in engagements(viewer, Fight.objects.visible_to(viewer).filter(pk__in=records)):
        records[engagement.row.pk]["state"] = _line_up(engagement).to_json()


def _line_up(engagement: Engagement) -> FightState:
    """Who is in the fight, and where. The foes' numbers are the GM's."""
    fight = engagement.seen
    return FightState(
        initiative=fight.initiative,
        round=fight.round,
        is_over=fight.is_over,
        is_undone=fight.is_undone,
        order=fight.order,
        units={
            key: Unit(key=key, name=unit.name, side=unit.side, zone=unit.zone)
            for key, unit in fight.units.items()
        },
        combatants={
            key: Combatant(
                key=key,
                name=each.name,
                unit=each.unit,
                number=each.number,
                character=each.character if engagement.entry_of(each) else "",
                asset=each.asset if engagement.entry_of(each) else "",
            )
            for key, each in fight.combatants.items()
        },
    )


def without_house_rules(viewer: Member, revisions: _Records) -> None:
    for revision in revisions.values():
        revision["document"] = _shipped_stand_in(revision["document"])


def _shipped_stand_in(document: Record) -> Record:
    """Worlds cannot be read without tables of worlds, so it borrows some if it must."""
    ids = shipped_ruleset_ids()
    ruleset = shipped_ruleset(document["id"] if document["id"] in ids else "freeform")
    stand_in: Record = json.loads(ruleset.to_document())
    if document.get("worlds") and not ruleset.worlds:
        lender = next(each for each in map(shipped_ruleset, ids) if each.worlds)
        stand_in["worlds"] = json.loads(lender.to_document())["worlds"]
    return stand_in
