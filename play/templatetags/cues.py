"""What a player is wanted for now. Every page shows it."""

from dataclasses import dataclass

from django import template
from django.db.models import Exists, OuterRef

from campaigns.models import Campaign, Member
from play.calls import Answer, prompts_for
from play.fights import panels as fights
from play.models.calls import CalledRoll
from play.models.fights import Fight
from play.models.scenes import SceneTurn
from play.scenes import turns as scenes

register = template.Library()

# One cheap query, past the gates, which on most pages spares the three dear ones.
_AFOOT = Campaign.objects.values_list(
    *(
        Exists(rows.filter(campaign=OuterRef("pk")))
        for rows in (
            CalledRoll.objects.awaited(),
            Fight.objects.running(),
            SceneTurn.objects.open(),
        )
    )
)


@dataclass(frozen=True)
class Cues:
    """Each of the `turns` is some words and a URL."""

    rolls: list[Answer]
    turns: list[tuple[str, str]]


@register.simple_tag
def cues_for(viewer: Member) -> Cues:
    if viewer.is_gm or not viewer.can_play:
        return Cues([], [])
    is_calling, is_fighting, is_ordering = _AFOOT.get(pk=viewer.campaign_id)
    return Cues(
        prompts_for(viewer) if is_calling else [],
        [
            *(fights.turn_cues(viewer) if is_fighting else []),
            *(scenes.turn_cues(viewer) if is_ordering else []),
        ],
    )
