"""The dialogs in which an attack, a defence, aid or another check is rolled."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from accounts.text import clean_lines
from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view
from play.actions.fights import attacks as actions
from play.fights.engagements import Engagement, find_engagement
from play.fights.prompts import Target
from play.fights.rolls import Task, abilities, aid_task, attack_task, check_task, defence_task
from play.rolling import RollKind
from play.views.checks import attempt_in, show_check
from play.views.dialogs import leave_dialog
from play.views.rolling import manner_in
from rules.fights import aiming, attacks, initiative
from rules.fights.aiming import Aim


@campaign_view
def attack(request: HttpRequest, viewer: Member, uid: str, key: str) -> HttpResponse:
    data = _data(request)
    aim = Aim(
        targets=[clean_lines(each) for each in data.getlist("target")],
        as_group="as_group" in data,
        **{name: _text(data, name) for name in ("weapon", "aspect", "ticket", "opening")},
    )
    if request.method == "POST":
        actions.attack(
            actor=viewer, uid=uid, key=key, aim=aim, is_approved="approved" in data, **_how(data)
        )
        return leave_dialog(request, viewer, "fight", uid)
    engagement = find_engagement(viewer, uid)
    ruleset, fight, attacker = engagement.ruleset, engagement.seen, engagement.own(key)
    aim = aiming.suggested(ruleset, fight, attacker, aim)
    shot = aiming.plan(ruleset, fight, attacker, aim)[0]
    context: dict[str, Any] = {"carried": {"ticket": aim.ticket, "opening": aim.opening}}
    if not aim.opening:
        targets = aiming.targets_for(ruleset, fight, attacker, shot.arm)
        context |= {
            "extra_fields": "fights/roll.html#aim",
            "aim": replace(aim, aspect=shot.aspect or shot.arm.blow),
            "arm": shot.arm,
            "arms": aiming.weapons_that_reach(ruleset, fight, attacker, shot.targets[0]),
            "targets": [Target.of(ruleset, each) for each in targets],
            "group_size": len(initiative.in_step_with(ruleset, fight, attacker)),
        }
    task = attack_task(shot)
    if aim.as_group:
        task = replace(task, purpose=f"{shot.arm.name}: each rolls, and they share the targets out")
    elif shot.arm.targets > 1:
        task = replace(task, purpose=shot.arm.name)
    return _dialog(request, engagement, task, context)


@campaign_view
def defend(request: HttpRequest, viewer: Member, uid: str, key: str) -> HttpResponse:
    data = _data(request)
    chosen = _text(data, "defence")
    if request.method == "POST":
        actions.defend(actor=viewer, uid=uid, key=key, defence=chosen, **_how(data))
        return leave_dialog(request, viewer, "fight", uid)
    engagement = find_engagement(viewer, uid)
    ruleset, fight = engagement.ruleset, engagement.seen
    exchange = fight.exchange(key, "defence")
    engagement.own(exchange.target)
    defences = attacks.defences(ruleset, fight, exchange)
    defence = attacks.find_defence(ruleset, fight, exchange, chosen or defences[0].key)
    context = {
        "extra_fields": "fights/roll.html#defences",
        "defences": defences,
        "defence": defence,
    }
    return _dialog(request, engagement, defence_task(fight, exchange, defence), context)


@campaign_view
def aid(request: HttpRequest, viewer: Member, uid: str, key: str) -> HttpResponse:
    data = _data(request)
    patient, ticket = _text(data, "patient"), _text(data, "ticket")
    if request.method == "POST":
        actions.give_aid(
            actor=viewer, uid=uid, key=key, patient_key=patient, ticket=ticket, **_how(data)
        )
        return leave_dialog(request, viewer, "fight", uid)
    engagement = find_engagement(viewer, uid)
    healer = engagement.own(key)
    ruleset, fight = engagement.ruleset, engagement.seen
    patient = patient or next((each.key for each in attacks.patients(ruleset, fight, healer)), key)
    task = aid_task(ruleset, fight, healer, engagement.find(patient))
    return _dialog(request, engagement, task, {"carried": {"patient": patient, "ticket": ticket}})


@campaign_view
def check(request: HttpRequest, viewer: Member, uid: str, key: str) -> HttpResponse:
    data = _data(request)
    ability, ticket = _text(data, "ability"), _text(data, "ticket")
    if request.method == "POST":
        actions.check(actor=viewer, uid=uid, key=key, ability=ability, ticket=ticket, **_how(data))
        return leave_dialog(request, viewer, "fight", uid)
    engagement = find_engagement(viewer, uid)
    ruleset, fight, roller = engagement.ruleset, engagement.seen, engagement.own(key)
    choices = abilities(ruleset, fight, roller)
    ability = ability or next(iter(choices), "")
    task = check_task(ruleset, fight, roller, ability, takes_action=bool(ticket))
    context = {
        "carried": {"ticket": ticket},
        "extra_fields": "fights/roll.html#abilities",
        "abilities": choices,
        "ability": ability,
    }
    return _dialog(request, engagement, task, context)


def _dialog(
    request: HttpRequest, engagement: Engagement, task: Task, context: dict[str, Any]
) -> HttpResponse:
    """A player's character gets the whole roll dialog. Anyone else has no points to spend."""
    viewer, chosen = engagement.viewer, attempt_in(request.GET)
    if "odds" not in request.GET:
        # The dialog is drawn afresh for another weapon or skill, with its own attribute.
        chosen = replace(chosen, attribute=None, assist=None, asset=None, area=None, points={})
    context |= {"kinds": [(RollKind.OPEN.value, "All in the fight see it")]}
    if task.is_rolled and (character := engagement.player_character(task.roller)):
        attempt = task.as_attempt(chosen, engagement.row.scene)
        return show_check(request, viewer, character, attempt, **context)
    has_odds = task.is_rolled and viewer.sees_odds
    context |= {
        "name": str(task.roller),
        "purpose": task.purpose,
        "modifiers": task.modifiers,
        "is_rolled": task.is_rolled,
        "attempt": chosen,
        "chances": has_odds and viewer.campaign.chances(task.inputs(engagement.ruleset, chosen)),
    }
    if "odds" in request.GET:
        return render(request, "fights/roll.html#odds", context)
    return show(request, "fights/roll.html", context, partial="dialog")


def _data(request: HttpRequest) -> QueryDict:
    return request.POST if request.method == "POST" else request.GET


def _text(data: QueryDict, name: str) -> str:
    return clean_lines(data.get(name, ""))


def _how(data: QueryDict) -> dict[str, Any]:
    return {"attempt": attempt_in(data), "faces": manner_in(data).faces}
