"""A stored fight that tests can drive by name."""

from play.actions.fights import attacks, blows, starting, steps, turns
from play.checks import Attempt
from play.fights.boards import Board
from play.fights.engagements import find_engagement
from rules.fights.aiming import Aim
from rules.fights.foes import Foes

# With Firearms 1 and a bonus of 1, quality 11 and a miss.
HIT, MISS = (5, 5), (2, 2)
KIT = {"gear": {"rifle": 1}, "skills": {"firearms": 1}, "traits": {"bold": 1}}


class Brawl:
    """Ana's Ada goes first, then Ben's Bo, and then two dock toughs."""

    def __init__(self, table, **options):
        self.table = table
        self.ada, self.bo = (self._hero(*each) for each in ((table.ana, "Ada"), (table.ben, "Bo")))
        party = [Foes(character=each.entry.uid, side="party") for each in (self.ada, self.bo)]
        foes = [*party, Foes(stock="dock_tough", name="Tough", count=2)]
        self.uid = starting.start_fight(
            actor=table.gm, name="Brawl", foes=foes, party=[], initiative="ranked", **options
        ).uid

    def _hero(self, member, name):
        character = self.table.blank(member, **KIT)
        character.entry.title = name
        character.entry.save()
        return character

    @property
    def state(self):
        return find_engagement(self.table.gm, self.uid).state

    def __getitem__(self, name):
        return next(each for each in self.state.combatants.values() if str(each) == name)

    def board(self, member=None):
        return Board(find_engagement(member or self.table.gm, self.uid))

    def do(self, action, name=None, by=None, **arguments):
        who = {"key": self[name].key} if name else {}
        return action(actor=by or self.table.gm, uid=self.uid, **who, **arguments)

    def attack(self, name, target, faces=HIT, by=None, points=None, ticket=None, **aim):
        ticket = f"{self.state.round}-1" if ticket is None else ticket
        aim = Aim(targets=[self[target].key], ticket=ticket, **aim)
        self.do(
            attacks.attack, name, by, aim=aim, faces=faces, attempt=Attempt(points=points or {})
        )

    def confirm(self, **change):
        self.do(
            blows.confirm,
            rulings=[blows.Ruling(each.key, **change) for each in self.state.waiting()],
        )

    def pass_turn(self, name, by=None):
        self.do(turns.end_turn, name, by, ticket=f"{self.state.round}-1")

    def add(self, **foes):
        self.do(starting.reinforce, foes=[Foes(**foes)])

    def last_step(self):
        return self.board().latest.uid

    def undo(self, step=None):
        self.do(steps.undo_step, step_uid=step or self.last_step())
