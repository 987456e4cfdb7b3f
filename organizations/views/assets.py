from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import errors_into, posted, show
from campaigns.models import Member
from campaigns.projections import EntryView
from campaigns.views.base import campaign_view, done, go_to, sent
from campaigns.views.fields import save_field
from characters.models import Character
from organizations.actions import assets as actions
from organizations.actions import requisitions
from organizations.asset_forms import AssetForm, area_choices, stock_choices
from organizations.assets import AssetView, assets_with, find_owner, members_of, require_runner
from organizations.models import Asset, AssetKind, Organization

_KIND_ORDER = ["ship", "vehicle", "gear", "specialist", "base", "connection"]


@campaign_view
@require_safe
def assets(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    organization = find_owner(viewer, uid)
    owned = Asset.objects.visible_to(viewer).filter(organization=organization).by_title()
    members = members_of(viewer, organization.pk)
    views = [AssetView(viewer, asset, members) for asset in owned]
    views.sort(key=lambda each: _KIND_ORDER.index(each.kind))
    context = {
        "organization": organization,
        "assets": [each for each in views if not each.is_lost],
        "lost": [each for each in views if each.is_lost],
        "can_add": organization.is_run_by(viewer),
    }
    return show(request, "organizations/assets.html", context)


@campaign_view
def new_asset(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    organization = find_owner(viewer, uid)
    require_runner(viewer, organization)
    form = AssetForm(posted(request), viewer=viewer)
    if form.is_valid():
        fields = dict(form.cleaned_data)
        fields |= {"is_hidden": bool(fields.pop("visibility", ""))}
        with errors_into(form):
            actions.add_asset(actor=viewer, uid=uid, is_looted="looted" in request.POST, **fields)
            return go_to(viewer, "assets", uid)
    context = {"organization": organization, "form": form}
    return show(request, "organizations/assets_new.html", context, partial="fields")


@campaign_view
@require_safe
def asset(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    asset, ruleset = Asset.objects.find(viewer, uid), viewer.campaign.ruleset
    others = Organization.objects.visible_to(viewer).exclude(pk=asset.organization_id)
    unhelped = [
        (key, skill.name) for key, skill in ruleset.skills.items() if key not in asset.skills
    ]
    context = {
        "asset": AssetView(viewer, asset),
        "about": EntryView(asset.entry, viewer),
        "kinds": AssetKind.choices,
        "areas": area_choices(ruleset),
        "stocks": stock_choices(ruleset),
        "other_skills": sorted(unhelped, key=lambda each: each[1]),
        "others": [each.entry for each in others.order_by("-is_party", "entry__title")],
        "largest_modifier": actions.LARGEST_MODIFIER,
    }
    return show(request, "organizations/assets_sheet.html", context)


@campaign_view
@require_safe
def held_assets(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    """For a character's sheet."""
    character = Character.objects.find(viewer, uid)
    held = [AssetView(viewer, asset) for asset in assets_with(viewer, character)]
    context = {"character": character.entry, "assets": held}
    return show(request, "organizations/assets_held.html", context)


@campaign_view
@require_POST
def edit_asset(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, actions.edit_asset, uid=uid, field=field)


@campaign_view
@require_POST
def set_asset_skill(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    skill, helps = sent(request, "skill"), sent(request, "helps") == "yes"
    actions.set_asset_skill(actor=viewer, uid=uid, skill=skill, helps=helps)
    return done(request, viewer)


@campaign_view
@require_POST
def set_condition(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.set_condition(actor=viewer, uid=uid, condition=sent(request, "condition"))
    return done(request, viewer)


@campaign_view
@require_POST
def set_lost(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.set_lost(actor=viewer, uid=uid, is_lost=sent(request, "lost") == "yes")
    return done(request, viewer)


@campaign_view
@require_POST
def move_asset(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    giver = AssetView(viewer, Asset.objects.find(viewer, uid)).organization
    to_uid, is_looted = sent(request, "to"), "looted" in request.POST
    actions.move_asset(actor=viewer, uid=uid, to_uid=to_uid, is_looted=is_looted)
    if viewer.is_gm or giver is None:
        return done(request, viewer)
    # A player may no longer see what they gave away.
    return go_to(viewer, "assets", giver.entry.uid)


@campaign_view
@require_POST
def hold_asset(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    write = requisitions.return_asset if "returns" in request.POST else requisitions.requisition
    write(actor=viewer, uid=uid, character_uid=sent(request, "character"))
    return done(request, viewer)


@campaign_view
@require_POST
def crew_asset(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    character = sent(request, "character")
    if station := sent(request, "station"):
        requisitions.take_station(actor=viewer, uid=uid, station=station, character_uid=character)
    else:
        requisitions.leave_station(actor=viewer, uid=uid, character_uid=character)
    return done(request, viewer)
