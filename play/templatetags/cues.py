"""What a player is wanted for now. Every page shows it."""

from dataclasses import dataclass

from django import template

from campaigns.models import Member
from play.calls import Answer, prompts_for
from play.fights import panels as fights
from play.scenes import turns as scenes

register = template.Library()


@dataclass(frozen=True)
class Cues:
    """Each of the `turns` is some words and a URL."""

    rolls: list[Answer]
    turns: list[tuple[str, str]]


@register.simple_tag
def cues_for(viewer: Member) -> Cues:
    if viewer.is_gm or not viewer.can_play:
        return Cues([], [])
    return Cues(prompts_for(viewer), [*fights.turn_cues(viewer), *scenes.turn_cues(viewer)])
