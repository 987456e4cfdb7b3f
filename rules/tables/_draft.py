"""What a first pass over pasted text finds, whatever its layout."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.tables._dice import dice_named_in
from rules.tables._spans import Span

_RULE = re.compile(r"[-=_*:|+~ \t]*")
_LABEL = r"(?:roll|dice|die|range|number|no\.?|#|%)"
ROLL_LABEL = re.compile(rf"(?:{_LABEL} ?)+(?: result)?", re.IGNORECASE)


@dataclass
class Draft:
    """It has `rows` with ranges, or bare `texts`. `header` is the cells above its columns."""

    rows: list[tuple[Span, str]] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    above: list[str] = field(default_factory=list)
    below: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def continue_row(self, text: str) -> None:
        span, start = self.rows[-1]
        self.rows[-1] = (span, f"{start} {text}".strip())

    def starts_again(self, span: Span) -> bool:
        return len(self.rows) > 1 and span.low == self.rows[0][0].low

    def stop_at(self, line: int) -> None:
        self.warnings.append(
            f"Another table starts at line {line}, and was left out. Paste it by itself."
        )


def is_blank(line: str) -> bool:
    """A ruled line, such as the one under a Markdown header, counts as blank."""
    return _RULE.fullmatch(line) is not None


def plain(line: str) -> str:
    """Without the marks of a heading, or emphasis around the whole."""
    return line.strip("#*_` \t")


def names_a_roll(label: str) -> bool:
    return bool(ROLL_LABEL.fullmatch(label) or dice_named_in(label))


def filled(cells: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in cells if not is_blank(cell)]
