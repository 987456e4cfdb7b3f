from django import template
from django.template import Context

from organizations.models import Organization

register = template.Library()


@register.simple_tag(takes_context=True)
def organization_in_sight(context: Context, uid: str) -> Organization | None:
    """For a line of the log, which must stop naming an organization once that is hidden."""
    return Organization.objects.visible_to(context["viewer"]).filter(entry__uid=uid).first()
