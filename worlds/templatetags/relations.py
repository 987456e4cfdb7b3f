from typing import Any

from django import template
from django.template import Context

from campaigns.models import Entry
from worlds import relations

register = template.Library()


@register.inclusion_tag("relations/of_entry.html", takes_context=True)
def relations_of(context: Context, entry: Entry) -> dict[str, Any]:
    """The page should watch the topic `relation`."""
    return {
        "campaign": context["campaign"],
        "viewer": context["viewer"],
        "origin": entry,
        "readings": relations.relations_of(context["viewer"], entry),
    }
