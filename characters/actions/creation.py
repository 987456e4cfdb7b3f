from collections.abc import Mapping, Sequence
from itertools import takewhile

from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.base import action, record, require_gm, require_player
from campaigns.actions.entries import add_entry, require_editor
from campaigns.actions.members import find_member
from campaigns.models import Member, Visibility
from characters.actions.people import add_steps
from characters.actions.ties import add_acquaintances
from characters.lives import Biography
from characters.models import Bond, Character, CharacterOptions
from rules import creation
from rules.creation import ROLL_FOR_ME, Answer, Concept, Life, Step
from rules.sheets import Sheet

UNNAMED = "New character"


@action
def begin_character(*, actor: Member, owner_uid: str = "", method: str = "") -> Character:
    """A player's is their own. A GM's is for the member named, or else a hidden NPC."""
    require_player(actor)
    owner = find_member(actor, owner_uid) if owner_uid else None if actor.is_gm else actor
    if not actor.is_gm and owner != actor:
        raise PermissionDenied("Only a GM can make a character for someone else.")
    if owner and not owner.can_play:
        raise ValidationError(f"{owner} is a spectator, and cannot have a character.")
    campaign, options = actor.campaign, CharacterOptions.of(actor.campaign)
    methods = campaign.ruleset.methods if actor.is_gm else options.allowed_methods
    if method and method not in methods:
        raise ValidationError("That way of making a character is not open in this campaign.")

    visibility = Visibility.PLAYERS if owner else Visibility.GM
    entry = add_entry(actor, "character", UNNAMED, visibility=visibility, owner=owner)
    record(actor, "character.begun", subject=entry, in_feed=False)
    character = Character.objects.create(
        entry=entry,
        revision_number=campaign.revision_number,
        method=method or next(iter(methods)),
        mortal=options.allows_death,
        stored_sheet=Sheet().to_json(),
    )
    if Biography(actor, character).dice_decide:
        roll_the_rest(actor=actor, uid=entry.uid)
    return character


@action
def take_step(
    *, actor: Member, uid: str, answer: Answer, position: str | None = None, override: bool = False
) -> Step:
    """`position` is the `Biography.position` at which the answer was given.

    With `override`, a GM's answer may break the rules.
    """
    character, biography = life_in_progress(actor, uid, position)
    if override:
        require_gm(actor)
    step = creation.take(
        biography.ruleset,
        biography.life,
        answer,
        seed=biography.seed,
        offers=biography.offers,
        override=override,
    )
    life = store_steps(actor, character, biography, [*biography.steps, step])
    if creation.dice_decide(biography.ruleset, life) and not biography.dice_decide:
        roll_the_rest(actor=actor, uid=uid)
    return step


@action
def override_rolls(
    *, actor: Member, uid: str, results: Mapping[int, int | str], position: str | None = None
) -> Step:
    """Take the last step again, with the GM's results in place of some of its rolls."""
    character, biography = life_in_progress(actor, uid, position)
    require_gm(actor)
    if not (biography.steps and results):
        raise ValidationError("Change the result of at least one roll.")
    *earlier, last = biography.steps
    standing = {
        place: throw.option or throw.total
        for place, throw in enumerate(last.dice[: min(results)])
        if throw.overridden
    }
    step = creation.take(
        biography.ruleset,
        biography.replay(earlier),
        ROLL_FOR_ME if last.rolled else last.choice,
        seed=biography.seed,
        offers=biography.offers,
        override=True,
        results=standing | dict(results),
    )
    store_steps(actor, character, biography, [*earlier, step])
    return step


@action
def roll_the_rest(*, actor: Member, uid: str, position: str | None = None) -> None:
    character, biography = life_in_progress(actor, uid, position)
    life = creation.roll_life(
        biography.ruleset, biography.seed, biography.offers, start=biography.life
    )
    store_steps(actor, character, biography, life.steps)


