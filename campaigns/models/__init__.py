from campaigns.models.base import CampaignRow, Visibility
from campaigns.models.campaigns import Campaign, RulesetRevision
from campaigns.models.entries import Entry, Link
from campaigns.models.events import Event
from campaigns.models.members import Invitation, Member, Role
from campaigns.models.pitches import Ballot, Pitch, Ranking
from campaigns.models.secrets import AllowedMention, Grant, Secret
from campaigns.models.writing import Embedding, Illustration, TextDraft

__all__ = [
    "AllowedMention",
    "Ballot",
    "Campaign",
    "CampaignRow",
    "Embedding",
    "Entry",
    "Event",
    "Grant",
    "Illustration",
    "Invitation",
    "Link",
    "Member",
    "Pitch",
    "Ranking",
    "Role",
    "RulesetRevision",
    "Secret",
    "TextDraft",
    "Visibility",
]
