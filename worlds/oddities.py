"""An entry's oddities as one viewer sees them: the question, the vote, and the answer."""

from collections import defaultdict
from dataclasses import dataclass

from campaigns.models import Entry, Member
from worlds.models.oddities import Consequence, Explanation, ExplanationVote, Oddity, Standing


@dataclass(frozen=True)
class Proposal:
    explanation: Explanation
    voters: list[Member]
    has_my_vote: bool
    can_edit: bool


@dataclass(frozen=True)
class Debate:
    """Proposals keep the order of writing, so that none moves from under a finger."""

    oddity: Oddity
    all_proposals: list[Proposal]
    all_consequences: list[Consequence]

    @property
    def has_lapsed(self) -> bool:
        return self.oddity.standing == Standing.LAPSED

    @property
    def adopted(self) -> Proposal | None:
        return next((each for each in self.all_proposals if each.explanation.is_adopted), None)

    @property
    def proposals(self) -> list[Proposal]:
        """Those that are neither adopted nor withdrawn."""
        return [
            proposal
            for proposal in self.all_proposals
            if not (proposal.explanation.is_adopted or proposal.explanation.trashed_at)
        ]

    @property
    def withdrawn(self) -> list[Proposal]:
        return [proposal for proposal in self.all_proposals if proposal.explanation.trashed_at]

    @property
    def leader(self) -> Proposal | None:
        """The one with more votes than any other."""
        most = max((len(proposal.voters) for proposal in self.proposals), default=0)
        leaders = [proposal for proposal in self.proposals if len(proposal.voters) == most]
        return leaders[0] if most and len(leaders) == 1 else None

    @property
    def consequences(self) -> list[Consequence]:
        return [each for each in self.all_consequences if not each.trashed_at]


def debates_about(viewer: Member, entry: Entry) -> list[Debate]:
    """A lapsed oddity is left out unless someone wrote something that would go with it."""
    oddities = list(Oddity.objects.visible_to(viewer).filter(entry=entry).order_by("pk"))
    if not oddities:
        return []
    explanations = Explanation.objects.visible_to(viewer).filter(oddity__in=oddities)
    explanations = explanations.select_related("author").order_by("pk")

    voters = defaultdict(list)
    votes = ExplanationVote.objects.filter(
        explanation__oddity__in=oddities, member__is_active=True
    ).select_related("member")
    for vote in votes.order_by("pk"):
        voters[vote.explanation_id].append(vote.member)

    proposals = defaultdict(list)
    for explanation in explanations:
        backers = voters[explanation.pk]
        proposals[explanation.oddity_id].append(
            Proposal(explanation, backers, viewer in backers, explanation.is_editable_by(viewer))
        )

    chains = defaultdict(list)
    consequences = Consequence.objects.visible_to(viewer).filter(explanation__oddity__in=oddities)
    for consequence in consequences.select_related("explanation").order_by("pk"):
        chains[consequence.explanation.oddity_id].append(consequence)

    debates = [Debate(oddity, proposals[oddity.pk], chains[oddity.pk]) for oddity in oddities]
    return [
        debate
        for debate in debates
        if not debate.has_lapsed or debate.all_proposals or not debate.oddity.key
    ]
