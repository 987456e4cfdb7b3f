import pytest

from rules.creation import NO_OFFERS, ROLL_FOR_ME, next_prompt, replay, take
from rules.rulesets import shipped_ruleset

ATTRIBUTES = {
    "strength": 5,
    "coordination": 9,
    "agility": 7,
    "endurance": 8,
    "intelligence": 11,
    "charisma": 7,
    "luck": 6,
    "psi": 5,
}


class Player:
    """Drives the engine as the pages do: keep the steps, and replay them for every request."""

    def __init__(self, ruleset, offers=NO_OFFERS):
        self.ruleset = ruleset
        self.offers = offers
        self.steps = []

    @property
    def life(self):
        return replay(self.ruleset, self.steps)

    @property
    def sheet(self):
        return self.life.sheet

    @property
    def prompt(self):
        return next_prompt(self.ruleset, self.life, self.offers)

    def option(self, key):
        return {option.key: option for option in self.prompt.options}[key]

    def answer(self, *answers):
        for answer in answers:
            self.steps.append(take(self.ruleset, self.life, answer, seed=1, offers=self.offers))
        return self.steps[-1]

    def roll_until(self, key):
        while self.prompt.key != key:
            self.answer(ROLL_FOR_ME)


@pytest.fixture
def newborn():
    return Player(shipped_ruleset("starfarer"))


@pytest.fixture
def adult(newborn):
    """Eighteen and clever, with no skill that Engineering University teaches."""
    newborn.answer("Ines Okoro", "halcyon", "bought", ATTRIBUTES, "heir")
    newborn.answer({"pilot": 3, "blades": 3, "law": 2})
    return newborn
