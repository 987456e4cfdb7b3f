from django import template
from django.template import Context
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from muster.templatetags.ui import campaign_url, icon

register = template.Library()


@register.simple_tag(takes_context=True)
def tab(context: Context, name: str, symbol: str, label: str, style: str = "") -> SafeString:
    """A link in the campaign's menu. It is no template, because every page draws thirty."""
    url = campaign_url(context, name)
    current = ' aria-current="page"' if _is_under(context["request"].path, name, url) else ""
    return mark_safe(
        f'<a href="{url}" class="{style}"{current}>{icon(symbol)}<span>{escape(label)}</span></a>'
    )


def _is_under(path: str, name: str, url: str) -> bool:
    if name == "home":
        return path == url
    return path.startswith(url) or (name == "atlas" and "/worlds/" in path)
