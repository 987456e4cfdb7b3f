import json

import pytest
from pydantic import ValidationError

from rules.errors import RulesError
from rules.worlds import WorldTables, find_oddities, roll_world, summary

SIZE = {"key": "size", "label": "Size", "group": "All", "rows": [{"between": [1, 9]}]}
SKY = {
    "key": "sky",
    "label": "Sky",
    "group": "All",
    "choices": {"red": "blood red"},
    "rows": [{"value": "red", "when": {"size": {"min": 1}}}],
}
ODDITY = {"key": "red", "title": "Red", "when": {"sky": ["red"]}, "question": "Why {sky}?"}
SMALLEST = {
    "groups": ["All"],
    "facts": [SIZE, SKY],
    "inhabited": {"size": {"min": 5}},
    "oddities": [ODDITY],
    "names": {"patterns": [{"text": "New {town}"}], "parts": {"town": ["Leeds"]}},
}


def test_a_ruleset_can_have_facts_of_its_own():
    tables = WorldTables.model_validate(SMALLEST)
    world = roll_world(tables, 1)
    assert world.name == "New Leeds"
    assert [oddity.question for oddity in find_oddities(tables, world.facts)] == ["Why blood red?"]


def test_tables_survive_json_that_reorders_keys(tables):
    stored = WorldTables.model_validate_json(
        json.dumps(tables.model_dump(mode="json"), sort_keys=True)
    )
    assert stored == tables
    for seed in range(50):
        world = roll_world(stored, seed)
        assert repr(world) == repr(roll_world(tables, seed))
        assert summary(stored, world.facts) == summary(tables, world.facts)
        assert find_oddities(stored, world.facts) == find_oddities(tables, world.facts)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"facts": [SKY, SIZE]}, "sky rests on size, which is not a fact listed before it"),
        ({"facts": [SIZE, SKY, SIZE]}, "more than one fact is called size"),
        ({"facts": [SIZE | {"group": "Odd"}, SKY]}, "not in `groups`"),
        ({"facts": [SIZE | {"rows": []}, SKY]}, "either `rows` or a `law`"),
        ({"facts": [SIZE | {"rows": [{}]}, SKY]}, "either `value` or `between`"),
        ({"facts": [SIZE | {"rows": [{"between": [9, 1]}]}, SKY]}, "lower number first"),
        ({"facts": [SIZE | {"rows": [{"value": "3"}]}, SKY]}, "without quotes"),
        ({"facts": [SIZE | {"rows": [], "law": "magic"}, SKY]}, "is one of: star_luminosity"),
        ({"facts": [SIZE | {"rows": [], "law": "surface_gravity"}]}, "rests on radius_km"),
        ({"facts": [SIZE, SKY | {"rows": [{"value": "blue"}]}]}, "Sky must be one of: red"),
        ({"tags": {"blue": {"sky": ["blue"]}}}, "blue, which is not a choice of sky"),
        ({"tags": {"big": {"sky": {"min": 1}}}}, "treats sky as a number"),
        ({"oddities": [ODDITY | {"question": "{size}?"}]}, "size, which is not in its `when`"),
        ({"summary": [[{"text": "{moons}"}]]}, "moons, which is no fact"),
        ({"names": {"patterns": [{"text": "{x}"}], "parts": {}}}, "no name part called x"),
    ],
)
def test_a_mistake_in_the_tables_is_named(change, message):
    with pytest.raises(ValidationError, match=message):
        WorldTables.model_validate(SMALLEST | change)


def test_a_law_given_impossible_input_says_so():
    heat = SIZE | {"key": "star_temperature_k", "rows": [{"value": 9}]}
    light = SIZE | {"rows": [], "law": "star_luminosity"}
    tables = WorldTables.model_validate(SMALLEST | {"facts": [heat, light, SKY]})
    with pytest.raises(RulesError, match="no ordinary star is at 9 K"):
        roll_world(tables, 1)
