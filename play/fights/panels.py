"""Fights and trackers for the pages that gather things: the GM screen, the table and the TV."""

from functools import cached_property

from django.urls import reverse

from campaigns.models import Entry, Member
from play.fights.boards import Board
from play.fights.engagements import Engagement, engagements
from play.models.fights import Encounter, Fight, ProgressTracker
from rules.fights import initiative, rounds


class FightPanel:
    """With a `scene`, it has only the fights that are in it."""

    def __init__(self, viewer: Member, scene: Entry | None = None) -> None:
        self._viewer, self.scene = viewer, scene

    @cached_property
    def boards(self) -> list[Board]:
        return [Board(each) for each in _running(self._viewer, self.scene)]

    @cached_property
    def encounters(self) -> list[Encounter]:
        prepared = Encounter.objects.visible_to(self._viewer).by_title()
        return list(prepared) if self._viewer.is_gm else []

    @cached_property
    def trackers(self) -> list[ProgressTracker]:
        return (
            [] if self.scene else list(ProgressTracker.objects.visible_to(self._viewer).by_title())
        )


def turn_cues(viewer: Member) -> list[tuple[str, str]]:
    """What each fight wants first of the viewer, and where. With no fight it is one query."""
    return [
        (words, reverse("fight", args=[viewer.campaign.uid, each.row.uid]))
        for each in _running(viewer)
        for words in _wanted(each)[:1]
    ]


def _running(viewer: Member, scene: Entry | None = None) -> list[Engagement]:
    fights = Fight.objects.visible_to(viewer).running()
    return engagements(viewer, fights.filter(scene=scene) if scene else fights)


def _wanted(engagement: Engagement) -> list[str]:
    fight, wanted = engagement.seen, []
    if rounds.is_won(engagement.ruleset, fight):
        return []
    for exchange in fight.waiting():
        if exchange.waits_for == "defence":
            wanted.append(("Defend yourself", fight.combatants[exchange.target]))
        elif exchange.waits_for == "attack":
            wanted.append(("A free attack", fight.combatants[exchange.attacker]))
    wanted += [
        ("Your turn", turn.actors[0]) for turn in initiative.turns(engagement.ruleset, fight)[:1]
    ]
    return [f"{words}, {who}" for words, who in wanted if engagement.is_run_by_viewer(who)]
