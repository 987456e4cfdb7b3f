"""A field that saves itself. It is no template, because a sheet draws dozens."""

from collections.abc import Sequence

from django import template
from django.template import Context
from django.utils.html import conditional_escape as escape
from django.utils.safestring import SafeString, mark_safe

from muster.templatetags.ui import campaign_url, options, write_fields

register = template.Library()


@register.simple_tag(takes_context=True)
def in_place(
    context: Context,
    name: str,
    *arguments: str,
    label: str,
    value: str | int,
    rows: int = 0,
    choices: Sequence[tuple[object, object]] = (),
    minimum: int | None = None,
    maximum: int | None = None,
    placeholder: str = "",
    hint: str = "",
    bare: bool = False,
) -> SafeString:
    """It posts to the URL of this name. `bare` hides the label from sight.

    `rows` makes it a text area, `choices` a list, and `maximum` a number.
    """
    url, text = campaign_url(context, name, *arguments), escape(str(value))
    id = escape("-".join([name, *arguments]).replace(".", "-"))
    named, prompt = f'id="{id}-value" name="value"', f'placeholder="{escape(placeholder)}"'
    button = "<noscript><button>Save</button></noscript>"
    if rows:
        # A browser drops the first line break, so this one guards the text's own.
        control = f'<textarea {named} rows="{rows:d}" {prompt}>\n{text}</textarea>'
        button = '<button class="save">Save</button>'
    elif choices:
        control = f"<select {named}>{options(choices, value)}</select>"
    elif maximum is not None:
        control = f'<input {named} type="number" value="{text}" min="{minimum}" max="{maximum}">'
    else:
        control = f'<input {named} value="{text}" {prompt}>'
    unseen = ' class="unseen"' if bare else ""
    advice = f'<p class="hint">{escape(hint)}</p>' if hint else ""
    return mark_safe(
        f'<form id="{id}" class="in-place{" bare" if bare else ""}" method="post" action="{url}" '
        f'autocomplete="off" novalidate data-in-place hx-post="{url}" hx-trigger="change, submit" '
        f'hx-target="find .state" hx-sync="this:queue last">{write_fields(context)}'
        f'<label for="{id}-value"{unseen}>{escape(label)}</label> {control} '
        '<div class="state" aria-live="polite">'
        f'<input type="hidden" name="previous" value="{text}"></div>{advice}{button}</form>'
    )
