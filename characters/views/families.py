from itertools import zip_longest

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.text import reason_for
from accounts.web import show
from campaigns.actions.base import Stale
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, sent
from characters.actions import families as actions
from characters.families import FamilyView, is_under_age
from characters.models import Character
from characters.studies import StudyView
from rules.families import MOST_SUBJECTS, Subject


@campaign_view
@require_safe
def family(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = actions.find_person(viewer, uid)
    family = FamilyView(viewer, character)
    linked = [character.pk, *(person.entry.pk for person in family.next_of_kin)]
    others = Character.objects.visible_to(viewer).finished().exclude(pk__in=linked).by_title()
    context = {
        "entry": character.entry,
        "family": family,
        "study": StudyView(viewer, character),
        "is_under_age": is_under_age(viewer, character),
        "can_edit": character.entry.is_editable_by(viewer),
        "can_retire": character.entry.is_managed_by(viewer),
        "others": others.values_list("entry__uid", "entry__title") if viewer.is_gm else [],
    }
    return show(request, "families/family.html", context)


@campaign_view
@require_POST
def link_relative(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    relative, relation = sent(request, "relative"), sent(request, "relation")
    actions.link_relative(actor=viewer, uid=uid, relative_uid=relative, relation=relation)
    return done(request, viewer)


@campaign_view
@require_POST
def unlink_relative(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.unlink_relative(actor=viewer, uid=uid, relative_uid=sent(request, "relative"))
    return done(request, viewer)


@campaign_view
@require_POST
def roll_spouse(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.roll_spouse(actor=viewer, uid=uid, hidden="hidden" in request.POST)
    return done(request, viewer)


@campaign_view
@require_POST
def roll_child(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.roll_child(
        actor=viewer,
        uid=uid,
        spouse_uid=sent(request, "spouse"),
        name=sent(request, "name"),
        age=sent(request, "age"),
        hidden="hidden" in request.POST,
    )
    return done(request, viewer)


@campaign_view
def study(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = actions.find_person(viewer, uid)
    actions.require_planner(viewer, character)
    study, way_on = StudyView(viewer, character), _after_planning(request, viewer, uid)
    subjects, previous, problem = [course.subject for course in study.courses], study.summary, ""
    if request.method == "POST":
        rows = zip_longest(request.POST.getlist("skill"), request.POST.getlist("kind"))
        subjects = [Subject(skill=skill, kind=kind or "") for skill, kind in rows if skill]
        previous = sent(request, "previous")
        try:
            actions.plan_study(actor=viewer, uid=uid, subjects=subjects, previous=previous)
            return redirect(way_on)
        except Stale as stale:
            previous, problem = stale.current, f"{stale.message} Save again to replace that."
        except ValidationError as error:
            problem = reason_for(error)
    ranks = character.sheet.skills
    skills = sorted(viewer.campaign.ruleset.skills.items(), key=lambda item: item[1].name)
    context = {
        "entry": character.entry,
        "study": study,
        "skills": [(key, skill.name, ranks.get(key, 0)) for key, skill in skills],
        "rows": [*subjects, *[None] * MOST_SUBJECTS][:MOST_SUBJECTS],
        "previous": previous,
        "problem": problem,
        "way_on": way_on,
    }
    return render(request, "families/study.html", context, status=422 if problem else 200)


def _after_planning(request: HttpRequest, viewer: Member, uid: str) -> str:
    """A GM who came from a preview of passing years goes back to it."""
    if viewer.is_gm and (years := request.GET.get("years")):
        return reverse("pass_years", args=[viewer.campaign.uid], query={"years": years})
    return reverse("family", args=[viewer.campaign.uid, uid])
