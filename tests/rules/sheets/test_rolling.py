import pytest

from rules.dice import TypedDice
from rules.errors import RulesError
from rules.resolution import check_chances
from rules.rulesets import roll_failure, shipped_ruleset, with_system
from rules.sheets import Sheet, check_inputs, pools, renew_points, roll_questions, spend_points

STARFARER = shipped_ruleset("starfarer")
SHEET = Sheet(
    attributes={"strength": 7, "coordination": 9},
    skills={"pilot": 2, "computers": 5},
    edges={"vacuum": 2},
    traits={"bold": 1},
    hero_points=2,
)


def using(system):
    return with_system(STARFARER, STARFARER.systems[system])


def left(ruleset, sheet):
    return {pool.key: pool.left for pool in pools(ruleset, sheet)}


@pytest.mark.parametrize(
    ("face", "band"),
    [(1, "near_miss"), (20, "near_miss"), (21, "plain"), (99, "bad"), (100, "disaster")],
)
def test_quality_of_failure(face, band):
    result = roll_failure(STARFARER, TypedDice([face])).to_json()
    assert (result["band"], result["roll"]["total"]) == (band, face)


def test_effort_markers_come_only_with_a_system_that_uses_them():
    assert left(STARFARER, SHEET) == {"vacuum": 2, "bold": 1, "hero_points": 2}
    assert left(using("starkarma"), SHEET)["effort_markers"] == 6


def test_all_but_hero_points_renew():
    karma = using("starkarma")
    spent = spend_points(karma, SHEET, {"effort_markers": 4, "vacuum": 2, "hero_points": 1})
    assert list(left(karma, spent).values()) == [2, 0, 1, 1]
    assert list(left(karma, renew_points(spent)).values()) == [6, 2, 1, 1]


@pytest.mark.parametrize(
    ("points", "complaint"),
    [
        ({"vacuum": 3}, "Vacuum has 2 left"),
        ({"hero_points": -1}, "cannot spend -1"),
        ({"effort_markers": 1}, "no “effort_markers” points"),
    ],
)
def test_points_that_are_not_there_cannot_be_spent(points, complaint):
    with pytest.raises(RulesError, match=complaint):
        spend_points(STARFARER, SHEET, points)


def test_only_unfed_inputs_are_asked_for():
    asked = {id: list(roll_questions(using(id)).inputs) for id in STARFARER.systems}
    assert {id: names for id, names in asked.items() if names} == {
        "starkarma": ["difficulty"],
        "starbalance": ["difficulty"],
        "starrisk": ["risk"],
        "scaled-d20": ["auto"],
    }


@pytest.mark.parametrize("system", STARFARER.systems)
def test_every_system_rewards_rank_and_feels_difficulty(system):
    ruleset = using(system)
    questions = roll_questions(ruleset)
    assert (questions.attribute, questions.modifier, questions.effort, questions.assist) == (
        True,
    ) * 4

    def chance(rank, difficulty):
        sheet = SHEET.changed(skills={"pilot": rank})
        extras = {"risk": 3} if "risk" in questions.inputs else {}
        inputs = check_inputs(ruleset, sheet, skill="pilot", difficulty=difficulty, extras=extras)
        return round(check_chances(ruleset.system_in_use, inputs).success, 9)

    by_rank = [chance(rank, "standard") for rank in range(5)]
    by_ease = [chance(2, key) for key in reversed(questions.difficulties)]
    for rising in (by_rank, by_ease):
        assert rising == sorted(rising)
        assert rising[-1] - rising[0] > 0.15


def test_a_difficulty_an_assist_and_the_situation_add_up():
    choices = {"modifier": 1, "difficulty": "daunting", "assist": "computers"}
    assert check_inputs(STARFARER, SHEET, skill="pilot", **choices)["modifier"] == 1 - 5 + 2


def test_a_named_difficulty_sets_an_input_in_place_of_its_modifier():
    choices = {"difficulty": "hard", "extras": {"difficulty": 3}}
    inputs = check_inputs(using("starkarma"), SHEET, skill="pilot", **choices)
    assert (inputs["difficulty"], inputs["modifier"]) == (5, 0)


def test_a_feed_is_held_within_its_inputs_range():
    assert check_inputs(STARFARER, SHEET.changed(skills={"pilot": 25}), skill="pilot")["rank"] == 20


@pytest.mark.parametrize(
    ("choices", "complaint"),
    [
        ({"extras": {"rank": 20}}, "does not ask for “rank”"),
        ({"extras": {"risk": 6}}, "from 0 to 5"),
        ({"difficulty": "silly"}, "no “silly” among its difficulties"),
        ({"assist": "pilot"}, "cannot assist itself"),
        ({"assist": "knit"}, "no “knit” among its skills"),
    ],
)
def test_a_bad_choice_is_refused(choices, complaint):
    with pytest.raises(RulesError, match=complaint):
        check_inputs(using("starrisk"), SHEET, skill="pilot", **choices)
