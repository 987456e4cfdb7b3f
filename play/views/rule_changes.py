"""The rules page, and the ways to a draft and from there to a revision."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from accounts.text import clean_number
from accounts.web import show
from campaigns.actions.base import require_gm
from campaigns.models import Member
from campaigns.views.base import campaign_view, go_to, sent
from play import rulebook
from play.actions import rule_changes as actions
from play.consequences import Consequences
from play.models import RulesDraft
from play.rule_forms.shelves import shelves
from rules import rulesets
from rules.rulesets import Ruleset
from rules.yaml_files import MAX_BYTES


@campaign_view
@require_safe
def rules(request: HttpRequest, viewer: Member) -> HttpResponse:
    ruleset = viewer.campaign.ruleset
    context = {
        "chapters": rulebook.chapters(ruleset),
        "shelves": shelves(ruleset),
        "is_altered": rulebook.is_altered(ruleset.system_in_use),
        "has_draft": RulesDraft.objects.visible_to(viewer).exists(),
    }
    return show(request, "rules/rules.html", context)


@campaign_view
@require_safe
def house_rules(request: HttpRequest, viewer: Member) -> HttpResponse:
    working = actions.working_rules(viewer)
    editable = shelves(working).values()
    systems = rulesets.usable_systems(working).values()
    context = {
        "working": working,
        "has_draft": RulesDraft.objects.visible_to(viewer).exists(),
        "systems": [(system, rulebook.is_altered(system)) for system in systems],
        "lists": [shelf for shelf in editable if not shelf.table],
        "tables": [shelf for shelf in editable if shelf.table and not shelf.is_minor],
        "minor_tables": [shelf for shelf in editable if shelf.is_minor],
        "sections": rulesets.SECTIONS,
        "shipped": list(map(rulesets.shipped_ruleset, rulesets.shipped_ruleset_ids())),
        "revisions": viewer.campaign.revisions.defer("document").order_by("-number"),
    }
    return show(request, "rules/house_rules.html", context)


@campaign_view
@require_POST
def start_draft(request: HttpRequest, viewer: Member) -> HttpResponse:
    """From another system, a file, an old revision or a shipped ruleset."""
    require_gm(viewer)
    upload = request.FILES.get("file")
    if isinstance(upload, UploadedFile):
        content = upload.read(MAX_BYTES + 1)
        actions.draft_upload(actor=viewer, content=content, file_name=upload.name or "The file")
    elif system_id := sent(request, "system"):
        as_shipped = "as_shipped" in request.POST
        actions.draft_swap(actor=viewer, system_id=system_id, as_shipped=as_shipped)
    elif revision := sent(request, "revision"):
        actions.draft_revision(actor=viewer, number=clean_number(revision, "A revision", 1, 10**9))
    elif ruleset_id := sent(request, "shipped"):
        actions.draft_shipped(actor=viewer, ruleset_id=ruleset_id)
    else:
        raise ValidationError("Choose a file first.")
    return go_to(viewer, "rules_draft")


@campaign_view
def rules_draft(request: HttpRequest, viewer: Member) -> HttpResponse:
    require_gm(viewer)
    if request.method == "POST":
        number = actions.adopt_draft(actor=viewer, previewed=request.POST.get("previewed"))
        messages.success(request, f"Revision {number} is in force.")
        return go_to(viewer, "rules")
    context: dict[str, Any] = {}
    if draft := RulesDraft.objects.visible_to(viewer).first():
        new = Ruleset.from_document(draft.document)
        context = {
            "new": new,
            "consequences": Consequences(viewer, new),
            "previewed": actions.fingerprint(draft.document),
        }
    return show(request, "rules/draft.html", context)


@campaign_view
@require_POST
def discard_draft(request: HttpRequest, viewer: Member) -> HttpResponse:
    actions.discard_draft(actor=viewer)
    return go_to(viewer, "house_rules")


@campaign_view
@require_safe
def download_rules(request: HttpRequest, viewer: Member) -> HttpResponse:
    ruleset = actions.working_rules(viewer)
    disposition = content_disposition_header(as_attachment=True, filename=f"{ruleset.id}.yaml")
    return HttpResponse(
        rulesets.to_yaml(ruleset),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
