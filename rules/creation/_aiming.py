"""Finds a life that fits a concept, as a patient player would: try, undo, and try another way."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.creation._life import Life, after_step, method_rule
from rules.creation._planner import Planner, missing_ranks
from rules.creation._prompts import NO_OFFERS, Offers
from rules.creation._taking import take
from rules.dice import SeededDice
from rules.errors import RulesError
from rules.rulesets import Group, Ruleset
from rules.sheets import Sheet, rating_limits

MAX_STEPS_TRIED = 1500
MAX_YEARS_OFF = 10
# A year of study buys about a rank, so a year must weigh more or no stated age would be kept.
_WEIGHT_OF_A_RANK = 2
_WEIGHT_OF_A_YEAR = 3


@dataclass(frozen=True)
class Concept:
    """The least rank wanted in each skill or power, by key, and the age if it matters."""

    skills: Mapping[str, int] = field(default_factory=dict)
    age: int | None = None


@dataclass(frozen=True)
class Aim:
    """A finished life, and a sentence for each way in which it misses the concept."""

    life: Life
    shortfalls: tuple[str, ...]


def aim_for(
    ruleset: Ruleset, concept: Concept, *, seed: int | str, offers: Offers = NO_OFFERS, start: Life
) -> Aim:
    """Finish `start` as near to the concept as a bounded search gets.

    Every step is an ordinary one with this seed, so it meets only dice that undoing would show.
    """
    _check_start(ruleset, start)
    _check_concept(ruleset, concept, start.sheet)
    search = _Search(ruleset, concept, seed, offers)
    life = search.best_life(start)
    if concept.age is not None:
        nearest = min(max(concept.age, min(search.ages_reached)), max(search.ages_reached))
        if _years_off(concept, nearest) > MAX_YEARS_OFF:
            raise RulesError(
                f"No life made this way comes near age {concept.age}. The nearest is {nearest}."
            )
    return Aim(life, _shortfalls(ruleset, concept, life.sheet))


class _Search:
    """A path is a life as it stood before each decision, and then finished."""

    def __init__(self, ruleset: Ruleset, concept: Concept, seed: int | str, offers: Offers) -> None:
        self.ages_reached: set[int] = set()
        self._ruleset = ruleset
        self._concept = concept
        self._seed = seed
        self._offers = offers
        self._whim = SeededDice(seed, "aim")
        self._planner = Planner(ruleset, concept.skills, concept.age, offers, self._whim)
        self._steps_left = MAX_STEPS_TRIED

    def best_life(self, start: Life) -> Life:
        best: list[Life] = []
        dead_end = None
        while self._steps_left > 0 and not (best and self._fits(best[-1])):
            # The lower of two rolls, because early choices decide the most.
            kept = min(self._whim.roll(len(best) - 1) for _ in range(2)) if best else 0
            try:
                path = self._finished(best[:kept] or [start], stray=bool(best or dead_end))
            except RulesError as error:
                dead_end = error
                continue
            self.ages_reached.add(path[-1].sheet.age)
            if not best or self._miss(path[-1]) <= self._miss(best[-1]):
                best = path
        if not best:
            raise RulesError(f"This life could not be finished. {dead_end}")
        return best[-1]

    def _finished(self, path: list[Life], stray: bool) -> list[Life]:
        life = path[-1]
        while not life.finished:
            self._steps_left -= 1
            answer = self._planner.answer(life, stray=stray)
            step = take(self._ruleset, life, answer, seed=self._seed, offers=self._offers)
            if isinstance(step.choice, dict):  # A long spread is the work of several steps.
                self._steps_left -= len(step.choice) // 4
            life = after_step(self._ruleset, life, step)
            path.append(life)
            stray = False
        return path

    def _fits(self, life: Life) -> bool:
        return not _shortfalls(self._ruleset, self._concept, life.sheet)

    def _miss(self, life: Life) -> tuple[bool, int, int]:
        """Lower is nearer. With no age stated, years that bring it no nearer count against it."""
        sheet, concept = life.sheet, self._concept
        ranks = sum(missing_ranks(self._ruleset, concept.skills, sheet).values())
        distance = _WEIGHT_OF_A_RANK * ranks + _WEIGHT_OF_A_YEAR * _years_off(concept, sheet.age)
        return sheet.dead, distance, sheet.age if concept.age is None else 0


def _years_off(concept: Concept, age: int) -> int:
    return 0 if concept.age is None else abs(age - concept.age)


def _shortfalls(ruleset: Ruleset, concept: Concept, sheet: Sheet) -> tuple[str, ...]:
    sentences = []
    for key, missing in missing_ranks(ruleset, concept.skills, sheet).items():
        name, wanted = ruleset.skill_or_power(key).name, concept.skills[key]
        sentences.append(f"{name} reached {wanted - missing} of {wanted}.")
    if _years_off(concept, sheet.age):
        sentences.append(f"Age came to {sheet.age}, not {concept.age}.")
    if sheet.dead:
        sentences.append("The character died on the way.")
    return tuple(sentences)


def _check_start(ruleset: Ruleset, start: Life) -> None:
    method = method_rule(ruleset, start.method)
    if method.kind not in ("guided", "determined"):
        raise RulesError(f"“{method.name}” has no choices to aim with. Use another method.")
    if start.finished:
        raise RulesError("This life is finished. Undo some steps to aim it.")


def _check_concept(ruleset: Ruleset, concept: Concept, sheet: Sheet) -> None:
    for key, rank in concept.skills.items():
        name = ruleset.skill_or_power(key).name
        group: Group = "powers" if key in ruleset.powers else "skills"
        _, cap = rating_limits(ruleset, sheet, group, key)
        if type(rank) is not int or not 0 <= rank <= (cap or rank):
            raise RulesError(f"A new character can have {name} at 0 to {cap}, not {rank}.")
    if concept.age is None:
        return
    if type(concept.age) is not int or concept.age < 1:
        raise RulesError("An age must be a whole number of years, 1 or more.")
    if concept.age < sheet.age:
        raise RulesError(f"This life is past {concept.age}: it has reached {sheet.age}.")
