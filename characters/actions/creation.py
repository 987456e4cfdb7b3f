from collections.abc import Sequence

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.base import action, record, require_player
from campaigns.actions.entries import add_entry, require_editor
from campaigns.actions.members import find_member
from campaigns.models import Member, Visibility
from characters.lives import Biography
from characters.models import Character, LifeStep
from rules import creation
from rules.creation import Answer, Step
from rules.sheets import Sheet

UNNAMED = "New character"


@action
def begin_character(*, actor: Member, owner_uid: str = "") -> Character:
    """A player's is their own. A GM's is for the member named, or else a hidden NPC."""
    require_player(actor)
    owner = find_member(actor, owner_uid) if owner_uid else None if actor.is_gm else actor
    if not actor.is_gm and owner != actor:
        raise PermissionDenied("Only a GM can make a character for someone else.")
    if owner and not owner.can_play:
        raise ValidationError(f"{owner} is a spectator, and cannot have a character.")
    visibility = Visibility.PLAYERS if owner else Visibility.GM
    entry = add_entry(actor, "character", UNNAMED, visibility=visibility, owner=owner)
    record(actor, "character.begun", subject=entry, in_feed=False)
    return Character.objects.create(
        entry=entry, revision_number=actor.campaign.revision_number, stored_sheet=Sheet().to_json()
    )


@action
def take_step(*, actor: Member, uid: str, answer: Answer, position: str | None = None) -> Step:
    """`position` is the `Biography.position` at which the answer was given."""
    character, biography = _life_in_progress(actor, uid, position)
    step = creation.take(
        biography.ruleset, biography.life, answer, seed=_seed(character), offers=biography.offers
    )
    _store(actor, character, biography, [*biography.steps, step])
    return step


@action
def roll_the_rest(*, actor: Member, uid: str, position: str | None = None) -> None:
    character, biography = _life_in_progress(actor, uid, position)
    life = creation.roll_life(
        biography.ruleset, _seed(character), biography.offers, start=biography.life
    )
    _store(actor, character, biography, life.steps)


@action
def undo_step(*, actor: Member, uid: str, position: str | None = None) -> None:
    character, biography = _life_in_progress(actor, uid, position)
    if not biography.steps:
        raise ValidationError("There is no step to undo yet.")
    if actor.campaign.allows_rerolls:
        character.rerolls += 1
    _store(actor, character, biography, biography.steps[:-1])


@action
def finish_character(*, actor: Member, uid: str, position: str | None = None) -> Character:
    character, biography = _life_in_progress(actor, uid, position)
    if not biography.life.finished:
        raise ValidationError(f"{character} still has a decision to make.")
    character.is_finished = True
    character.save(update_fields=["is_finished"])
    record(actor, "character.finished", {"age": character.sheet.age}, subject=character.entry)
    return character


def _life_in_progress(actor: Member, uid: str, position: str | None) -> tuple[Character, Biography]:
    character = Character.objects.find(actor, uid)
    require_editor(actor, character.entry)
    if character.is_finished:
        raise ValidationError(f"{character} is finished. Make changes on the sheet.")
    biography = Biography(actor, character)
    if position not in (None, biography.position):
        raise ValidationError("This life has moved on since that page. Here is where it stands.")
    return character, biography


def _seed(character: Character) -> str:
    return f"{character.seed}/{character.rerolls}"


def _store(actor: Member, character: Character, before: Biography, steps: Sequence[Step]) -> None:
    kept = min(len(before.steps), len(steps))
    character.steps.filter(number__gte=kept).delete()
    LifeStep.objects.bulk_create(
        LifeStep(character=character, number=number, step=step.to_json())
        for number, step in enumerate(steps[kept:], start=kept)
    )
    sheet = creation.replay(before.ruleset, steps).sheet
    character.save_sheet(sheet)
    if sheet.name != before.life.sheet.name:
        character.entry.title = sheet.name or UNNAMED
        character.entry.save(update_fields=["title"])

    is_undo = len(steps) < len(before.steps)
    stage = (before.steps if is_undo else steps)[-1].stage
    kind = "character.undone" if is_undo else "character.stepped"
    record(actor, kind, {"stage": stage}, subject=character.entry, in_feed=False)
