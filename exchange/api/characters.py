from typing import Any

from ninja import Query, Router
from pydantic import Field

from accounts.text import reason_for
from campaigns.actions.base import Stale
from campaigns.models import Member
from characters import fields, models
from characters.actions.sheets import edit_sheet
from characters.circles import Circle
from characters.lives import Biography
from characters.projections import SheetView, view_sheets
from exchange.api.door import Call
from exchange.api.entry_shapes import Entry, EntrySummary, particulars, summaries
from exchange.api.errors import Refused
from exchange.api.paging import Listing, Page, Paging, pager_for
from exchange.api.shapes import Answer, EntryRef, MemberRef, Request, Text
from exchange.api.sheet_shapes import Health, Sheet, SheetField
from organizations.memberships import view_memberships

router = Router(tags=["Characters"])


class CharacterFilter(Paging):
    mine: bool = False
    """Only those that you own or have borrowed."""
    party: bool = False
    """Only those that someone at the table plays, without their followers."""


class CharacterSummary(EntrySummary):
    borrower: MemberRef | None
    """Who plays them for now, in their owner's place."""
    is_finished: bool
    """False while they are being made."""
    is_dead: bool
    is_vehicle: bool
    can_roll: bool
    health: Health


class LifeStep(Answer):
    age: int
    text: str


class Character(CharacterSummary, Entry):
    sheet: Sheet
    life: list[LifeStep]
    leader: EntryRef | None
    """Whom they follow."""
    organizations: list[EntryRef]


class FieldChange(Request):
    value: int | Text = Field(examples=[120])
    previous: int | Text | None = Field(examples=[100])
    """The value as you last read it. Null overwrites whatever is there."""


class SavedField(SheetField):
    awaits_approval: bool
    """If so, the change has gone to the GM, and `value` is still the old one."""


@router.get("/characters", response=Page[CharacterSummary])
def list_characters(request: Call, wanted: Query[CharacterFilter]) -> dict[str, Any]:
    """The characters, NPCs and vehicles that you can see, by name."""
    viewer, pager = request.viewer, pager_for(request.viewer, wanted)
    everyone = models.Character.objects.with_owners().by_title()
    characters = everyone.played_by(viewer) if wanted.mine else everyone.visible_to(viewer)
    if wanted.party:
        characters = characters.party()
    views = view_sheets(viewer, pager.alphabetically(characters, "entry__title", "entry__uid"))
    entries = summaries(viewer, [view.entry for view in views])
    return pager.page(
        [CharacterSummary(**e, **_standing(view)) for e, view in zip(entries, views, strict=True)]
    )


@router.get("/characters/{slug:uid}", response=Character)
def get_character(request: Call, uid: str) -> Character:
    """A character, with their sheet and their life."""
    viewer = request.viewer
    character = models.Character.objects.with_owners().find(viewer, uid)
    view, biography = SheetView(viewer, character), Biography(viewer, character)
    steps = [chapter.step for chapter in (*biography.chapters, *biography.later_chapters)]
    leader = Circle(viewer, character).leader
    return Character(
        **particulars(viewer, character.entry),
        **_standing(view),
        sheet=Sheet.of(view),
        life=[LifeStep(age=step.age, text=step.text) for step in steps if step.text],
        leader=leader and EntryRef.of(leader),
        organizations=[
            EntryRef.of(each.organization.entry)
            for each in view_memberships(viewer, character=character)
        ],
    )


@router.get("/characters/{slug:uid}/fields", response=Listing[SheetField])
def list_sheet_fields(request: Call, uid: str) -> dict[str, Any]:
    """All that can be set on a sheet, with its limits. It includes what they do not have yet."""
    view = SheetView(request.viewer, models.Character.objects.find(request.viewer, uid))
    return {"items": [SheetField.of(field) for field in view.all_fields]}


@router.put("/characters/{slug:uid}/fields/{key}", response=SavedField)
def set_sheet_field(request: Call, uid: str, key: str, change: FieldChange) -> SavedField:
    """Set one field of a sheet, such as `money`, `health` or `skills.pilot`."""
    previous = None if change.previous is None else str(change.previous)
    before = _field(request.viewer, uid, key)
    try:
        saved = edit_sheet(
            actor=request.viewer, uid=uid, field=key, value=change.value, previous=previous
        )
    except Stale as stale:
        current = {"value": _field(request.viewer, uid, key).value}
        raise Refused(409, reason_for(stale), current=current) from None
    is_waiting = saved == before.value != before.unbound().clean(change.value)
    return SavedField.of(_field(request.viewer, uid, key), awaits_approval=is_waiting)


def _field(viewer: Member, uid: str, key: str) -> fields.SheetField:
    character = models.Character.objects.find(viewer, uid)
    return fields.sheet_field(character.ruleset_in(viewer.campaign), character.sheet, key)


def _standing(view: SheetView) -> dict[str, Any]:
    borrower = view.entry.borrower
    return {
        "borrower": borrower and MemberRef.of(borrower),
        "is_finished": view.is_finished,
        "is_dead": view.is_dead,
        "is_vehicle": view.is_vehicle,
        "can_roll": view.can_roll,
        "health": Health.of(view),
    }
