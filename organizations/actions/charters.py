from django.core.exceptions import ValidationError

from accounts.text import clean_line, clean_number
from campaigns.actions.base import action, is_change, record, require_gm, require_player
from campaigns.actions.entries import add_entry
from campaigns.models import Member, Visibility
from characters.models import Character
from organizations.actions.assets import unlock_assets
from organizations.actions.charter_access import ANSWER_LENGTH, open_charter, record_for_insiders
from organizations.actions.memberships import enlist
from organizations.actions.votes import close_led_votes
from organizations.charters import OWN_KIND, Charter
from organizations.models import Answer, Organization
from rules.rulesets.founding import QUESTIONS

UNNAMED = "Our organization"
_TEXT_LENGTHS = dict[str, int].fromkeys(QUESTIONS, ANSWER_LENGTH) | {"kind": 100, "own_kind": 100}


@action
def found_organization(*, actor: Member, kind: str = "") -> Organization:
    """If two players do this at once, both get the same one, of the first one's kind."""
    require_player(actor)
    if founded := Organization.objects.of_the_party(actor):
        return founded
    if actor.campaign.skips_founding:
        raise ValidationError("This campaign does without an organization. A GM can change that.")
    _check_kind(actor, kind)
    entry = add_entry(
        actor, "organization", UNNAMED, visibility=Visibility.PLAYERS, is_communal=True
    )
    has_kinds = bool(actor.campaign.ruleset.organization.kinds)
    organization = Organization.objects.create(entry=entry, kind=kind if has_kinds else OWN_KIND)
    record(actor, "organization.founded", subject=entry)
    party = Character.objects.visible_to(actor).party().finished()
    for character in party.filter(entry__visibility=Visibility.PLAYERS):
        enlist(actor, organization, character)
    return organization


@action
def edit_charter(
    *, actor: Member, uid: str, field: str, value: str, previous: str | None = None
) -> str:
    """Save the kind, an invented kind, or an answer that is not being voted on."""
    organization = open_charter(actor, uid)
    if field not in _TEXT_LENGTHS:
        raise ValidationError(f"A charter's fields are {', '.join(_TEXT_LENGTHS)}.")
    if not actor.is_gm and _is_voted_on(actor, organization, field):
        raise ValidationError(f"The {field} is decided by vote.")
    text = clean_line(value, field.removeprefix("own_"), _TEXT_LENGTHS[field], required=False)
    if field == "kind":
        _check_kind(actor, text)
    before = getattr(organization, field)
    if is_change(before, previous, text):
        setattr(organization, field, text)
        organization.save(update_fields=[field])
        change = {"field": field, "before": before, "after": text}
        record(actor, "organization.edited", change, subject=organization.entry, in_feed=False)
    return text


@action
def rate_area(
    *, actor: Member, uid: str, area: str, value: str | int, previous: str | None = None
) -> int:
    organization = open_charter(actor, uid)
    rules, charter = actor.campaign.ruleset.organization, Charter(actor, organization)
    if area not in rules.areas:
        raise ValidationError(f"There is no area called “{area}”.")
    name, before = rules.areas[area].name, charter.rating(area)
    rating = clean_number(value, name, 0, rules.max_rating)
    if is_change(before, previous, rating):
        if not charter.can_afford(area, rating):
            raise ValidationError(
                f"{name} {rating} costs {charter.extra_cost(area, rating)} more, and the budget "
                f"has {max(charter.left, 0)} left. Lower something else first."
            )
        organization.ratings[area] = rating
        organization.save(update_fields=["ratings"])
        change = {"area": area, "label": name, "before": before, "after": rating}
        record_for_insiders(actor, "organization.rated", organization, change)
        if organization.is_approved:
            unlock_assets(actor, organization)
    return rating


@action
def approve_charter(*, actor: Member, uid: str, approved: bool = True) -> None:
    """An approved charter is closed to players until a GM reopens it."""
    organization = Organization.objects.find(actor, uid)
    require_gm(actor)
    if organization.is_approved != approved:
        if approved:
            close_led_votes(actor, organization)
        organization.is_approved = approved
        organization.save(update_fields=["is_approved"])
        kind = "organization.approved" if approved else "organization.reopened"
        record(actor, kind, subject=organization.entry)
    if approved:
        unlock_assets(actor, organization)


@action
def skip_founding(*, actor: Member, skipped: bool = True) -> None:
    """The characters meet as strangers, and the campaign stops asking for an organization."""
    require_gm(actor)
    if skipped and (founded := Organization.objects.of_the_party(actor)):
        raise ValidationError(f"{founded} is already founded. Move it to the trash first.")
    if actor.campaign.skips_founding != skipped:
        actor.campaign.skips_founding = skipped
        actor.campaign.save(update_fields=["skips_founding"])
        record(actor, "campaign.founding", {"skipped": skipped})


def _is_voted_on(actor: Member, organization: Organization, question: str) -> bool:
    answers = Answer.objects.visible_to(actor)
    return answers.filter(organization=organization, question=question).exists()


def _check_kind(actor: Member, kind: str) -> None:
    if kind not in ("", OWN_KIND, *actor.campaign.ruleset.organization.kinds):
        raise ValidationError("Choose one of the kinds in the list.")
