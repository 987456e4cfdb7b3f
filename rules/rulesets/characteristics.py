"""What a character is, as against how good they are: a faith, a people, a sun sign."""

from pydantic import Field

from rules.rulesets._limits import MAX_GROUP
from rules.rulesets.base import Key, Named
from rules.rulesets.content import Feature
from rules.rulesets.lifepath import Option


class CharacteristicOption(Option, Feature):
    """A `blank` one, such as "No Path", can be picked or rolled but is never on a sheet."""

    blank: bool = False


class Characteristic(Named):
    """A sheet holds one option, or with `many` a list. It is also a table of the lifepath."""

    many: bool = False
    options: dict[Key, CharacteristicOption] = Field(min_length=1, max_length=MAX_GROUP)
