"""Who joins a fight when the GM does not say."""

from campaigns.models import Entry, Member, Visibility
from characters.models import Character
from characters.models.characters import DEAD, CharacterQuerySet, CurrentCharacter
from play.models.fights import Fight
from play.models.scenes import CastMember


def living(viewer: Member) -> CharacterQuerySet:
    return Character.objects.visible_to(viewer).finished().exclude(stored_sheet__contains=DEAD)


def usual_party(gm: Member, scene: Entry | None) -> list[Character]:
    """The players' part of the scene's cast, or each one's current character, with followers.

    It leaves out whoever is in another fight, and outside a scene whoever is not known to all.
    """
    states = Fight.objects.visible_to(gm).running().values_list("state", flat=True)
    busy = {each["character"] for state in states for each in state["combatants"].values()}
    free = living(gm).exclude(entry__uid__in=busy).by_title()
    if scene:
        cast = CastMember.objects.filter(scene=scene.pk).values("character")
        leaders = list(free.party().filter(pk__in=cast))
    else:
        current = CurrentCharacter.objects.filter(member__campaign=gm.campaign_id)
        chosen = set(current.values_list("member", "character"))
        by_player: dict[int | None, Character] = {}
        for each in living(gm).party().by_title():
            player = each.entry.player_id
            if player not in by_player or (player, each.pk) in chosen:
                by_player[player] = each
        in_play = free.filter(pk__in=[each.pk for each in by_player.values()])
        leaders = list(in_play.filter(entry__visibility=Visibility.PLAYERS))
    return [*leaders, *free.filter(leader__in=leaders, entry__visibility=Visibility.PLAYERS)]
