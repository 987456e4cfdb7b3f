import json
from collections import defaultdict

import pytest

import rules
from rules.resolution import System, opposed, opposed_chances, shipped_system, shipped_system_ids
from rules.yaml_files import validated


def system(when="1", quality=10, **parts):
    outcomes = [{"key": "hit", "when": when, "success": True, "quality": quality}, {"key": "miss"}]
    return validated(System, {"id": "x", "name": "X", "outcomes": outcomes} | parts, "x.yaml")


def every_check(system, inputs, faces=(), chance=1.0):
    """Type in every possible run of faces."""
    try:
        yield rules.resolve(system, inputs, dice=faces), chance
    except rules.DiceNeeded as needed:
        for face in needed.faces:
            yield from every_check(system, inputs, (*faces, face), chance / needed.sides)


@pytest.mark.parametrize("id", shipped_system_ids())
def test_a_shipped_system_survives_being_stored(id):
    shipped = shipped_system(id)

    stored = json.dumps(shipped.model_dump(mode="json"))

    assert shipped.id == id
    assert System.model_validate_json(stored) == shipped


@pytest.mark.parametrize("id", shipped_system_ids())
def test_a_shipped_system_is_exact_at_the_highest_rank(id):
    chances = rules.chances(
        id, {"rank": 20, "attribute": 9, "bonus": 1, "modifier": -2, "effort": 1}
    )

    assert chances.exact
    assert sum(chances.outcomes.values()) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    "parts",
    [
        {"rolls": {"a": "3d4"}, "when": "highest(a) == 4", "quality": "a + count(a, 4)"},
        {"rolls": {"a": "3d4kh2 + 1"}, "when": "lowest(a) > 1", "quality": "a / 2"},
        {"rolls": {"a": "2d3xo", "b": "d3"}, "when": "count(a, b) >= 1", "quality": "b"},
        {"rolls": {"b": "(a - 1)d4", "a": "d3"}, "when": "highest(b) > 2", "quality": "a * b"},
        {"rolls": {"a": "d4", "b": "d4"}, "when": "a > 3 or b > a", "quality": "a + b"},
        {"rolls": {"a": "d6"}, "when": "a - a == 0", "quality": "a - 3"},
    ],
)
def test_chances_equal_brute_force(parts):
    outcomes, mean_quality = defaultdict(float), 0
    for check, chance in every_check(system(**parts), {}):
        outcomes[check.outcome] += chance
        mean_quality += check.quality * chance

    chances = rules.chances(system(**parts))

    assert chances.exact
    assert chances.outcomes == pytest.approx(dict(outcomes))
    assert chances.mean_quality == pytest.approx(mean_quality)


def test_chances_out_of_reach_are_an_estimate():
    chances = rules.chances(system("highest(a) > 3", rolls={"a": "d4 + d6"}))

    assert not chances.exact
    assert chances.success == pytest.approx(5 / 8, abs=0.1)


def test_a_roll_is_asked_for_only_when_it_is_needed():
    assert list(rules.resolve("starperc", dice=[99]).rolls) == ["roll"]
    with pytest.raises(rules.DiceNeeded, match="1d100"):
        rules.resolve("starperc", dice=[1])


def test_a_roll_marked_always_comes_first_even_if_unused():
    rolls = {"a": "d6", "omen": {"dice": "d20", "always": True}}

    check = rules.resolve(system("a > 3", rolls=rolls), dice=[20, 4])

    assert {name: roll.total for name, roll in check.rolls.items()} == {"omen": 20, "a": 4}


def test_a_check_is_stored_with_its_working():
    check = rules.resolve("starnova", {"rank": 1, "bonus": 1}, dice=[6, 2, 3])

    stored = json.loads(json.dumps(check.to_json()))

    assert (stored["label"], stored["success"], stored["quality"]) == ("Success", True, 12)
    assert stored["inputs"] == {"rank": 1, "attribute": 7, "bonus": 1, "modifier": 0, "effort": 0}
    assert stored["values"] == {"size": 2, "total": 12}
    assert stored["rolls"]["pool"]["reading"] == "roll 2d6 and add a die for each 6"


def test_a_system_knows_which_inputs_matter():
    assert list(shipped_system("starpool").used_inputs) == [
        "rank",
        "attribute",
        "modifier",
        "effort",
    ]


@pytest.mark.parametrize(
    ("id", "inputs", "message"),
    [
        ("starnova", {"rnak": 1}, "Did you mean “rank”"),
        ("starnova", {"rank": 21}, "from 0 to 20"),
        ("starnova", {"rank": "2"}, "whole number"),
        ("../systems/starnova", {}, "There is no system"),
    ],
)
@pytest.mark.parametrize("attempt", [rules.resolve, rules.chances])
def test_bad_inputs_are_refused(attempt, id, inputs, message):
    with pytest.raises(rules.RulesError, match=message):
        attempt(id, inputs)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"when": "rnak > 1"}, "outcomes.0.when: “rnak” is unknown. Did you mean “rank”"),
        ({"when": "rank >"}, "at outcomes.0.when: This ends too soon"),
        ({"when": "d6 > 3"}, "outcomes.0.when: Give these dice a name"),
        ({"when": "highest(rank)"}, "“rank” is not a roll"),
        ({"when": None}, "no later outcome is reached"),
        ({"outcomes": [{"key": "a", "when": "rank"}]}, "every roll has an outcome"),
        ({"outcomes": [{"key": "a", "quality": 5}]}, "A failure has quality 0"),
        ({"formulas": {"a": "b", "b": "a"}}, "circle"),
        ({"formulas": {"rank": 1}}, "more than one"),
        ({"formulas": {"d6": 1}}, "cannot be a name"),
        ({"formulas": {f"f{n}": f"f{n + 1}" for n in range(60)} | {"f60": 1}}, "too long a chain"),
        ({"inputs": {"risk": {"minimum": 1}}}, "at inputs.risk: The default must be"),
        ({"roll": {}}, "at roll: There is no such setting"),
    ],
)
def test_a_broken_system_is_refused_by_place(parts, message):
    with pytest.raises(rules.RulesError, match=message):
        system(**parts)


def test_the_longest_chain_of_formulas_allowed_can_be_worked_out():
    formulas = {f"f{n}": f"f{n + 1}" for n in range(27)} | {"f27": "a"}

    assert rules.chances(system("f0", formulas=formulas, rolls={"a": 1})).success == 1


def test_formulas_cannot_build_a_runaway_number():
    formulas = {"f0": 10} | {f"f{n + 1}": f"f{n} * f{n}" for n in range(20)}

    with pytest.raises(rules.RulesError, match="past the limit"):
        rules.resolve(system("f20", formulas=formulas))


@pytest.mark.parametrize(
    ("ours", "theirs", "result"), [(7, 8, "win"), (7, 2, "lose"), (3, 3, "tie"), (9, 20, "tie")]
)
def test_opposed_checks_go_by_success_then_quality(ours, theirs, result):
    checks = [rules.resolve("star20.1", dice=[face]) for face in (ours, theirs)]

    assert opposed(*checks) == result


def test_opposed_chances_equal_brute_force():
    expected = defaultdict(float)
    for ours, our_chance in every_check("star20.1", {"rank": 3}):
        for theirs, their_chance in every_check("starstory", {"rank": 2}):
            expected[opposed(ours, theirs)] += our_chance * their_chance

    chances = opposed_chances(
        rules.chances("star20.1", {"rank": 3}), rules.chances("starstory", {"rank": 2})
    )

    assert chances._asdict() == pytest.approx(dict(expected))
