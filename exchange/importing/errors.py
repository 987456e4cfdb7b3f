from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError

from accounts.text import clean_lines, reason_for
from rules import RulesError


class BadFile(ValidationError):
    """Stops an import. `place` is where in the file, such as "line 12"."""

    def __init__(self, file: str, cause: str, place: str = "") -> None:
        super().__init__(located(file, cause, place))
        self.file, self.cause, self.place = file, cause, place


def located(file: str, text: str, place: str = "") -> str:
    where = ", ".join(filter(None, [file, place]))
    return clean_lines(f"{where}: {text}" if where else text)


@contextmanager
def blaming(file: str, place: str = "") -> Iterator[None]:
    """Turn the refusal of an action, or of the rules, into one that names the file."""
    try:
        yield
    except BadFile:
        raise
    except (ValidationError, RulesError) as error:
        raise BadFile(file, reason_for(error), place) from error
