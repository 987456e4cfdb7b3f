"""The people and characters of a made-up campaign, added as real ones would be."""

from collections.abc import Iterable
from itertools import count

from accounts.actions import create_account
from accounts.models import User
from campaigns.actions.campaigns import create_campaign
from campaigns.actions.invitations import invite, join
from campaigns.actions.members import add_seat, rename_member
from campaigns.models import Member
from characters.actions.creation import begin_character, roll_the_rest
from characters.models import Character
from play.actions.characters import bring_into_play
from rules.rulesets import shipped_ruleset


def gather(
    name: str, ruleset_id: str, account_prefix: str, player_names: Iterable[str]
) -> tuple[Member, list[Member]]:
    """A new campaign's GM and players, whose accounts have no passwords."""
    user = _account(f"{account_prefix}-gm")
    gm = create_campaign(user=user, name=name, ruleset=shipped_ruleset(ruleset_id))
    rename_member(actor=gm, uid=gm.uid, value="Morgan")
    gm.refresh_from_db()
    players = []
    for player_name in player_names:
        invitation = invite(actor=gm, seat_uid=add_seat(actor=gm, name=player_name).uid)
        account = _account(f"{account_prefix}-{player_name.lower()}")
        players.append(join(token=invitation.token, user=account))
    return gm, players


def roll_character(member: Member, *, seed: str = "") -> Character:
    character = begin_character(actor=member)
    if seed:
        Character.objects.filter(pk=character.pk).update(seed=seed)
    uid = character.entry.uid
    roll_the_rest(actor=member, uid=uid)
    return bring_into_play(actor=member, uid=uid)


def _account(name: str) -> User:
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    free = next(candidate for candidate in names if not User.objects.named(candidate).exists())
    return create_account(name=free, password=None, is_sample=True)
