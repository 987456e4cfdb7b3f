"""Editing the draft: a form for the resolution system, and YAML for everything."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.web import wants_fragment
from campaigns.actions.base import Stale
from campaigns.models import Member
from campaigns.patience import Patience
from campaigns.views.base import campaign_view, go_to, sent
from play.actions import rule_changes as actions
from play.lab import Yardstick, rank_charts, ranks_of
from play.system_form import SystemForm, in_plain_words
from rules import RulesError
from rules.rulesets import SECTIONS, Ruleset, RulesetError, with_system


@campaign_view
def edit_yaml(request: HttpRequest, viewer: Member, section: str) -> HttpResponse:
    working = actions.working_rules(viewer)
    if section not in (actions.WHOLE, *SECTIONS):
        raise Http404
    current = actions.yaml_of(working, section)
    context: dict[str, Any] = {"section": section, "previous": actions.fingerprint(current)}
    if request.method != "POST":
        return render(request, "rules/yaml.html", context | {"text": current})
    text = sent(request, "text")
    try:
        previous = request.POST.get("previous")
        actions.draft_yaml(actor=viewer, section=section, text=text, previous=previous)
    except Stale as stale:
        context["theirs"] = stale.current
    except RulesetError as error:
        lines = dict(enumerate(text.split("\n"), start=1))
        context["mistakes"] = [(each, lines.get(each.line or 0)) for each in error.mistakes]
    else:
        return go_to(viewer, "rules_draft")
    return _refused(request, "rules/yaml.html", context | {"text": text})


@campaign_view
def edit_system(request: HttpRequest, viewer: Member) -> HttpResponse:
    working = actions.working_rules(viewer)
    context: dict[str, Any] = {"previous": actions.fingerprint(actions.yaml_of(working, "systems"))}
    if request.method != "POST":
        form = SystemForm.of(working.system_in_use)
        return render(request, "rules/system.html", context | _trial(viewer, working, form))
    form = SystemForm.sent(request.POST)
    try:
        system, previous = form.system(working.system_in_use), request.POST.get("previous")
        actions.draft_system(actor=viewer, system=system, previous=previous)
    except Stale as stale:
        context["theirs"] = stale.current
    except RulesError as error:
        context |= {"refusal": in_plain_words(error), "previous": sent(request, "previous")}
    else:
        return go_to(viewer, "rules_draft")
    return _refused(request, "rules/system.html", context | _trial(viewer, working, form))


@campaign_view
@require_safe
def system_odds(request: HttpRequest, viewer: Member) -> HttpResponse:
    trial = _trial(viewer, actions.working_rules(viewer), SystemForm.sent(request.GET))
    return render(request, "rules/system.html#trial", trial)


def _trial(viewer: Member, working: Ruleset, form: SystemForm) -> dict[str, Any]:
    """The form's system charted beside the one in force, or what is wrong with it."""
    patience, in_force = Patience(), viewer.campaign.ruleset
    try:
        edited = with_system(working, form.system(working.system_in_use))
        yardstick, ranks = Yardstick.average_in(edited), ranks_of(edited)
        by_rank = yardstick.chances_by_rank(edited, patience, ranks)
        before = yardstick.chances_by_rank(in_force, patience, ranks)
    except RulesError as error:
        return {"system_form": form, "problem": in_plain_words(error)}
    measured = [("This form", by_rank), (f"In force: {in_force.system_in_use.name}", before)]
    levels = {rank: yardstick.level(edited, rank) for rank in by_rank}
    outcomes = {outcome.key: outcome.label for outcome in edited.system_in_use.outcomes}
    return {
        "system_form": form,
        "yardstick": yardstick,
        "levels": levels if any(level != rank for rank, level in levels.items()) else {},
        "charts": rank_charts(measured),
        "outcomes": outcomes.values(),
        "outcomes_by_rank": [
            (rank, [chances.outcomes.get(key, 0.0) for key in outcomes], chances.mean_quality)
            for rank, chances in by_rank.items()
        ],
    }


def _refused(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """For htmx only the verdict is sent, so the editor and its undo history stay untouched."""
    name = f"{template}#verdict" if wants_fragment(request) else template
    return render(request, name, context, status=409 if "theirs" in context else 422)
