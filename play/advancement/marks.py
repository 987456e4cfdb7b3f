"""Marks are read from the checks in the log, so the gate that hides a roll hides its mark."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q

from campaigns.models import Event, Member, Visibility
from characters.models import Character
from play.models import AdvancementModes
from rules.rulesets.advancement import MARK_MODES


@dataclass(frozen=True)
class Mark:
    """A private mark comes only from rolls that the rest of the table did not see."""

    key: str
    is_private: bool


def marks_of(viewer: Member, character: Character) -> list[Mark]:
    """From the rolls that stand since the latest session began, as far as the viewer saw them."""
    modes, log = AdvancementModes.in_force(viewer.campaign), Event.objects.visible_to(viewer)
    began = log.filter(kind="session.started").order_by("-number").first()
    owner_id = character.entry.owner_id or character.entry.borrower_id
    if began is None or owner_id is None or not modes & MARK_MODES:
        return []

    # A roll that the GM made behind the player's back must not come to light as a mark.
    told = Event.recipients.through.objects.filter(event=OuterRef("pk"), member=owner_id)
    checks = log.standing().filter(
        Q(audience=Visibility.PLAYERS) | Q(author=owner_id) | Q(Exists(told)),
        kind="roll.check",
        subject=character.entry,
        number__gt=began.number,
    )
    if "marks_on_failure" in modes:
        checks = checks.filter(payload__success=False)
    rolled = set(checks.values_list("payload__skill", "audience"))
    marked, ruleset = {key for key, _ in rolled}, viewer.campaign.ruleset
    return [
        Mark(key, is_private=(key, Visibility.PLAYERS.value) not in rolled)
        for key in (*ruleset.skills, *ruleset.powers)
        if key in marked
    ]
