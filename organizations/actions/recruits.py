"""Vacancies. Recruits are rolled before the campaign is locked, since that takes a while."""

import secrets
from collections.abc import Iterable, Mapping
from functools import partial

from django.core.exceptions import PermissionDenied, ValidationError
from django.shortcuts import get_object_or_404

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action
from campaigns.actions.entries import add_entry
from campaigns.models import Member, Visibility
from campaigns.patience import Patience
from characters.actions.people import add_steps
from characters.lives import CampaignOffers
from characters.models import Character, CharacterOptions
from organizations.actions.command import record_inside, require_runner
from organizations.actions.memberships import enlist
from organizations.actions.teams import add_post, find_run
from organizations.models import Organization, Recruit, Retainer, Team, Vacancy
from organizations.models.teams import NAME_LENGTH
from rules.creation import Concept, Life, Limits, Offers, Step, aim_for, replay, roll_person
from rules.rulesets import Ruleset
from rules.sheets import Sheet, rating_limits

MOST_WANTED = 3
_MOST_VACANCIES = 20
_SHORTLIST = 3
_SECONDS_TO_ROLL = 4
_UNAIMED_TRIES = 10


@action
def open_vacancy(
    *,
    actor: Member,
    uid: str,
    title: str,
    wanted: Iterable[tuple[str, int | str]] = (),
    team_uid: str = "",
) -> Vacancy:
    """`wanted` pairs a skill's key with the least rank. A blank key is passed over."""
    organization = find_run(actor, uid)
    if Vacancy.objects.filter(organization=organization).count() >= _MOST_VACANCIES:
        raise ValidationError(f"There can be {_MOST_VACANCIES} vacancies at most. Close one first.")
    teams = Team.objects.filter(organization=organization)
    vacancy = Vacancy.objects.create(
        campaign=actor.campaign,
        organization=organization,
        team=teams.find(actor, team_uid) if team_uid else None,
        title=clean_line(title, "title", NAME_LENGTH),
        skills=_clean_skills(actor.campaign.ruleset, wanted),
    )
    record_inside(actor, "roster.vacant", organization, {"title": vacancy.title})
    return vacancy


@action
def close_vacancy(*, actor: Member, uid: str) -> None:
    vacancy = _find_vacancy(actor, uid)
    payload = {"title": vacancy.title}
    record_inside(actor, "roster.closed", vacancy.organization, payload, in_feed=False)
    vacancy.delete()


def roll_recruits(*, actor: Member, uid: str) -> None:
    """Replace a vacancy's shortlist. It is shorter if the skills are very hard to come by."""
    vacancy, ruleset = _find_vacancy(actor, uid), actor.campaign.ruleset
    skills = {key: rank for key, rank in vacancy.skills.items() if key in ruleset.skills}
    roll = partial(_roll_to_fit, ruleset, skills, CampaignOffers(actor))
    patience = Patience(_SECONDS_TO_ROLL)
    lives = (patience.allows(roll) for _ in range(_SHORTLIST))
    living = [life for life in lives if life and not life.sheet.dead]
    if not living:
        raise ValidationError("Nobody who applied lived to tell the tale. Roll again.")
    _shortlist(actor=actor, uid=uid, lives=living, revision=actor.campaign.revision_number)


@action
def _shortlist(*, actor: Member, uid: str, lives: list[Life], revision: int) -> None:
    vacancy = _find_vacancy(actor, uid)
    Recruit.objects.filter(vacancy=vacancy).delete()
    Recruit.objects.bulk_create(
        Recruit(
            campaign=actor.campaign,
            vacancy=vacancy,
            revision_number=revision,
            method=life.method or "",
            steps=[step.to_json() for step in life.steps],
            stored_sheet=life.sheet.to_json(),
        )
        for life in lives
    )
    payload = {"title": vacancy.title}
    record_inside(actor, "roster.shortlisted", vacancy.organization, payload, in_feed=False)


@action
def hire_recruit(*, actor: Member, uid: str) -> Character:
    """They fill the vacancy, and belong to the organization."""
    recruit = get_object_or_404(Recruit.objects.visible_to(actor), uid=uid)
    vacancy = _find_vacancy(actor, recruit.vacancy.uid)
    if not may_hire(actor):
        raise PermissionDenied("The GM approves changes to characters here, so only a GM can hire.")
    if recruit.revision_number != actor.campaign.revision_number:
        raise ValidationError(f"The rules have changed since {recruit} applied. Roll again.")
    character = _bring_in(actor, recruit, vacancy.organization)
    membership = enlist(actor, vacancy.organization, character)
    Retainer.objects.create(membership=membership)
    payload = {"title": vacancy.title}
    record_inside(actor, "roster.hired", vacancy.organization, payload, about=membership)
    if vacancy.team:
        add_post(actor, vacancy.team, membership, vacancy.title)
    vacancy.delete()
    return character


def may_hire(member: Member) -> bool:
    return member.is_gm or not CharacterOptions.of(member.campaign).needs_approval


def _bring_in(actor: Member, recruit: Recruit, organization: Organization) -> Character:
    head = None if organization.is_party else organization.entry.owner
    hidden = Visibility.CHOSEN if head else Visibility.GM
    visibility = Visibility.PLAYERS if organization.is_party else hidden
    entry = add_entry(actor, "character", recruit.sheet.name, visibility=visibility)
    entry.readers.set([head] if head else [])
    character = Character.objects.create(
        entry=entry,
        revision_number=recruit.revision_number,
        method=recruit.method,
        stored_sheet=recruit.stored_sheet,
        is_finished=True,
    )
    add_steps(character, list(map(Step.from_json, recruit.steps)))
    return character


def _find_vacancy(actor: Member, uid: str) -> Vacancy:
    vacancy = Vacancy.objects.find(actor, uid)
    require_runner(actor, vacancy.organization)
    return vacancy


def _clean_skills(ruleset: Ruleset, wanted: Iterable[tuple[str, int | str]]) -> dict[str, int]:
    skills = {}
    for key, rank in wanted:
        if not key:
            continue
        if key not in ruleset.skills:
            raise ValidationError("Choose the skills from the list.")
        _, cap = rating_limits(ruleset, Sheet(), "skills", key)
        label = f"A recruit's rank in {ruleset.skills[key].name}"
        skills[key] = clean_number(rank, label, 1, cap or ruleset.lifepath.skill_cap)
    if len(skills) > MOST_WANTED:
        raise ValidationError(f"A vacancy can ask for {MOST_WANTED} skills at most.")
    return skills


def _roll_to_fit(ruleset: Ruleset, skills: Mapping[str, int], offers: Offers) -> Life:
    """Aim a life at the skills or, where no method has choices, take the best of several."""
    seed = secrets.token_hex(8)
    for key, method in ruleset.methods.items():
        if skills and method.kind in ("guided", "determined"):
            start = replay(ruleset, (), method=key)
            return aim_for(ruleset, Concept(skills), seed=seed, offers=offers, start=start).life
    tries = range(_UNAIMED_TRIES if skills else 1)
    return max(
        (roll_person(ruleset, f"{seed}/{n}", Limits(), offers) for n in tries),
        key=lambda life: sum(min(life.sheet.skills.get(k, 0), rank) for k, rank in skills.items()),
    )
