"""The same pages serve an import into a campaign, and one that makes a new campaign."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh

from accounts.receipts import respond_once
from accounts.text import reason_for
from accounts.web import posted, refusal, show, signed_in_user, wants_fragment
from campaigns.actions.base import require_player
from campaigns.kinds import kind_named
from campaigns.models import Member
from campaigns.views.base import campaign_view, sent
from exchange.actions import import_jobs as actions
from exchange.import_jobs.forms import PreviewForm
from exchange.import_jobs.uploads import pieces_of
from exchange.importing.reports import counts_in_words
from exchange.models import ImportJob, JobState

_STALLED_AFTER = timedelta(seconds=30)


@campaign_view
def import_into(request: HttpRequest, viewer: Member, uid: str = "") -> HttpResponse:
    require_player(viewer)
    return _job(request, viewer, uid) if uid else _upload(request, viewer)


@login_required
def import_campaign(request: HttpRequest, uid: str = "") -> HttpResponse:
    try:
        return respond_once(
            request, lambda: _job(request, None, uid) if uid else _upload(request, None)
        )
    except ValidationError as error:
        return refusal(request, reason_for(error), status=422)


def _upload(request: HttpRequest, member: Member | None) -> HttpResponse:
    user = signed_in_user(request)
    if request.method == "POST":
        pieces = pieces_of(request.FILES.getlist("files"), sent(request, "listing"))
        return redirect(actions.upload_for_import(user=user, member=member, pieces=pieces))
    jobs = ImportJob.objects.of(user, member).select_related("member__campaign")
    context = {
        "jobs": jobs.defer("outcome").order_by("-pk"),
        "most_bytes": settings.MAX_IMPORT_BYTES,
        "most_megabytes": f"{settings.MAX_IMPORT_BYTES / 1e6:,g}",
        "most_files": settings.MAX_IMPORT_FILES,
    }
    return show(request, "importing/upload.html", context | _frame(member))


def _job(request: HttpRequest, member: Member | None, uid: str) -> HttpResponse:
    job = get_object_or_404(ImportJob.objects.of(signed_in_user(request), member), uid=uid)
    context: dict[str, Any] = {"job": job, **_frame(member)}
    if job.state == JobState.READY:
        context["form"] = PreviewForm(job, posted(request))
    if request.method == "POST":
        if "discard" in request.POST:
            actions.discard_upload(job=job)
            return redirect(context["upload_url"])
        if "new_campaign" in request.POST:
            return redirect(actions.read_as_new_campaign(job=job))
        if _carry_on(request, job, context.get("form")):
            return redirect(job)
    if job.is_working:
        context["is_stalled"] = timezone.now() - job.updated_at > _STALLED_AFTER
        return show(request, "importing/working.html", context, partial="progress")
    if wants_fragment(request):
        return HttpResponseClientRefresh()
    context |= _outcome(job)
    if "text" in request.GET:
        return render(request, "importing/report.txt", context, "text/plain; charset=utf-8")
    return show(request, f"importing/{job.state}.html", context)


def _carry_on(request: HttpRequest, job: ImportJob, form: PreviewForm | None) -> bool:
    """False if the form needs correcting."""
    if "format" in request.POST:
        actions.read_upload_as(job=job, format_key=sent(request, "format"))
    elif form:
        if not form.is_valid():
            return False
        step = actions.confirm_import if "import" in request.POST else actions.preview_again
        step(job=job, answers=form.answers)
    return True


def _frame(member: Member | None) -> dict[str, Any]:
    if member is None:
        return {"frame": "base.html", "upload_url": reverse("import_campaign")}
    return {"frame": "campaign.html", "upload_url": reverse("import", args=[member.campaign.uid])}


def _outcome(job: ImportJob) -> dict[str, Any]:
    report, formats = job.outcome.get("report", {}), job.outcome.get("formats", [])
    tried = job.answers.get("format") or next((key for key, _ in formats), "")
    return {
        "report": report,
        "counts": {
            how: counts_in_words(report.get(how, {})) for how in ("created", "updated", "kept")
        },
        "titles": [(kind_named(kind), title) for kind, title in job.outcome.get("titles", [])],
        "other_formats": [(key, name) for key, name in formats if key != tried],
    }
