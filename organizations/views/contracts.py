from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from accounts.web import show
from campaigns.models import Member
from campaigns.views.base import campaign_view, done, page_of, sent
from organizations.actions import contracts as actions
from organizations.models import Contract
from organizations.treasury import Books


@campaign_view
def contracts(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    if request.method == "POST":
        return _offer(request, viewer, uid)
    books, clock = Books.find(viewer, uid), viewer.campaign.clock
    calendar = viewer.campaign.ruleset.calendar
    all_of_them = Contract.objects.visible_to(viewer).filter(organization=books.organization)
    current = all_of_them.filter(state__in=Contract.OPEN).order_by("deadline", "pk")
    years, next_month = divmod(calendar.month_number(clock) + 1, len(calendar.months))
    context = {
        "organization": books.organization,
        "books": books,
        "can_act": books.organization.is_run_by(viewer),
        "current": [(each, each.days_left(viewer.campaign)) for each in current],
        "page": page_of(request, all_of_them.exclude(state__in=Contract.OPEN).order_by("-pk")),
        "suggested": {"month": next_month + 1, "year": calendar.first_year + years},
    }
    return show(request, "organizations/contracts.html", context)


@campaign_view
@require_POST
def move_contract(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    actions.move_contract(actor=viewer, uid=uid, state=sent(request, "state"))
    return done(request, viewer)


def _offer(request: HttpRequest, viewer: Member, uid: str) -> HttpResponse:
    due = actions.Date(*(sent(request, part) for part in ("day", "month", "year")))
    terms = {name: sent(request, name) for name in ("client", "task", "pay")}
    actions.offer_contract(actor=viewer, uid=uid, due=due if due.day else None, **terms)
    return done(request, viewer)
