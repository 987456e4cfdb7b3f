"""What a new campaign does before its first session."""

from dataclasses import dataclass

from campaigns.models import Entry, Member
from characters.models import Character
from organizations.models import Organization, WishList
from play.models import GameSession
from worlds.models import World


@dataclass(frozen=True)
class Task:
    title: str
    hint: str
    url_name: str
    is_done: bool
    is_needed: bool = False
    """A table may skip the other tasks, and the list goes once the needed ones are done."""


def first_evening(viewer: Member) -> list[Task]:
    ruleset, characters = viewer.campaign.ruleset, Character.objects.visible_to(viewer).finished()
    is_player = viewer.can_play and not viewer.is_gm
    has_worlds = World.objects.visible_to(viewer).exists()
    has_realm = Entry.objects.visible_to(viewer).filter(kind="realm").exists()
    has_none_begun = is_player and not Character.objects.played_by(viewer).exists()
    tasks = [
        Task(
            "Invite the players" if viewer.is_gm else "Gather",
            "Share a link or a QR code." if viewer.is_gm else "See who else is here.",
            "members",
            Member.objects.visible_to(viewer).players().exclude(user=None).exists(),
        ),
        Task(
            "Found the organization",
            "The players decide together what holds them together.",
            "founding",
            Organization.objects.visible_to(viewer).filter(is_party=True).exclude(kind="").exists(),
        ),
        Task(
            "Roll worlds" if viewer.is_gm else "See the worlds",
            "Characters can be born on them.",
            "worlds" if has_worlds else "roll_worlds",
            has_worlds,
        ),
        Task(
            "Roll a realm" if viewer.is_gm else "See the realm",
            "A map with towns, rulers and neighbours.",
            "roll_realm" if viewer.is_gm else "gazetteer",
            has_realm,
        ),
        Task(
            "Raise the gods",
            "Add the pantheon, so that worship earns piety and boons.",
            "gods",
            viewer.campaign.has_gods,
        ),
        Task(
            "Make your character" if is_player else "Make characters",
            "Fill in a sheet." if ruleset.layout else "Live a life, one decision at a time.",
            "begin_character" if has_none_begun else "characters",
            (characters.played_by(viewer) if is_player else characters.party()).exists(),
            is_needed=is_player,
        ),
        Task(
            "Play",
            "Start the first session from your screen." if viewer.is_gm else "Come to the table.",
            "screen" if viewer.is_gm else "table",
            GameSession.objects.visible_to(viewer).started().exists(),
            is_needed=True,
        ),
    ]
    if viewer.is_gm and ruleset.layout:
        is_ours = viewer.campaign.revision_number > 1
        tasks.insert(0, Task("Lay out the sheet", "Make it your game’s.", "edit_layout", is_ours))
    if is_player:
        has_wished = bool(WishList.objects.of(viewer).appetites)
        tasks.insert(
            1, Task("Say what you want", "Five taps, for the GM alone.", "wishes", has_wished)
        )
    is_unused = {
        "worlds": ruleset.worlds is None,
        "roll_worlds": ruleset.worlds is None or not viewer.is_gm,
        "roll_realm": ruleset.lands is None,
        "gazetteer": not has_realm,
        "gods": not (viewer.is_gm and ruleset.gods.pantheon),
        "founding": viewer.campaign.skips_founding,
    }
    return [task for task in tasks if not is_unused.get(task.url_name)]
