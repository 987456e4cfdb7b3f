"""Powers that summon, bind or make a being. Its own check opposes the first two."""

from dataclasses import dataclass

from django.core.exceptions import ValidationError

from campaigns.models import Member, Visibility
from characters.actions.followers import take_into_service
from characters.actions.people import add_person
from characters.models import Character
from rules.rulesets.content import Calling
from rules.sheets import Sheet, check_inputs, stock_sheet


@dataclass(frozen=True)
class Being:
    """`key` is a stock sheet's, or the uid of a `character` who is already here."""

    key: str
    name: str
    sheet: Sheet
    character: Character | None = None


class Call:
    def __init__(self, caller: Member, rule: Calling) -> None:
        self._caller, self.rule = caller, rule
        self._ruleset = caller.campaign.ruleset

    def beings(self) -> list[Being]:
        stock = {
            key: each for key, each in self._ruleset.stock.items() if self.rule.tag in each.tags
        }
        if self.rule.effect != "bind":
            return [Being(key, stock[key].name, stock_sheet(self._ruleset, key)) for key in stock]
        free = Character.objects.visible_to(self._caller).filter(entry__owner=None, leader=None)
        return [
            Being(each.entry.uid, str(each), each.sheet, each)
            for each in free.filter(stored_sheet__stock__in=list(stock)).by_title()
        ]

    def being(self, key: str) -> Being:
        for being in self.beings():
            if being.key == key:
                return being
        raise ValidationError("That being is not here to be called on. Choose another.")

    def resistance(self, being: Being) -> dict[str, int] | None:
        """The inputs of the being's own check, if it has one."""
        if self.rule.resisted_by is None:
            return None
        return check_inputs(self._ruleset, being.sheet, skill=self.rule.resisted_by)

    def succeed(self, master: Character, being: Being, *, openly: bool) -> None:
        is_seen = openly and master.entry.visibility == Visibility.PLAYERS
        character = being.character
        if character is None:
            visibility = Visibility.PLAYERS if is_seen else Visibility.CHOSEN
            character = add_person(self._caller, being.sheet, visibility=visibility)
            if not is_seen and master.entry.owner:
                character.entry.readers.add(master.entry.owner)
        if self.rule.effect != "summon":
            take_into_service(self._caller, master, character)
