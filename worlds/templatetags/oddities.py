from typing import Any

from django import template
from django.template import Context

from campaigns.models import Entry
from worlds.oddities import debates_about

register = template.Library()


@register.inclusion_tag("oddities/oddities.html", takes_context=True)
def oddities_of(context: Context, entry: Entry) -> dict[str, Any]:
    """The page must link `css/oddities.css`, and watch the entry's uid."""
    return {
        "campaign": context["campaign"],
        "viewer": context["viewer"],
        "entry": entry,
        "debates": debates_about(context["viewer"], entry),
    }
