from django import template

from campaigns.markdown import render_markdown
from rules.tables import SEVERITIES

register = template.Library()
register.filter("result_html", render_markdown)


@register.filter
def severity_name(severity: int) -> str:
    return SEVERITIES[severity]
