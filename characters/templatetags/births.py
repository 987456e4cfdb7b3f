from typing import Any

from django import template
from django.template import Context

from campaigns.models import Entry
from characters.lives import born_in

register = template.Library()


@register.inclusion_tag("characters/born_here.html", takes_context=True)
def born_here(context: Context, place: Entry) -> dict[str, Any]:
    return {"campaign": context["campaign"], "natives": born_in(context["viewer"], place)}
