from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from django import template
from django.template import Context
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.markdown import render_markdown
from campaigns.prose import render_for
from play.scenes.post_text import with_results

register = template.Library()


@register.simple_tag(takes_context=True)
def post_text(context: Context, text: str, rolls: Sequence[Mapping[str, Any]] = ()) -> SafeString:
    event, viewer = context.get("event"), context.get("viewer")
    is_private = bool(event and event.is_confidential)
    text = with_results(text, rolls)
    return render_for(viewer, text, is_private=is_private) if viewer else render_markdown(text)


@register.simple_tag
def deadline(moment: datetime | str) -> SafeString:
    """`scenes.js` puts it in the reader's own time zone."""
    if isinstance(moment, str):
        moment = datetime.fromisoformat(moment)
    shown = date_format(timezone.localtime(moment), "D j M, H:i T")
    return format_html('<strong data-deadline="{}">{}</strong>', moment.isoformat(), shown)
