"""The people that a life leaves behind it, and events that two lives share."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.actions.base import action, record, require_gm
from campaigns.actions.entries import add_entry, find_entry, require_editor
from campaigns.models import Entry, Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from characters.lives import CampaignOffers
from characters.models import Acquaintance, Bond, Character
from rules import creation
from rules.rulesets import RecordKind
from rules.sheets import Sheet

_PEOPLE: tuple[RecordKind, ...] = ("contacts", "rivals", "debts")


def add_acquaintances(actor: Member, character: Character) -> None:
    """Make an entry of each new contact, rival and debt, for an action that adds to a life."""
    known = set(
        Acquaintance.objects.filter(character=character).values_list("record_kind", "record_name")
    )
    is_open = character.entry.visibility == Visibility.PLAYERS
    for kind in _PEOPLE:
        for person in character.sheet.records(kind):
            if (kind, person.name) in known:
                continue
            entry = add_entry(
                actor,
                "person",
                person.name[:TITLE_LENGTH],
                body=person.detail,
                tags=[kind.removesuffix("s")],
                visibility=Visibility.PLAYERS if is_open else Visibility.GM,
            )
            Acquaintance.objects.create(
                entry=entry, character=character, record_kind=kind, record_name=person.name
            )
            record(actor, "character.added", subject=entry, in_feed=False)


def drop_acquaintances(actor: Member, character: Character, before: Sheet) -> None:
    """Trash the people whom an undone step had brought, unless they have a sheet by now."""
    for kind in _PEOPLE:
        gone = {p.name for p in before.records(kind)} - {
            p.name for p in character.sheet.records(kind)
        }
        for person in Acquaintance.objects.filter(
            character=character, record_kind=kind, record_name__in=gone, entry__kind="person"
        ):
            # Without its name, so that living the step again makes a fresh entry.
            person.record_name = ""
            person.save()
            Entry.objects.filter(pk=person.pk, trashed_at=None).update(trashed_at=timezone.now())
            record(actor, "entry.trashed", subject=person.entry, in_feed=False)


@action
def give_sheet(*, actor: Member, uid: str) -> Character:
    """Roll a sheet for a person. The entry, with its text and secrets, stays the same."""
    entry = find_entry(actor, uid)
    require_gm(actor)
    if entry.kind != "person":
        return Character.objects.find(actor, uid)
    campaign = actor.campaign
    character = Character(entry=entry, revision_number=campaign.revision_number, is_finished=True)
    life = creation.roll_life(campaign.ruleset, character.seed, CampaignOffers(actor))
    character.save_sheet(life.sheet.changed(name=entry.title))
    entry.kind = "character"
    entry.save(update_fields=["kind"])
    record(actor, "character.sheeted", subject=entry, in_feed=False)
    return character


@action
def offer_bond(*, actor: Member, uid: str, step_number: int, other_uid: str) -> Bond:
    """Offer another player's character a part in one event of this life."""
    character = Character.objects.find(actor, uid)
    require_editor(actor, character.entry)
    other = Character.objects.party().find(actor, other_uid)
    if other == character:
        raise ValidationError("Choose someone else to share it with.")
    step = character.steps.filter(number=step_number).first()
    if step is None or not step.step["text"]:
        raise ValidationError("That event is no longer part of this life.")
    bond, is_new = Bond.objects.get_or_create(campaign=actor.campaign, step=step, other=other)
    if is_new:
        _record_for_both(actor, "character.bond_offered", bond)
    return bond


@action
def answer_bond(*, actor: Member, uid: str, agree: bool) -> None:
    """Only the one who was asked can agree. Either can say no, then or later."""
    bond = get_object_or_404(Bond.objects.visible_to(actor), uid=uid)
    sides: list[Entry] = (
        [bond.other.entry] if agree else [bond.other.entry, bond.step.character.entry]
    )
    if not any(entry.is_editable_by(actor) for entry in sides):
        raise PermissionDenied(f"That is for {bond.other}’s player to answer.")
    _record_for_both(actor, "character.bond_agreed" if agree else "character.bond_declined", bond)
    if agree:
        bond.is_agreed = True
        bond.save(update_fields=["is_agreed"])
    else:
        bond.delete()


def _record_for_both(actor: Member, kind: str, bond: Bond) -> None:
    """A line for each player, about their own character, so that neither names a hidden one."""
    for entry in (bond.step.character.entry, bond.other.entry):
        is_news = entry == bond.other.entry and kind == "character.bond_offered"
        owner = [entry.owner_id] if entry.owner_id else []
        record(actor, kind, subject=entry, only_for=owner, in_feed=is_news)
