from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.web import errors_into, posted, show
from campaigns.actions import members as actions
from campaigns.actions.base import require_gm
from campaigns.forms import InvitationForm, SeatForm
from campaigns.models import Invitation, Member, Role
from campaigns.views.base import campaign_view, done, go_to, require_visit, sent
from campaigns.views.fields import save_field
from campaigns.visits import preview_key


@campaign_view
def members(request: HttpRequest, viewer: Member) -> HttpResponse:
    form = SeatForm(posted(request))
    if form.is_valid():
        with errors_into(form):
            actions.add_seat(actor=viewer, **form.cleaned_data)
            return go_to(viewer, "members")
    invitations = Invitation.objects.visible_to(viewer).open().select_related("seat")
    context = {
        "members": Member.objects.visible_to(viewer),
        "invitations": invitations.order_by("-created_at"),
        "roles": Role.choices,
        "form": form,
        "invitation_form": InvitationForm(),
    }
    return show(request, "campaigns/members.html", context)


@campaign_view
@require_POST
def rename_member(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, actions.rename_member, uid=uid)


@campaign_view
@require_POST
def change_role(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, actions.change_role, uid=uid)


@campaign_view
@require_POST
def remove_member(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.remove_member(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def leave(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.leave_campaign(actor=viewer)
    messages.success(request, f"You have left {viewer.campaign}.")
    return redirect("campaigns")


@login_required
@require_POST
def view_as(request: HttpRequest, campaign_uid: str) -> HttpResponse:
    """Borrow a member's eyes, or with no member named give them back."""
    member = require_visit(request, campaign_uid).member
    require_gm(member)
    uid = sent(request, "member")
    request.session[preview_key(campaign_uid)] = uid and actions.find_member(member, uid).uid
    return go_to(member, "home" if uid else "members")
