from collections.abc import Collection

from django.core.exceptions import ValidationError

from accounts.text import clean_number
from campaigns.actions.base import action, record, require_gm
from campaigns.models import Member
from characters.models import CharacterOptions
from rules.dice import SystemDice
from rules.sheets import drift_ceiling

_HIGHEST_CEILING = 1000


@action
def set_character_options(
    *, actor: Member, methods: Collection[str], allows_death: bool, needs_approval: bool
) -> None:
    require_gm(actor)
    options, known = CharacterOptions.of(actor.campaign), actor.campaign.ruleset.methods
    options.barred_methods = [key for key in known if key not in methods]
    if len(options.barred_methods) == len(known):
        raise ValidationError("Leave the players at least one way to make a character.")
    options.allows_death, options.needs_approval = allows_death, needs_approval
    options.save()
    record(actor, "campaign.character_options", in_feed=False)


@action
def move_tech_ceiling(*, actor: Member, level: str | int | None = None) -> int:
    """To this level, or with none wherever it drifts."""
    require_gm(actor)
    options = CharacterOptions.of(actor.campaign)
    if options.ceiling is None:
        raise ValidationError("These rules have no tech ceiling.")
    if level is None:
        level = drift_ceiling(actor.campaign.ruleset, options.ceiling, SystemDice())
    options.tech_ceiling = clean_number(level, "The ceiling", 0, _HIGHEST_CEILING)
    options.save()
    record(actor, "campaign.ceiling", {"level": options.tech_ceiling})
    return options.tech_ceiling
