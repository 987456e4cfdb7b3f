from django.http import HttpRequest

from campaigns.models import TextDraft
from campaigns.visits import Visit

DRAFT_FIELD = "_draft"
"""A form that sends its draft's key in this field ends that draft, if the write succeeds."""


def draft_for(request: HttpRequest, key: str) -> dict[str, str]:
    """What the visitor left unsent in a form. Viewing as a player does not show theirs."""
    visit: Visit | None = getattr(request, "visit", None)
    if visit is None or visit.is_preview or request.method == "POST":
        return {}
    drafts = TextDraft.objects.filter(member=visit.member)
    # A page may hold many editors, and few of them have a draft.
    if not hasattr(request, "draft_keys"):
        request.draft_keys = set(drafts.values_list("key", flat=True))  # type: ignore[attr-defined]
    draft = drafts.filter(key=key).first() if key in request.draft_keys else None  # type: ignore[attr-defined]
    return draft.typed if draft else {}
