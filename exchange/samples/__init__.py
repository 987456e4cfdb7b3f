"""The campaigns that `serve --demo` shows. The same four people are in all of them."""

from dataclasses import dataclass

from django.db import transaction

from accounts.actions import issue_sign_in_link
from campaigns.models import Member
from exchange.samples import late_post, settings_in_play


@dataclass(frozen=True)
class SampleLink:
    campaign: str
    name: str
    role: str
    path: str


@transaction.atomic
def add_samples() -> list[SampleLink]:
    """Add the sample campaigns unless they are there, and issue fresh links into them."""
    sampled = Member.objects.filter(
        user__is_sample=True,
        user__username__startswith=f"{late_post.ACCOUNT_PREFIX}-",
        is_active=True,
    )
    if not sampled.exists():
        table = list(Member.objects.filter(campaign=late_post.play_an_evening().campaign))
        settings_in_play.play_outremer(table)
        settings_in_play.play_the_odd_squad(table)
    return [
        SampleLink(
            member.campaign.name,
            member.name,
            member.get_role_display(),
            f"{issue_sign_in_link(user=member.user)}?next={member.campaign.get_absolute_url()}",
        )
        for member in sampled.select_related("campaign", "user").order_by("-campaign", "pk")
        if member.user
    ]
