"""Who is in an organization, what they can do between them, and who is wanted."""

from dataclasses import dataclass
from functools import cached_property

from campaigns.models import Member
from characters.models import Character
from characters.projections import SheetView
from organizations.models import (
    Membership,
    Memorial,
    Organization,
    Post,
    Recruit,
    Retainer,
    Vacancy,
)
from rules.sheets import Sheet

_BEST_SKILLS = 4


@dataclass(frozen=True)
class Comrade:
    sheet: SheetView
    skills: list[str]
    post: Post | None
    is_secret: bool
    is_retainer: bool
    memorial: Memorial | None


@dataclass(frozen=True)
class Applicant:
    """`fit` has each wanted skill's name, their rank in it, and whether that is enough."""

    uid: str
    name: str
    age: int
    calling: str
    fit: list[tuple[str, int, bool]]
    skills: list[str]


@dataclass(frozen=True)
class Opening:
    vacancy: Vacancy
    wanted: list[str]
    applicants: list[Applicant]


class Roster:
    def __init__(self, viewer: Member, organization: Organization) -> None:
        self._viewer = viewer
        self._organization = organization
        self._skills = viewer.campaign.ruleset.skills
        members = Membership.objects.visible_to(viewer).filter(organization=organization)
        self._memberships = {membership.character_id: membership for membership in members}
        characters = Character.objects.visible_to(viewer).filter(pk__in=self._memberships)
        self._characters = list(characters.with_owners().by_title())

    @property
    def living(self) -> list[Comrade]:
        return [each for each in self._comrades if not each.sheet.is_dead]

    @property
    def fallen(self) -> list[Comrade]:
        return [each for each in self._comrades if each.sheet.is_dead]

    @cached_property
    def missing_skills(self) -> list[str]:
        return sorted(self._skills[key].name for key in self._missing)

    @cached_property
    def needs(self) -> list[tuple[str, list[str]]]:
        """The missing skills that matter most: those of the areas that it has bought."""
        areas, ratings = (
            self._viewer.campaign.ruleset.organization.areas,
            self._organization.ratings,
        )
        bought = sorted(filter(ratings.get, areas), key=lambda key: -ratings[key])
        needs = [
            (area.name, [self._skills[key].name for key in area.skills if key in self._missing])
            for area in (areas[key] for key in bought)
        ]
        return [(area, skills) for area, skills in needs if skills]

    @cached_property
    def skill_choices(self) -> list[tuple[str, list[tuple[str, str]]]]:
        by_name = sorted(((k, skill.name) for k, skill in self._skills.items()), key=lambda c: c[1])
        return [
            ("Nobody has these", [choice for choice in by_name if choice[0] in self._missing]),
            ("Someone has these", [choice for choice in by_name if choice[0] not in self._missing]),
        ]

    @cached_property
    def openings(self) -> list[Opening]:
        vacancies = Vacancy.objects.visible_to(self._viewer).filter(organization=self._organization)
        recruits = list(Recruit.objects.visible_to(self._viewer).filter(vacancy__in=vacancies))
        return [
            self._opening(vacancy, [each for each in recruits if each.vacancy_id == vacancy.pk])
            for vacancy in vacancies.select_related("team")
        ]

    @cached_property
    def _missing(self) -> set[str]:
        sheets = (character.sheet for character in self._characters)
        known = {k for sheet in sheets if not sheet.dead for k, n in sheet.skills.items() if n}
        return self._skills.keys() - known

    @cached_property
    def _comrades(self) -> list[Comrade]:
        viewer, ours = self._viewer, {"membership__organization": self._organization}
        visible_posts = Post.objects.visible_to(viewer).filter(**ours).select_related("team")
        posts = {post.membership_id: post for post in visible_posts}
        retainers = {each.pk for each in Retainer.objects.visible_to(viewer).filter(**ours)}
        memorials = {each.pk: each for each in Memorial.objects.visible_to(viewer).filter(**ours)}
        return [
            Comrade(
                sheet=SheetView(viewer, character),
                skills=self._best_skills(character.sheet),
                post=posts.get(membership.pk),
                is_secret=membership.is_secret,
                is_retainer=membership.pk in retainers,
                memorial=memorials.get(membership.pk),
            )
            for character in self._characters
            for membership in [self._memberships[character.pk]]
        ]

    def _opening(self, vacancy: Vacancy, recruits: list[Recruit]) -> Opening:
        wanted = {key: rank for key, rank in vacancy.skills.items() if key in self._skills}
        return Opening(
            vacancy,
            [f"{self._skills[key].name} {rank}" for key, rank in wanted.items()],
            [self._applicant(recruit, wanted) for recruit in recruits],
        )

    def _applicant(self, recruit: Recruit, wanted: dict[str, int]) -> Applicant:
        sheet = recruit.sheet
        ranks = {key: sheet.skills.get(key, 0) for key in wanted}
        others = {key: rank for key, rank in sheet.skills.items() if key not in wanted}
        records = sheet.careers or sheet.degrees
        return Applicant(
            uid=recruit.uid,
            name=sheet.name,
            age=sheet.age,
            calling=records[-1].name if records else "",
            fit=[(self._skills[k].name, rank, rank >= wanted[k]) for k, rank in ranks.items()],
            skills=self._best_skills(sheet.changed(skills=others)),
        )

    def _best_skills(self, sheet: Sheet) -> list[str]:
        ranks = {key: rank for key, rank in sheet.skills.items() if rank and key in self._skills}
        best = sorted(ranks, key=lambda key: (-ranks[key], key))[:_BEST_SKILLS]
        return [f"{self._skills[key].name} {ranks[key]}" for key in best]
