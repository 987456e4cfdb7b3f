"""One combatant's card, and all that can be done from it short of a roll."""

from collections.abc import Callable
from functools import partial

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse

from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view, sent
from play.actions.fights import blows, combatants, turns
from play.fights.cards import Card
from play.fights.engagements import find_engagement
from play.views.dialogs import leave_dialog


@campaign_view
def combatant(request: HttpRequest, viewer: Member, uid: str, key: str) -> HttpResponse:
    if request.method == "POST":
        _change(request, viewer, uid, key)
        return leave_dialog(request, viewer, "fight", uid)
    engagement = find_engagement(viewer, uid)
    card = Card(engagement, engagement.own(key))
    return show(request, "fights/combatant.html", {"card": card}, partial="dialog")


def _change(request: HttpRequest, viewer: Member, uid: str, key: str) -> None:
    typed, as_group = partial(sent, request), "as_group" in request.POST
    vehicle, _, station = typed("berth").partition(" ")
    changes: dict[str, Callable[..., None]] = {
        "pass": partial(turns.end_turn, ticket=typed("ticket")),
        "trade": partial(turns.trade_initiative, points=typed("points")),
        "initiative": partial(turns.set_initiative, rolled=typed("rolled")),
        "mind": partial(turns.set_mental, is_mental=True),
        "body": partial(turns.set_mental, is_mental=False),
        "drag": partial(turns.drag, onto=typed("onto")),
        "move": partial(
            combatants.change_zone, zone=typed("zone"), provokes="safely" not in request.POST
        ),
        "board": partial(combatants.board, vehicle=vehicle, station=station),
        "prefer": partial(combatants.prefer, weapon=typed("weapon"), defence=typed("defence")),
        "condition": partial(
            combatants.add_condition,
            condition=typed("condition"),
            duration=typed("rounds") or 0,
            as_group=as_group,
        ),
        "recover": partial(combatants.end_condition, condition=typed("condition")),
        "harm": partial(
            blows.inflict,
            size=typed("size"),
            hazard=typed("hazard"),
            location=typed("location"),
            as_group=as_group,
        ),
        "hide": partial(combatants.set_hidden, is_hidden=True),
        "reveal": partial(combatants.set_hidden, is_hidden=False),
        "split": combatants.split_off,
        "remove": partial(combatants.remove, as_group=as_group),
    }
    if typed("do") not in changes:
        raise ValidationError("That is nothing that can be done to a combatant.")
    changes[typed("do")](actor=viewer, uid=uid, key=key)
