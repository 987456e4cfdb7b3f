"""What is typed into a post: Markdown, with dice in double brackets, as in `[[2d6+1]]`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from django.core.exceptions import ValidationError

from accounts.text import clean_lines
from rules import RulesError
from rules.dice import SystemDice, expression

POST_LENGTH = 10_000
_MOST_ROLLS = 10
_MOST_DICE = 200
# Brackets that name no dice, such as [[Old Vasko]], stay as they were typed.
_ROLL = re.compile(r"\[\[(?=[^\[\]\n]*?(?<![^\W\d])d(?:\d|%|f\b))([^\[\]\n]{1,500})\]\]", re.I)


def clean_post(text: str, field: str = "message", *, required: bool = True) -> str:
    post = clean_lines(text).strip()
    if required and not post:
        raise ValidationError({field: f"The {field} cannot be blank."})
    if len(post) > POST_LENGTH:
        problem = f"The {field} can be {POST_LENGTH:,} characters at most; this is {len(post):,}."
        raise ValidationError({field: problem})
    return post


def roll_inline(text: str, names: Mapping[str, int]) -> list[dict[str, Any]]:
    typed = _ROLL.findall(text)
    if len(typed) > _MOST_ROLLS:
        raise ValidationError(f"A post can hold {_MOST_ROLLS} rolls at most.")
    rolls = []
    for dice in typed:
        try:
            rolls.append(expression(dice).roll(names, SystemDice()))
        except RulesError as error:
            raise ValidationError(f"[[{dice}]] cannot be rolled. {error}") from error
    if sum(len(roll.faces) for roll in rolls) > _MOST_DICE:
        raise ValidationError(f"A post can roll {_MOST_DICE} dice at most. Use the dice box.")
    return [roll.to_json() for roll in rolls]


def with_results(text: str, rolls: Sequence[Mapping[str, Any]]) -> str:
    """Markdown in which each roll has given way to its result."""
    results = iter(f"`{result_of(roll)}`" for roll in rolls)
    return _ROLL.sub(lambda match: next(results, match[0]), text)


def result_of(roll: Mapping[str, Any]) -> str:
    if roll["is_comparison"]:
        return "Success" if roll["total"] else "Failure"
    return str(roll["total"])
