"""Refuses a lifepath that could never finish a step, or whose texts would grow out of hand."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from math import floor

from rules.dice import formula
from rules.errors import RulesError
from rules.rulesets._limits import MAX_FILLED_TEXT_LENGTH, MAX_NAME_LENGTH, MAX_WORD_DEPTH
from rules.rulesets.lifepath import PLACEHOLDER, GrantRule, Lifepath, RepeatRule, SpendRule


def check_no_circles(lifepath: Lifepath) -> None:
    """Only circles with no test on the way show here. Creation stops the others as it runs."""
    leads_to = {}
    for key, rule in lifepath.steps.items():
        if isinstance(rule, GrantRule):
            leads_to[key] = rule.then[:1]
        elif isinstance(rule, RepeatRule) and rule.until is None:
            leads_to[key] = rule.steps[:1]
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        problem = f"these go round in a circle: {', then '.join(circle)}."
        raise RulesError(f"lifepath.steps.{circle[0]}: {problem}") from None


def check_costs_rise(place: str, rule: SpendRule) -> None:
    """Each purchase then uses up some of the budget, so spending comes to an end."""
    amounts = range(rule.minimum, rule.maximum + 1)
    try:
        costs = [floor(formula(rule.cost).number({"amount": amount})) for amount in amounts]
    except RulesError as error:
        raise RulesError(f"{place}: {error}") from None
    if any(lower >= higher for lower, higher in pairwise([-1, *costs])):
        raise RulesError(f"{place}: it must start at 0 or more, and rise with each amount.")


def word_lengths(lifepath: Lifepath) -> dict[str, int]:
    """The longest that each list of words can come out. A list draws only on those above it."""
    lengths: dict[str, int] = {}
    depths: dict[str, int] = {}
    for key in lifepath.words:
        templates = lifepath.every_word(key)
        place = f"lifepath.words.{key}"
        lengths[key] = max(filled_length(place, template, lengths) for template in templates)
        drawn = (name for template in templates for name in PLACEHOLDER.findall(template))
        depths[key] = 1 + max((depths.get(name, 0) for name in drawn), default=0)
        if depths[key] > MAX_WORD_DEPTH:
            raise RulesError(f"{place}: words can nest at most {MAX_WORD_DEPTH} deep.")
    return lengths


def filled_length(place: str, template: str, words: Mapping[str, int]) -> int:
    names = PLACEHOLDER.findall(template)
    length = len(template) + sum(words.get(name, MAX_NAME_LENGTH) for name in names)
    if length > MAX_FILLED_TEXT_LENGTH:
        limit = f"{MAX_FILLED_TEXT_LENGTH:,} characters"
        raise RulesError(f"{place}: with its placeholders filled, this could pass {limit}.")
    return length
