"""How the vote on each of a charter's questions stands."""

from dataclasses import dataclass

from campaigns.models import Member
from organizations.models import Answer, Organization
from rules.rulesets.founding import QUESTIONS, Question, Suggestion

PROMPTS: dict[Question, str] = {
    "purpose": "What is it for?",
    "patron": "Who backs it?",
    "headquarters": "Where is home?",
    "reputation": "What do people say of it?",
}


@dataclass(frozen=True)
class Tally:
    answer: Answer
    voters: list[Member]

    def is_withdrawable_by(self, member: Member) -> bool:
        is_theirs_alone = self.answer.author_id == member.pk and set(self.voters) <= {member}
        return member.is_gm or is_theirs_alone


@dataclass(frozen=True)
class Ballot:
    question: Question
    decision: str
    tallies: list[Tally]
    waiting_for: list[Member]
    suggestions: list[Suggestion]
    viewer: Member

    @property
    def prompt(self) -> str:
        return PROMPTS[self.question]

    @property
    def leaders(self) -> list[Answer]:
        most = max((len(tally.voters) for tally in self.tallies), default=0)
        return [tally.answer for tally in self.tallies if len(tally.voters) == most]

    @property
    def backed(self) -> list[Tally]:
        return [tally for tally in self.tallies if tally.voters]

    @property
    def has_everyone_voted(self) -> bool:
        return bool(self.backed) and not self.waiting_for

    @property
    def withdrawable(self) -> list[Answer]:
        return [tally.answer for tally in self.tallies if tally.is_withdrawable_by(self.viewer)]


def electorate(viewer: Member) -> list[Member]:
    """An empty seat cannot vote, so nobody waits for it."""
    return list(Member.objects.visible_to(viewer).players().exclude(user=None))


def ballots(viewer: Member, organization: Organization) -> dict[Question, Ballot]:
    players = electorate(viewer)
    suggestions = viewer.campaign.ruleset.organization.founding.suggestions
    answers = Answer.objects.visible_to(viewer).filter(organization=organization)
    all_tallies = [
        Tally(answer, [player for player in players if player in answer.voters.all()])
        for answer in answers.prefetch_related("voters")
    ]

    def ballot(question: Question) -> Ballot:
        tallies = [tally for tally in all_tallies if tally.answer.question == question]
        voted = {voter for tally in tallies for voter in tally.voters}
        proposed = {tally.answer.text for tally in tallies}
        return Ballot(
            question,
            getattr(organization, question),
            tallies,
            [player for player in players if player not in voted],
            [each for each in suggestions.get(question, ()) if each.text not in proposed],
            viewer,
        )

    return {question: ballot(question) for question in QUESTIONS}