def aim_for_concept(
    *, actor: Member, uid: str, concept: Concept, position: str | None = None
) -> tuple[str, ...]:
    """Finish the life as near to a concept as may be. Returns where it falls short."""
    _, biography = life_in_progress(actor, uid, position)
    aim = creation.aim_for(
        biography.ruleset,
        concept,
        seed=biography.seed,
        offers=biography.offers,
        start=biography.life,
    )
    _adopt_life(actor=actor, uid=uid, life=aim.life, found_from=biography.steps)
    return aim.shortfalls


@action
def _adopt_life(*, actor: Member, uid: str, life: Life, found_from: list[Step]) -> None:
    """The search takes a second, so it ran before the campaign was locked."""
    character, biography = life_in_progress(actor, uid, None)
    if biography.steps != found_from:
        raise ValidationError("This life moved on during the search. Try again.")
    store_steps(actor, character, biography, life.steps)


@action
def undo_step(*, actor: Member, uid: str, position: str | None = None, back_to: int = -1) -> None:
    """Undo the last step, or all from the one numbered `back_to`."""
    character, biography = life_in_progress(actor, uid, position)
    if not biography.steps[back_to:]:
        raise ValidationError("There is no step to undo yet.")
    if actor.campaign.allows_rerolls:
        character.rerolls += 1
    store_steps(actor, character, biography, biography.steps[:back_to])


@action
def send_for_approval(*, actor: Member, uid: str) -> None:
    character, _ = life_in_progress(actor, uid, None)
    if not character.is_being_copied(actor.campaign):
        raise ValidationError("Only a sheet that is copied from paper needs approval.")
    character.awaits_approval = True
    character.save(update_fields=["awaits_approval"])
    record(actor, "character.submitted", subject=character.entry)


@action
def finish_character(*, actor: Member, uid: str, position: str | None = None) -> Character:
    character, biography = life_in_progress(actor, uid, position)
    if character.is_being_copied(actor.campaign) and not actor.is_gm:
        raise PermissionDenied("A sheet from paper waits for a GM's approval.")
    if not biography.life.finished:
        raise ValidationError(f"{character} still has a decision to make.")
    if biography.life.sheet.dead:
        raise ValidationError(f"{character} did not live to play. Begin another character.")
    character.is_finished, character.awaits_approval = True, False
    character.save(update_fields=["is_finished", "awaits_approval"])
    record(actor, "character.finished", {"age": character.sheet.age}, subject=character.entry)
    if character.entry.owner_id:
        add_acquaintances(actor, character)
    return character


def life_in_progress(actor: Member, uid: str, position: str | None) -> tuple[Character, Biography]:
    character = Character.objects.find(actor, uid)
    require_editor(actor, character.entry)
    if character.is_finished:
        raise ValidationError(f"{character} is finished. Make changes on the sheet.")
    biography = Biography(actor, character)
    if position not in (None, biography.position):
        raise ValidationError("This life has moved on since that page. Here is where it stands.")
    return character, biography


def store_steps(
    actor: Member, character: Character, before: Biography, steps: Sequence[Step]
) -> Life:
    """Make these the character's steps, keeping the rows of those that it had already."""
    life = before.replay(steps)
    if list(steps) == before.steps:
        return life
    same = (old == new for old, new in zip(before.steps, steps, strict=False))
    kept = len(list(takewhile(bool, same)))
    Bond.objects.filter(step__character=character, step__number__gte=kept).delete()
    character.steps.filter(number__gte=kept).delete()
    add_steps(character, steps, start=kept)
    character.save_sheet(life.sheet)
    if life.sheet.name != before.life.sheet.name:
        character.entry.title = life.sheet.name or UNNAMED
        character.entry.save(update_fields=["title"])

    if kept == len(steps):
        kind, stage = "character.undone", before.steps[kept].stage
    else:
        kind, stage = "character.stepped", steps[-1].stage
    is_override = any(step.overridden for step in steps[kept:])
    kind = "character.overridden" if is_override else kind
    record(actor, kind, {"stage": stage}, subject=character.entry, in_feed=is_override)
    return life
