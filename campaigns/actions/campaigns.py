from django.db import transaction

from accounts.models import User
from accounts.text import clean_line
from campaigns.actions.base import action, is_change, record, require_gm
from campaigns.models import Campaign, Member, Role
from rules.rulesets import Ruleset

NAME_LENGTH = 120


@transaction.atomic
def create_campaign(*, user: User, name: str, ruleset: Ruleset) -> Member:
    """Returns the new campaign's GM."""
    campaign = Campaign.objects.create(
        name=clean_line(name, "name", NAME_LENGTH), clock=ruleset.calendar.start
    )
    campaign.revisions.create(number=campaign.revision_number, document=ruleset.to_document())
    gm = Member.objects.create(campaign=campaign, user=user, name=user.username, role=Role.GM)
    record(gm, "campaign.created")
    return gm


@action
def rename_campaign(*, actor: Member, value: str, previous: str | None = None) -> str:
    require_gm(actor)
    campaign, name = actor.campaign, clean_line(value, "name", NAME_LENGTH)
    if is_change(campaign.name, previous, name):
        record(actor, "campaign.renamed", {"before": campaign.name, "after": name})
        campaign.name = name
        campaign.save(update_fields=["name"])
    return name


@action
def allow_rerolls(*, actor: Member, allowed: bool) -> None:
    require_gm(actor)
    if actor.campaign.allows_rerolls != allowed:
        actor.campaign.allows_rerolls = allowed
        actor.campaign.save(update_fields=["allows_rerolls"])
        record(actor, "campaign.rerolls", {"allowed": allowed})


@action
def show_odds(*, actor: Member, shown: bool) -> None:
    require_gm(actor)
    if actor.campaign.shows_odds != shown:
        actor.campaign.shows_odds = shown
        actor.campaign.save(update_fields=["shows_odds"])
        record(actor, "campaign.odds", {"shown": shown})
