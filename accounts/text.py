"""Checks on typed text, shared by every action. Each error is keyed by the field's name."""

import re

from django.core.exceptions import ValidationError

from rules import RulesError

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
_LONG_QUOTATION = re.compile("(“[^“”]{120})[^“”]{2,}”")


def clean_line(text: str, field: str, length: int, *, required: bool = True) -> str:
    line = " ".join(clean_lines(text).split())
    if required and not line:
        raise ValidationError({field: f"The {field} cannot be blank."})
    if len(line) > length:
        raise ValidationError(
            {field: f"The {field} can be {length:,} characters at most; this is {len(line):,}."}
        )
    return line


def clean_lines(text: str) -> str:
    """Drop the unseen characters that pasting brings along, and use one kind of line end."""
    return _CONTROL_CHARACTERS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def clean_number(value: str | int, label: str, low: int, high: int) -> int:
    try:
        number = int(str(value).replace("−", "-"))
    except ValueError:
        number = None
    if number is None or not low <= number <= high:
        raise ValidationError(f"{label} must be a whole number from {low:,} to {high:,}.")
    return number


def _abridged(message: str) -> str:
    """A refusal quotes what was typed, which may be a whole pasted page."""
    return _LONG_QUOTATION.sub(r"\1…”", message)


def reason_for(error: ValidationError | RulesError) -> str:
    return _abridged(str(error) if isinstance(error, RulesError) else " ".join(error.messages))


def reasons_by_field(error: ValidationError | RulesError) -> dict[str, str]:
    """Empty if it names no field."""
    named = getattr(error, "message_dict", {})
    return {field: _abridged(" ".join(messages)) for field, messages in named.items()}
