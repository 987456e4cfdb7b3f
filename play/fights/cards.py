"""One combatant in full, for whoever runs it."""

from play.fights.boards import Board
from play.fights.engagements import Engagement
from rules import harm
from rules.fights import initiative
from rules.fights.arms import can_act, known_defences, weapons
from rules.fights.state import Combatant
from rules.sheets import attribute_value, skill_level


class Card:
    def __init__(self, engagement: Engagement, combatant: Combatant) -> None:
        self._ruleset, self._fight, self._combatant = engagement.ruleset, engagement.seen, combatant
        ruleset, fight, sheet = self._ruleset, self._fight, combatant.sheet
        self.board = Board(engagement)
        self.fighter, self.trade = self.board.fighter(combatant), self.board.trade_of(combatant)
        self.unit = fight.unit_of(combatant)
        self.group_size = len(fight.members(self.unit))
        self.is_played = engagement.player_character(combatant) is not None
        self.has_acted = initiative.has_acted(fight, self.unit)
        self.wounds = list(sheet.wounds.values())
        self.locations = harm.locations(ruleset, sheet)
        self.weapon, self.weapons = combatant.weapon, weapons(ruleset, fight, combatant)
        self.defence, self.defences = combatant.defence, known_defences(ruleset, combatant)
        self.can_attack = bool(self.weapons) and can_act(ruleset, combatant)
        self.berth = f"{combatant.aboard} {combatant.station}".strip()

    @property
    def ticket(self) -> str:
        """Of its next action, if it has one left."""
        slots = initiative.slots_left(self._ruleset, self._fight, self._combatant)
        return initiative.ticket(self._fight, slots[0]) if slots else ""

    @property
    def ratings(self) -> list[tuple[str, int]]:
        """For one that has no page of its own."""
        ruleset, sheet = self._ruleset, self._combatant.sheet
        if self._combatant.link:
            return []
        attributes = ((k, a) for k, a in ruleset.attributes.items() if k in sheet.attributes)
        skills = ((key, skill) for key, skill in ruleset.skills.items() if sheet.skills.get(key))
        return [
            *((each.name, attribute_value(ruleset, sheet, key)) for key, each in attributes),
            *((each.name, skill_level(ruleset, sheet, key)) for key, each in skills),
        ]

    @property
    def berths(self) -> list[tuple[str, str]]:
        """Each is a vehicle's key, and after a space a station's."""
        if self._combatant.sheet.vehicle or self.group_size > 1:
            return []
        found = []
        for vehicle in (each for each in self._fight.everyone() if each.sheet.vehicle):
            stations = sorted((each.name, key) for key, each in vehicle.stations.items())
            found += [(f"{vehicle.key} {key}", f"{vehicle}: {name}") for name, key in stations]
            found.append((vehicle.key, f"{vehicle}: Passenger"))
        return found
