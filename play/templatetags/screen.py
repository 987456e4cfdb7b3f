from django import template

register = template.Library()


@register.filter
def whole_percent(chance: float | None) -> str:
    """For a glance. Like `percent`, it never rounds to a certainty."""
    if chance is None:
        return ""
    points = round(100 * chance)
    return f"{min(max(points, 1), 99) if 1e-12 < chance < 1 - 1e-12 else points}%"
