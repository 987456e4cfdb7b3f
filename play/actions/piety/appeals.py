from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action
from campaigns.models import Event, Member, Visibility
from play.actions.piety.bonds import MOST_PIETY, find_living, save_bond
from play.piety.appeals import Way, ways_to
from play.piety.worshippers import Worshipper
from play.rolling import OPENLY, Manner, RollKind, dice_for, record_roll
from rules.gods import roll_route


@action
def make_appeal(
    *,
    actor: Member,
    uid: str,
    god_uid: str,
    piety: int | str,
    plea: str = "",
    domain: str = "",
    route: str = "",
    manner: Manner = OPENLY,
) -> Event:
    """Spend piety to ask a god for a miracle. `route` is a `Way`'s key; without one, the best."""
    who = find_living(actor, uid)
    spend = clean_number(piety, "The piety spent", who.rules.appeals.least_piety, MOST_PIETY)
    plea = clean_line(plea, "plea", 500, required=False)
    way = _choose(who, ways_to(who, god_uid, spend, domain), god_uid, route)
    with dice_for(manner.faces) as dice:
        answer = roll_route(way.route, dice)
    way.bond.devotion.appeal_day = who.today
    save_bond(way.bond, piety_change=-way.standing.piety)

    steps = [
        {"god": str(god), "roll": roll, "is_heard": roll <= need}
        for (god, need), roll in zip(way.steps, answer.rolls, strict=False)
    ]
    result = {"steps": steps, "is_granted": answer.is_granted}
    odds = {"chance": way.chance, "needs": way.route.needs}
    is_private = any(god.entry.visibility != Visibility.PLAYERS for god in way.gods)
    if is_private and manner.kind == RollKind.OPEN:
        manner = Manner(RollKind.PRIVATE, manner.faces)
    return record_roll(
        actor,
        "piety.appealed",
        manner,
        heading={"name": f"An appeal to {way.gods[-1]}", "plea": plea, "spent": way.standing.piety},
        result=result | (odds if actor.campaign.shows_odds else {}),
        gm_only=odds,
        subject=who.entry,
        counterpart=way.gods[-1].entry,
    )


def _choose(who: Worshipper, ways: list[Way], god_uid: str, route: str) -> Way:
    for way in ways:
        if route in ("", way.key):
            return way
    first = who.bonds.get(route.partition(" ")[0] or god_uid)
    raise ValidationError(
        (first and first.why_no_appeal) or "That way is no longer open. Look at the odds again."
    )
