from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.base import action, record, record_access_change, require_gm
from campaigns.actions.sharing import who_sees
from campaigns.models import Member
from characters.actions.people import add_person
from characters.models import Character
from rules.sheets import stock_sheet


@action
def add_follower(*, actor: Member, uid: str, follower_uid: str = "", stock: str = "") -> Character:
    """Give a character a follower: an NPC who exists, or a new one from a stock sheet."""
    leader = Character.objects.finished().find(actor, uid)
    require_gm(actor)
    if follower_uid:
        follower = Character.objects.finished().find(actor, follower_uid)
    else:
        follower = add_person(actor, stock_sheet(actor.campaign.ruleset, stock), visibility="gm")
    take_into_service(actor, leader, follower)
    return follower


def take_into_service(actor: Member, leader: Character, follower: Character) -> None:
    """For an action that has checked that the actor may. The leader's player runs the follower."""
    if follower.entry.owner_id or follower.leader_id:
        raise ValidationError(f"{follower} already has a player or a master.")
    master: Character | None = leader
    while master:
        if master == follower:
            raise ValidationError(f"{follower} cannot follow themselves, or their own follower.")
        master = master.leader
    _serve(actor, follower, leader)
    record(actor, "character.enlisted", subject=follower.entry)
    record(
        actor,
        "character.leading",
        subject=leader.entry,
        only_for=who_sees(actor, follower.entry),
        in_feed=False,
    )


@action
def release_follower(*, actor: Member, uid: str) -> None:
    follower = Character.objects.find(actor, uid)
    if not follower.entry.is_managed_by(actor):
        raise PermissionDenied("Only their master's player or a GM can release a follower.")
    if follower.leader_id is None:
        raise ValidationError(f"{follower} follows nobody.")
    _serve(actor, follower, None)
    record(actor, "character.released", subject=follower.entry)


def _serve(actor: Member, follower: Character, leader: Character | None) -> None:
    saw = who_sees(actor, follower.entry)
    follower.leader = leader
    follower.save(update_fields=["leader"])
    follower.entry.owner = leader.entry.owner if leader else None
    follower.entry.borrower = None
    follower.entry.save(update_fields=["owner", "borrower"])
    record_access_change(actor, saw ^ who_sees(actor, follower.entry))
