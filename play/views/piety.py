from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_lines, clean_number
from accounts.web import show, wants_fragment
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, go_to, sent
from campaigns.views.fields import save_field
from characters.models import Character
from play.actions.piety import appeals, boons, judgements, rites
from play.actions.piety.bonds import MOST_PIETY, find_worshipper
from play.piety.appeals import ways_to
from play.piety.worshippers import Worshipper, as_worshipper, worshippers
from play.rolling import RollKind
from play.views.rolling import as_seen, manner_in
from worlds.gods import Heavens, require_gods

_WAYS_SHOWN = 4


@campaign_view
def worship(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    """The party before one god, where a ceremony is held for several at once."""
    require_gods(viewer)
    god = Heavens(viewer).find(uid)
    if request.method == "POST":
        attending = map(clean_lines, request.POST.getlist("character"))
        rites.hold_ceremony(actor=viewer, god_uid=uid, uids=attending)
        return done(request, viewer)
    party = Character.objects.visible_to(viewer).finished().party().by_title()
    bonds = [who.find_bond(uid) for who in worshippers(viewer, list(party)) if not who.sheet.dead]
    context = {
        "god": god,
        "bonds": bonds,
        "can_attend": [b for b in bonds if b.worshipper.can_act and not b.has_attended],
    }
    return render(request, "piety/parts.html#worship", context)


def _seen(viewer: Member, uid: str) -> Worshipper:
    require_gods(viewer)
    characters = Character.objects.visible_to(viewer).finished()
    return as_worshipper(viewer, get_object_or_404(characters, entry__uid=uid))


@campaign_view
@require_safe
def piety(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return show(request, "piety/piety.html", {"who": _seen(viewer, uid)}, partial="card")


@campaign_view
def shrine(request: HttpRequest, viewer: Member, uid: str, god_uid: str) -> HttpResponse:
    """One character before one god."""
    if request.method == "POST":
        _perform_rite(request, {"actor": viewer, "uid": uid, "god_uid": god_uid})
        return done(request, viewer)
    who = _seen(viewer, uid)
    context = {"who": who, "bond": who.find_bond(god_uid), "ranks": [*enumerate(who.rules.ranks)]}
    return show(request, "piety/shrine.html", context)


def _perform_rite(request: HttpRequest, at: dict[str, Any]) -> None:
    match sent(request, "rite"):
        case "offering":
            rites.make_offering(**at, boon_key=sent(request, "boon"))
        case "patron":
            rites.take_patron(**at)
        case "give_up":
            boons.give_up_boon(actor=at["actor"], uid=at["uid"], boon_uid=sent(request, "boon"))
        case "blasphemy":
            offence, penance = sent(request, "offence"), sent(request, "penance")
            judgements.declare_blasphemy(**at, offence=offence, penance=penance)
        case "penance":
            judgements.accept_penance(**at)
        case "blessing":
            judgements.grant_boon(**at, boon_key=sent(request, "boon"))
        case _:
            raise ValidationError("There is no such rite.")


@campaign_view
@require_POST
def edit_devotion(
    request: HttpRequest, viewer: Member, uid: str, god_uid: str, field: str
) -> HttpResponse:
    save = judgements.edit_devotion
    return save_field(request, viewer, save, uid=uid, god_uid=god_uid, field=field)


@campaign_view
def appeal(request: HttpRequest, viewer: Member, uid: str, god_uid: str) -> HttpResponse:
    if request.method == "POST":
        event = appeals.make_appeal(
            actor=viewer,
            uid=uid,
            god_uid=god_uid,
            manner=manner_in(request.POST),
            **{name: sent(request, name) for name in ("piety", "plea", "domain", "route")},
        )
        if not wants_fragment(request):
            return go_to(viewer, "log")
        return render(request, "piety/appeal.html#answer", {"event": as_seen(viewer, event)})
    who, domain = find_worshipper(viewer, uid), request.GET.get("domain", "")
    least = who.rules.appeals.least_piety
    most = max(least, *(bond.piety for bond in (who.find_bond(god_uid), *who.bonds.values())))
    typed = clean_number(request.GET.get("piety") or least, "The piety spent", 0, MOST_PIETY)
    spend = min(max(typed, least), most)
    ways = ways_to(who, god_uid, spend, domain)
    # The direct way always shows, to compare with.
    ways = [way for n, way in enumerate(ways) if n < _WAYS_SHOWN or len(way.gods) == 1]
    context = {
        "who": who,
        "bond": who.find_bond(god_uid),
        "ways": ways,
        "spend": spend,
        "most": most,
        "domain": domain,
        "kinds": RollKind.choices,
    }
    if "odds" in request.GET:
        return render(request, "piety/appeal.html#ways", context)
    return show(request, "piety/appeal.html", context, partial="dialog")


@campaign_view
@require_POST
def reroll_check(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    boon_uid, faces = sent(request, "reroll_with"), manner_in(request.POST).faces
    event = boons.reroll_check(actor=viewer, uid=uid, boon_uid=boon_uid, faces=faces)
    if not wants_fragment(request):
        return go_to(viewer, "log")
    return render(request, "piety/boons.html#second_roll", {"event": as_seen(viewer, event)})
