import pytest

from rules import RulesError, lands
from rules.rulesets import from_yaml


def with_lands(changes):
    return from_yaml(f"extends: freeform\nlands: {changes}", "house")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ("{goods: {wine: {when: {terrain: [hils]}}}}", "Did you mean “hills”"),
        ("{facts: {size: {rows: {small: {when: {arms: [none]}}}}}}", "“arms” is not among"),
        ("{facts: {size: {rows: {small: {days: null}}}}}", "`people` and `days` in all its rows"),
        ("{facts: {faiths: {label: F, rows: {a: {name: A}}}}}", "has a meaning already"),
        ("{oddities: {crowded: {when: {population: [many]}}}}", "takes `min` or `max`"),
        ("{oddities: {crowded: {question: '{mood}?'}}}", "“mood” is not among the facts"),
        ("{ties: [{relation: envies}]}", "not among the kinds of relation"),
        ("{words: {head: ['{place}']}}", "“place” is not among the lists above it"),
        ("{words: {ruler_secret: null}}", "a list called “ruler_secret”"),
    ],
)
def test_a_mistake_is_named(changes, message):
    with pytest.raises(RulesError, match=message):
        with_lands(changes)


def test_words_that_multiply_are_stopped():
    many = "{head: [x], tail: ['%s'], place: ['%s']}" % ("{head}" * 20, "{tail}" * 20)  # noqa: UP031

    with pytest.raises(RulesError, match="100 words at most"):
        lands.roll_region(with_lands(f"{{words: {many}}}"), 1)
