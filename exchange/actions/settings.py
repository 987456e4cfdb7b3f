from django.core.exceptions import ValidationError
from django.db import transaction

from accounts.models import User
from campaigns.actions.campaigns import create_campaign
from campaigns.models import Entry, Member
from exchange.settings import SETTINGS
from play.actions.pins import pin_to_screen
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
    for entry in Entry.objects.visible_to(gm).filter(title__in=[*chosen.handouts, chosen.guide]):
        pin_to_screen(actor=gm, uid=entry.uid)
    return gm
