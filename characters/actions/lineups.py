"""NPCs in bulk. People are rolled before the campaign is locked, since that takes a while."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member, Visibility
from campaigns.patience import Patience
from characters.actions.people import add_person, add_steps
from characters.lives import CampaignOffers
from characters.models import Candidate, Character
from rules.creation import Limits, Offers, Step, roll_person
from rules.sheets import Sheet, stock_sheet

MOST_AT_ONCE = 50
_LONGEST_LINEUP = 100
_SECONDS_TO_ROLL = 8


@dataclass(frozen=True)
class Order:
    """`role` becomes a tag, such as "guard". A household shares a `family_name`."""

    role: str = ""
    family_name: str = ""
    youngest: int | None = None
    oldest: int | None = None
    choices: Mapping[str, str] = field(default_factory=dict)


def order_people(*, actor: Member, order: Order, count: int | str) -> int:
    """Returns how many were rolled, which is fewer if the limits are very hard to meet."""
    require_gm(actor)
    clean_line(order.role, "role", 40, required=False)
    clean_line(order.family_name, "family name", 60, required=False)
    rolled = _roll(actor, [order] * clean_number(count, "How many", 1, MOST_AT_ONCE))
    _line_up(actor=actor, rolled=rolled)
    return len(rolled)


def reroll_people(*, actor: Member, uid: str = "") -> None:
    """One candidate, or with no `uid` all that are not locked."""
    chosen = _chosen(actor, uid, is_locked=False)
    rolled = _roll(actor, [Order(**candidate.order) for candidate in chosen])
    _line_up(actor=actor, rolled=rolled, in_place_of=chosen)


def _roll(gm: Member, orders: Sequence[Order]) -> list[Candidate]:
    patience, offers = Patience(_SECONDS_TO_ROLL), CampaignOffers(gm)
    rolled = (patience.allows(partial(_roll_one, gm, order, offers)) for order in orders)
    return [candidate for candidate in rolled if candidate]


def _roll_one(gm: Member, order: Order, offers: Offers) -> Candidate:
    limits = Limits(order.youngest, order.oldest, order.choices)
    life = roll_person(gm.campaign.ruleset, secrets.token_hex(8), limits, offers)
    name = life.sheet.name
    if order.family_name:
        name = f"{name.partition(' ')[0]} {order.family_name}"
    return Candidate(
        campaign=gm.campaign,
        order=asdict(order),
        revision_number=gm.campaign.revision_number,
        method=life.method or "",
        steps=[
            step.to_json() | {"text": step.text.replace(life.sheet.name, name)}
            for step in life.steps
        ],
        stored_sheet=life.sheet.changed(name=name).to_json(),
    )


@action
def _line_up(
    *, actor: Member, rolled: list[Candidate], in_place_of: Sequence[Candidate] = ()
) -> None:
    require_gm(actor)
    lineup = Candidate.objects.visible_to(actor)
    for new, old in zip(rolled, in_place_of, strict=False):
        parts = ("revision_number", "method", "steps", "stored_sheet")
        lineup.filter(pk=old.pk, is_locked=False).update(**{p: getattr(new, p) for p in parts})
    if not in_place_of:
        if lineup.count() + len(rolled) > _LONGEST_LINEUP:
            raise ValidationError(
                f"The line-up holds {_LONGEST_LINEUP}. Keep or dismiss some first."
            )
        Candidate.objects.bulk_create(rolled)
    _note(actor)


@action
def lock_candidate(*, actor: Member, uid: str, locked: bool) -> None:
    [candidate] = _chosen(actor, uid)
    candidate.is_locked = locked
    candidate.save(update_fields=["is_locked"])
    _note(actor)


@action
def dismiss_people(*, actor: Member, uid: str = "") -> None:
    """One candidate, or with no `uid` all that are not locked."""
    for candidate in _chosen(actor, uid, is_locked=False):
        candidate.delete()
    _note(actor)


@action
def keep_people(*, actor: Member, uid: str = "") -> list[Character]:
    """Make hidden NPCs of one candidate, or with no `uid` of all."""
    kept = []
    for candidate in _chosen(actor, uid):
        character = add_person(
            actor, Sheet.from_json(candidate.stored_sheet), visibility=Visibility.GM
        )
        character.revision_number, character.method = candidate.revision_number, candidate.method
        character.save()
        add_steps(character, list(map(Step.from_json, candidate.steps)))
        if role := candidate.order["role"]:
            character.entry.tags = [role.lower()]
            character.entry.save(update_fields=["tags"])
        candidate.delete()
        kept.append(character)
    _note(actor)
    return kept


@action
def add_from_stock(*, actor: Member, key: str, count: int | str = 1) -> list[Character]:
    """Ready-made foes, creatures and vehicles, as hidden NPCs. Several alike are numbered."""
    require_gm(actor)
    sheet = stock_sheet(actor.campaign.ruleset, key)
    total = clean_number(count, "How many", 1, MOST_AT_ONCE)
    earlier = Character.objects.visible_to(actor).filter(stored_sheet__stock=key).count()
    numbered = [f"{sheet.name} {earlier + n + 1}" for n in range(total)]
    return [
        add_person(actor, sheet.changed(name=name), visibility=Visibility.GM)
        for name in (numbered if earlier + total > 1 else [sheet.name])
    ]


def _chosen(actor: Member, uid: str, **of_all: bool) -> list[Candidate]:
    require_gm(actor)
    lineup = Candidate.objects.visible_to(actor)
    return [get_object_or_404(lineup, uid=uid)] if uid else list(lineup.filter(**of_all))


def _note(actor: Member) -> None:
    record(actor, "lineup.changed", only_for=[], in_feed=False)
