from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import User
from campaigns.actions.campaigns import create_campaign
from campaigns.models import Member
from exchange.settings import SETTINGS
from rules.rulesets import shipped_ruleset


@transaction.atomic
def start_from_setting(*, user: User, setting: str, name: str = "") -> Member:
    """Returns the new campaign's GM."""
    if setting not in SETTINGS:
        raise ValidationError({"setting": "Choose one of the settings."})
    chosen = SETTINGS[setting]
    ruleset = shipped_ruleset(chosen.ruleset_id)
    gm = create_campaign(user=user, name=name or chosen.name, ruleset=ruleset)
    chosen.furnish(gm)
    return gm
