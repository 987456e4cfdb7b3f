from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from accounts.web import show
from campaigns.models import Event, Member
from campaigns.views.base import campaign_view, done, page_of, sent
from campaigns.views.fields import save_field
from characters.models import Character
from organizations.actions import dues, growth, wealth
from organizations.actions import treasury as actions
from organizations.ledger import ledger_of, read_lines
from organizations.models import Organization
from organizations.treasury import Books
from rules.rulesets import MOST_MONEY

_RECENT_DEALINGS = 12


@campaign_view
@require_safe
def treasury(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    books = Books.find(viewer, uid)
    organization = books.organization
    page = page_of(request, ledger_of(viewer, organization))
    characters = Character.objects.visible_to(viewer).finished().by_title()
    dealings = Event.objects.visible_to(viewer).filter(
        subject=organization.entry, kind__regex=r"^(treasury\.|contract\.done)"
    )
    context = {
        "organization": organization,
        "books": books,
        "can_act": organization.is_run_by(viewer),
        "page": page,
        "lines": read_lines(viewer, organization, page),
        "dealings": list(dealings.feed()[:_RECENT_DEALINGS]) if books.treasury.is_abstract else [],
        "purses": [each for each in characters.party() if each.entry.is_editable_by(viewer)],
        "others": Organization.objects.visible_to(viewer).exclude(pk=organization.pk).by_title(),
        "levels": list(enumerate(level.name for level in books.rules.wealth.levels)),
        "most_money": MOST_MONEY,
    }
    return show(request, "organizations/treasury.html", context)


@campaign_view
@require_POST
def add_income(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.add_income(actor=viewer, uid=uid, **_payment(request))
    return done(request, viewer)


@campaign_view
@require_POST
def spend(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.spend(actor=viewer, uid=uid, **_payment(request))
    return done(request, viewer)


@campaign_view
@require_POST
def move_purse(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    pay = actions.pay_out if sent(request, "way") == "out" else actions.pay_in
    pay(actor=viewer, uid=uid, character_uid=sent(request, "character"), **_payment(request))
    return done(request, viewer)


@campaign_view
@require_POST
def transfer(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.transfer(actor=viewer, uid=uid, to_uid=sent(request, "to"), **_payment(request))
    return done(request, viewer)


@campaign_view
@require_POST
def reverse_row(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.reverse_row(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def choose_bookkeeping(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    wealth.choose_bookkeeping(actor=viewer, uid=uid, is_abstract=sent(request, "abstract") == "yes")
    return done(request, viewer)


@campaign_view
@require_POST
def set_wealth(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    return save_field(request, viewer, wealth.set_wealth, uid=uid)


@campaign_view
@require_POST
def set_term(request: HttpRequest, viewer: Member, uid: str, field: str) -> HttpResponse:
    return save_field(request, viewer, dues.set_term, uid=uid, field=field)


@campaign_view
@require_POST
def resume_dues(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    dues.resume_dues(actor=viewer, uid=uid)
    return done(request, viewer)


@campaign_view
@require_POST
def buy_points(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    growth.buy_points(actor=viewer, uid=uid, points=sent(request, "points"))
    return done(request, viewer)


@campaign_view
@require_POST
def raise_area(request: HttpRequest, viewer: Member, uid: str, area: str) -> HttpResponse:
    growth.raise_area(actor=viewer, uid=uid, area=area, to=sent(request, "to"))
    return done(request, viewer)


def _payment(request: HttpRequest) -> dict[str, str]:
    return {"amount": sent(request, "amount"), "note": sent(request, "note")}
