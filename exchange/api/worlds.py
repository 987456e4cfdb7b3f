from typing import Any

from ninja import Query, Router

from campaigns.models import Member
from exchange.api.door import Call
from exchange.api.entry_shapes import Entry, EntrySummary, particulars, summaries
from exchange.api.paging import Page, Paging, pager_for
from exchange.api.shapes import Answer, EntryRef
from worlds import models
from worlds.models.atlas import StarSystem
from worlds.oddities import debates_about
from worlds.projections import WorldView, view_world, view_worlds

router = Router(tags=["Worlds"])


class WorldSummary(EntrySummary):
    summary: str
    """One line, from the facts that you know."""
    system: EntryRef | None
    """Its star system, if you can see that."""


class Fact(Answer):
    name: str
    value: int | float | str
    """A number, or the key of one of the rules' choices."""
    text: str
    """As its page words it, such as “1.42 g (heavy)”."""


class Oddity(Answer):
    title: str
    question: str
    explanation: str | None
    """The one that the table adopted."""


class World(WorldSummary, Entry):
    description: str
    facts: dict[str, Fact]
    """By the rules' keys, such as `gravity`. Those that are secret from you are left out."""
    oddities: list[Oddity]
    codes: dict[str, str]
    """As another game's file gave them, such as `uwp`. Empty while any fact is secret from you."""


@router.get("/worlds", response=Page[WorldSummary])
def list_worlds(request: Call, paging: Query[Paging]) -> dict[str, Any]:
    """The worlds that you can see, by name."""
    viewer, pager = request.viewer, pager_for(request.viewer, paging)
    visible = models.World.objects.visible_to(viewer).by_title()
    rows = pager.alphabetically(visible, "entry__title", "entry__uid")
    views = view_worlds(viewer.campaign, viewer, rows)
    entries, systems = summaries(viewer, [view.entry for view in views]), _systems(viewer, views)
    return pager.page(
        [
            WorldSummary(**entry, summary=view.summary, system=systems.get(view.system_id))
            for entry, view in zip(entries, views, strict=True)
        ]
    )


@router.get("/worlds/{slug:uid}", response=World)
def get_world(request: Call, uid: str) -> World:
    """A world, with the facts that you know."""
    viewer, view = request.viewer, view_world(request.viewer, uid)
    return World(
        **particulars(viewer, view.entry),
        summary=view.summary,
        system=_systems(viewer, [view]).get(view.system_id),
        description=view.description,
        facts={
            row.key: Fact(name=row.label, value=view.facts[row.key], text=row.text)
            for row in view.rows
        },
        oddities=[
            Oddity(
                title=debate.oddity.title,
                question=debate.oddity.question,
                explanation=debate.adopted.explanation.text if debate.adopted else None,
            )
            for debate in debates_about(viewer, view.entry)
            if not debate.has_lapsed
        ],
        codes=view.codes,
    )


def _systems(viewer: Member, views: list[WorldView]) -> dict[int | None, EntryRef]:
    systems = StarSystem.objects.visible_to(viewer).filter(pk__in={v.system_id for v in views})
    return {system.pk: EntryRef.of(system.entry) for system in systems.by_title()}
