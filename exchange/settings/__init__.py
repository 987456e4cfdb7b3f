"""Ready-made settings, which any GM can start a campaign from."""

from collections.abc import Callable
from dataclasses import dataclass

from campaigns.models import Member
from exchange.settings import outremer, space


@dataclass(frozen=True)
class Setting:
    """`guide` is the title of the note that tells a GM how to run it.

    It and the `handouts` are pinned to the GM screen.
    """

    name: str
    description: str
    ruleset_id: str
    guide: str
    furnish: Callable[[Member], None]
    handouts: tuple[str, ...] = ()


SETTINGS = {
    "odd_squad": Setting(
        "The Odd Squad",
        "A cluster of strange worlds, Chariot and Basher among them, and a first adventure: "
        "marines must find a spy in Basher’s capital, and race his evidence to the jump point.",
        "starfarer",
        "Running the Odd Squad's drop",
        space.furnish,
        handouts=("Mission briefing",),
    ),
    "outremer_1560": Setting(
        "Outremer, 1560",
        "Galilee, Acre and Damascus, with their towns, faiths, feuds and Djinn, a timeline and a "
        "map. Characters are born in its towns.",
        "outremer",
        "Running Outremer",
        outremer.furnish,
    ),
}
