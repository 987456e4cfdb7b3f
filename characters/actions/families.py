"""Parents, marriages, children and plans of study."""

import secrets
from collections.abc import Sequence

from django.core.exceptions import PermissionDenied, ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.actions.entries import require_editor
from campaigns.models import Member, Visibility
from campaigns.models.entries import TITLE_LENGTH
from characters.actions.people import add_person
from characters.families import is_under_age, kinship_seen_by
from characters.models import Character, Marriage, Parentage, StudyPlan
from characters.studies import describe_plan, may_plan_for
from rules import families
from rules.families import Kinship, Plan, Relative, Subject
from rules.sheets import Sheet

_MOST_PARENTS = 2
_OLDEST_CHILD = 100


def find_person(viewer: Member, uid: str) -> Character:
    """Only a finished character has a family."""
    return Character.objects.finished().with_owners().find(viewer, uid)


@action
def link_relative(*, actor: Member, uid: str, relative_uid: str, relation: str) -> None:
    """Make another character this one's parent, spouse or child.

    It is for GMs, because a refusal can rest on relatives whom a player must not learn of.
    """
    character = find_person(actor, uid)
    require_gm(actor)
    if not relative_uid:
        raise ValidationError("Choose the character to link.")
    relative = find_person(actor, relative_uid)
    if relative == character:
        raise ValidationError(f"{character} cannot be their own relative.")
    kin = kinship_seen_by(actor)
    if relative_uid in kin.next_of_kin(uid):
        already = kin.relation(uid, relative_uid)
        raise ValidationError(f"{relative} is already the {already} of {character}.")
    if relation == "spouse":
        _require_adult(actor, character)
        _require_adult(actor, relative)
        _marry(actor, character, relative)
    elif relation in ("parent", "child"):
        parent, child = (relative, character) if relation == "parent" else (character, relative)
        _check_parentage(actor, kin, parent, child)
        _add_parent(actor, parent, child)
    else:
        raise ValidationError("A relative is linked as a parent, a spouse or a child.")


@action
def unlink_relative(*, actor: Member, uid: str, relative_uid: str) -> None:
    """Both characters stay, and so do their other links."""
    character, relative = find_person(actor, uid), find_person(actor, relative_uid)
    require_editor(actor, character.entry)
    pair = [character, relative]
    parentages, _ = Parentage.objects.filter(parent__in=pair, child__in=pair).delete()
    marriages, _ = Marriage.objects.filter(one__in=pair, other__in=pair).delete()
    if parentages or marriages:
        record(actor, "family.unlinked", subject=character.entry, counterpart=relative.entry)


@action
def roll_spouse(*, actor: Member, uid: str, hidden: bool = False) -> Character:
    character, ruleset = find_person(actor, uid), actor.campaign.ruleset
    require_editor(actor, character.entry)
    _require_adult(actor, character)
    rolled = families.roll_spouse(ruleset, character.sheet, secrets.token_hex())
    spouse = _add_relative(actor, rolled, beside=character, hidden=hidden)
    _marry(actor, character, spouse)
    return spouse


@action
def roll_child(
    *,
    actor: Member,
    uid: str,
    spouse_uid: str = "",
    name: str = "",
    age: str | int = 0,
    hidden: bool = False,
) -> Character:
    """With no `name`, one is rolled. A child who is not newborn has already studied."""
    character = find_person(actor, uid)
    require_editor(actor, character.entry)
    parents = [character, find_person(actor, spouse_uid)] if spouse_uid else [character]
    if spouse_uid and spouse_uid not in kinship_seen_by(actor).spouses(uid):
        raise ValidationError(f"{parents[1]} is not married to {character}.")
    for parent in parents:
        _require_adult(actor, parent)
    name = clean_line(name, "name", TITLE_LENGTH, required=False)
    years = clean_number(age or 0, "The child's age", 0, _OLDEST_CHILD)
    sheets = [_as_named(parent) for parent in parents]
    taken = set(Character.objects.visible_to(actor).values_list("entry__title", flat=True))
    ruleset, seed = actor.campaign.ruleset, secrets.token_hex()
    rolled = families.roll_child(ruleset, sheets, seed, age=years, taken=taken)
    sheet = rolled.sheet.changed(name=name or rolled.sheet.name[:TITLE_LENGTH])
    child = _add_relative(actor, Relative(sheet, rolled.plan), beside=character, hidden=hidden)
    for parent in parents:
        _add_parent(actor, parent, child)
    return child


@action
def plan_study(
    *, actor: Member, uid: str, subjects: Sequence[Subject], previous: str | None = None
) -> None:
    """`previous` is the plan being replaced, from `describe_plan`. Spare hours are kept."""
    character, ruleset = find_person(actor, uid), actor.campaign.ruleset
    require_planner(actor, character)
    if character.sheet.dead:
        raise ValidationError(f"{character} is dead, and studies no more.")
    old = StudyPlan.objects.plan_of(character)
    new = Plan(subjects=tuple(subjects), spare=old.spare)
    families.check_plan(ruleset, character.sheet, new)
    before, after = describe_plan(ruleset, old), describe_plan(ruleset, new)
    if is_change(before, previous, after):
        StudyPlan.objects.store(character, new)
        change = {"before": before, "after": after}
        record(actor, "family.planned", change, subject=character.entry, in_feed=False)


def require_planner(member: Member, character: Character) -> None:
    if not may_plan_for(member, character):
        raise PermissionDenied("Only a GM, the owner or a parent's player can plan this study.")


def _as_named(character: Character) -> Sheet:
    return character.sheet.changed(name=character.entry.title)


def _require_adult(actor: Member, character: Character) -> None:
    if is_under_age(actor, character):
        adult_age = actor.campaign.ruleset.inheritance.adult_age
        raise ValidationError(
            f"{character} is too young for that, and comes of age at {adult_age}."
        )


def _add_relative(actor: Member, rolled: Relative, *, beside: Character, hidden: bool) -> Character:
    """Unless a GM hides them, they are seen by whoever sees the character `beside` them."""
    if hidden:
        require_gm(actor)
    is_open = beside.entry.visibility == Visibility.PLAYERS and not hidden
    readers = set() if hidden or is_open else beside.entry.reader_ids()
    visibility = Visibility.PLAYERS if is_open else Visibility.CHOSEN if readers else Visibility.GM
    relative = add_person(actor, rolled.sheet, visibility=visibility)
    relative.entry.readers.set(readers)
    StudyPlan.objects.store(relative, rolled.plan)
    return relative


def _marry(actor: Member, character: Character, spouse: Character) -> None:
    one, other = sorted([character, spouse], key=lambda person: person.pk)
    Marriage.objects.create(one=one, other=other)
    record(actor, "family.married", subject=character.entry, counterpart=spouse.entry)


def _check_parentage(actor: Member, kin: Kinship, parent: Character, child: Character) -> None:
    if len(kin.parents(child.entry.uid)) >= _MOST_PARENTS:
        raise ValidationError(f"{child} already has two parents. Unlink one first.")
    # Those in the trash count too, since they can come back.
    everyone = Kinship(Parentage.objects.filter(child__entry__campaign=actor.campaign_id).uids())
    if everyone.descends_from(parent.entry.uid, child.entry.uid):
        raise ValidationError(f"{parent} descends from {child}, and cannot also be their parent.")


def _add_parent(actor: Member, parent: Character, child: Character) -> None:
    Parentage.objects.create(parent=parent, child=child)
    record(actor, "family.descended", subject=child.entry, counterpart=parent.entry)
