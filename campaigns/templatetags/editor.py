from typing import Any

from django import template
from django.template import Context

from campaigns.drafts import draft_for
from campaigns.models import Entry
from campaigns.revisions import Piece, differences

register = template.Library()


@register.simple_tag(takes_context=True)
def draft(context: Context, key: str) -> dict[str, str]:
    """For the other fields of a form that holds an editor."""
    return draft_for(context["request"], key) if "request" in context else {}


@register.inclusion_tag("components/editor.html", takes_context=True)
def editor(
    context: Context,
    key: str,
    *,
    name: str,
    label: str,
    value: str | None = "",
    rows: int = 10,
    body_of: Entry | None = None,
    pictures: bool = True,
) -> dict[str, Any]:
    """A Markdown field, one to a form. `key` names the form's draft, and must not change.

    Only an entry's body or secret shares its pictures, so other texts go without `pictures`.
    """
    typed = draft(context, key)
    # A draft that would replace a text with itself has nothing to restore.
    is_restored = bool(typed) and not ("previous" in typed and typed.get(name) == value)
    return {
        "campaign": context["campaign"],
        "key": key,
        "name": name,
        "label": label,
        "text": typed.get(name, "") if is_restored else value or "",
        "previous": typed.get("previous", value) if is_restored else value,
        "is_restored": is_restored,
        "rows": rows,
        "body_of": body_of,
        "pictures": pictures,
    }


@register.inclusion_tag("components/editor_in_place.html", takes_context=True)
def editor_in_place(context: Context, url: str, key: str, **field: Any) -> dict[str, Any]:
    """An editor that saves itself to a `save_field` view, as `{% in_place %}` does."""
    return editor(context, key, name="value", **field) | {"url": url}


@register.filter
def compared_with(after: object, before: object) -> list[Piece]:
    return differences(*("" if text is None else str(text) for text in (before, after)))
