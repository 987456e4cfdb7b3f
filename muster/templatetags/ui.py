"""The tags and filters that every template has."""

import re
import secrets
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from typing import Any

from django import template
from django.conf import settings
from django.template import Context
from django.templatetags.static import static as static_url
from django.urls import reverse
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from accounts.receipts import KEY_FIELD
from campaigns.models import Campaign
from muster.dice_faces import draw_die
from rules.money import in_money

register = template.Library()
register.simple_tag(draw_die, name="die")


@register.simple_tag(takes_context=True)
def campaign_url(context: Context, name: str, *arguments: str) -> SafeString:
    return _url(name, context["campaign"].uid, *arguments)


@lru_cache(maxsize=4096)
def _url(name: str, *arguments: str) -> SafeString:
    return conditional_escape(reverse(name, args=arguments))


@register.simple_tag
@cache
def static(path: str) -> SafeString:
    return conditional_escape(static_url(path))


@register.simple_tag
def icon(name: str) -> SafeString:
    return _icon(name)


@cache
def _icon(name: str) -> SafeString:
    drawing = Path(settings.STATICFILES_DIRS[0], "vendor", "lucide", f"{name}.svg").read_text()
    shapes = "".join(re.findall(r"<\w+ [^>]*/>", drawing))
    return mark_safe(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{shapes}</svg>')


@register.simple_tag(takes_context=True)
def write_fields(context: Context, /, **values: object) -> SafeString:
    """The hidden fields of a form that writes: the CSRF token, the idempotency key, and these."""
    ours = {"csrfmiddlewaretoken": context.get("csrf_token"), KEY_FIELD: secrets.token_hex(8)}
    fields = (
        f'<input type="hidden" name="{name}" value="{conditional_escape(str(value))}">'
        for name, value in (ours | values).items()
    )
    return mark_safe("".join(fields))


@register.simple_block_tag(takes_context=True)
def post(
    context: Context, content: str, name: str, *arguments: str, confirm: str = "", **values: object
) -> SafeString:
    """A form around some buttons, which posts `values` to one of the campaign's URLs."""
    return format_html(
        '<form class="buttons" method="post" action="{0}" hx-post="{0}" hx-swap="none"{1}>'
        "{2}{3}</form>",
        campaign_url(context, name, *arguments),
        format_html(' hx-confirm="{}"', confirm) if confirm else "",
        write_fields(context, **values),
        content,
    )


@register.simple_tag
def options(choices: Iterable[tuple[object, object]], chosen: object = None) -> SafeString:
    """For a `select`. A loop in the template takes several times as long."""
    return mark_safe(
        "".join(
            f'<option value="{escape(str(value))}"{" selected" * (value == chosen)}>'
            f"{escape(str(label))}</option>"
            for value, label in choices
        )
    )


@register.filter
def percent(chance: float | None) -> str:
    """To a tenth of a point, and never rounded to a certainty."""
    if chance is None:
        return ""
    if 1e-12 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1 - 1e-12:
        return ">99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


@register.filter
def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@register.filter
def money(amount: object, unit: object) -> str:
    """Either can be anything, in an event that was imported."""
    return in_money(amount, str(unit)) if isinstance(amount, int) else f"{amount} {unit}"


@register.filter
def signed_money(amount: int, unit: str) -> str:
    return in_money(amount, unit, signed=True)


@register.filter
def signed_sum(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−")


@register.filter
def day_in(seconds: int, campaign: Campaign) -> str:
    """A game date without its time of day."""
    return campaign.ruleset.calendar.format_date(seconds)


@register.filter
def pairs(mapping: Mapping[Any, Any]) -> list[tuple[Any, Any]]:
    """Safer than `.items`, which a ruleset's key called "items" would shadow."""
    return list(mapping.items()) if mapping else []


@register.filter
def get(mapping: Mapping[Any, Any], key: object) -> Any:
    return mapping.get(key)


@register.simple_tag(takes_context=True)
def game_date(context: Context, seconds: int) -> str:
    calendar = context["campaign"].ruleset.calendar
    return f"{calendar.format_date(seconds)}, {calendar.format_time(seconds)}"
