import re

from django import template

register = template.Library()

_DICE = re.compile(r"\b\d*d\d+")
_LONGEST_SHOWN = 16


@register.filter
def legible(expression: str) -> str:
    """A short formula as arithmetic is written, and of a long one only the dice."""
    if len(expression) > _LONGEST_SHOWN and (dice := _DICE.findall(expression)):
        return f"from {' and '.join(dice)}"
    return expression.replace("*", "×")
