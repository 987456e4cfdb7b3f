import pytest

from rules.creation import ROLL_FOR_ME, Offer, Offers, describe_step
from rules.errors import RulesError
from rules.sheets import Record

OWN_DESIGN = {"physics": 3, "repair": 2, "operate": 2, "observe": 1, "analyze": 1, "research": 1}


def test_a_campaigns_world_opens_the_skills_of_its_tags(newborn):
    newborn.offers = Offers(homeworlds=(Offer("w-1", "Chariot {x}", "Hot {y}", ("toxic", "odd")),))
    newborn.answer("Ines")
    (option,) = newborn.prompt.options
    assert (option.description, option.opens) == ("Hot {y}", ("Chemistry", "First Aid"))

    assert newborn.answer("w-1").text == "Was born on Chariot {x}."
    newborn.answer("rolled", "heir")
    assert newborn.life.homeworld_ref == "w-1"
    assert "chemistry" in {item.key for item in newborn.prompt.items}


def test_a_stock_world_has_no_ref(adult):
    assert adult.life.homeworld_ref is None
    assert adult.sheet.origins[0] == Record(name="Halcyon", detail="Homeworld")


def test_rolled_attributes_show_their_dice(newborn):
    newborn.answer("Ines", "pale")
    assert "Strength 3d4" in newborn.option("rolled").grants
    step = newborn.answer("rolled")
    assert [len(throw.faces) for throw in step.dice] == [3] * 8
    assert [sum(throw.faces) for throw in step.dice] == list(newborn.sheet.attributes.values())


def test_a_point_above_nine_costs_double(newborn):
    newborn.answer("Ines", "pale", "bought")
    prompt = newborn.prompt
    assert prompt.budget == 60
    assert prompt.items[0].costs == {
        3: 3,
        4: 4,
        5: 5,
        6: 6,
        7: 7,
        8: 8,
        9: 9,
        10: 11,
        11: 13,
        12: 15,
    }


def test_background_gives_eight_ranks_by_eighteen(adult):
    assert (adult.sheet.age, sum(adult.sheet.skills.values())) == (18, 8)


def test_a_bachelor_is_a_package_then_three_electives_over_four_years(adult):
    adult.answer("college", "engineering")
    assert [o.key for o in adult.prompt.options] == [
        "mechanical",
        "electrical",
        "civic",
        "own_design",
    ]
    step = adult.answer("mechanical")
    assert describe_step(adult.ruleset, step)[:2] == ("Mechanics +3", "Mathematics +2")
    assert adult.sheet.age == 18

    adult.answer({"mechanics": 2, "history": 1})
    assert (adult.sheet.age, adult.sheet.skills["mechanics"]) == (22, 5)
    assert sum(adult.sheet.skills.values()) == 8 + 10 + 3
    assert adult.sheet.degrees == (
        Record(name="Bachelor of Mechanical Engineering", detail="Engineering University"),
    )


def test_a_player_designs_a_program(adult):
    adult.answer("college", "engineering", "own_design", "Reactor Design", OWN_DESIGN)
    assert OWN_DESIGN.items() <= adult.sheet.skills.items()
    adult.answer(ROLL_FOR_ME)
    assert adult.sheet.degrees[0].name == "Bachelor of Reactor Design"


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"repair": 3, "operate": 1}, r"needs 1 at \+3, 2 at \+2, 3 at \+1. You chose 2 at \+3"),
        ({"research": 0, "pilot": 1}, "“pilot” is not on offer"),
        ({"physics": 4}, "Physics can take 0 to 3, not 4"),
        ({"physics": 3.0}, "Physics can take 0 to 3"),
    ],
)
def test_a_design_must_have_the_shape_of_a_degree(adult, change, complaint):
    adult.answer("college", "engineering", "own_design", "Reactor Design")
    with pytest.raises(RulesError, match=complaint):
        adult.answer(OWN_DESIGN | change)


@pytest.mark.parametrize(
    ("degree", "years", "ranks", "electives"), [("master", 2, 2, 2), ("phd", 3, 3, 3)]
)
def test_an_advanced_degree_follows_a_bachelor(adult, degree, years, ranks, electives):
    with pytest.raises(RulesError, match="not one of the options"):
        adult.answer(degree)
    adult.answer("college", "engineering", "civic", {"history": 3}, degree)
    adult.answer({"physics": ranks, "repair": ranks}, {"write": electives})
    assert adult.sheet.age == 22 + years
    assert sum(adult.sheet.skills.values()) == 21 + 2 * ranks + electives


def test_a_closed_option_says_why(adult):
    adult.answer("work")
    assert adult.option("scientist").closed == "Laboratories ask for a degree."
    with pytest.raises(RulesError, match=r"Scientist is closed\. Laboratories ask for a degree"):
        adult.answer("scientist")


def test_a_profession_shows_the_odds_of_the_roll_that_follows(adult):
    adult.answer("work")
    assert adult.option("trader").odds.probability == pytest.approx(21 / 36)
    odds = adult.option("spy").odds
    assert (odds.label, odds.probability) == ("Promotion", pytest.approx(21 / 36))
    assert adult.option("spacer").odds.probability == pytest.approx(26 / 36)
    promotion = adult.answer("spacer").dice[0]
    assert (promotion.expression, promotion.target) == ("2d6 + 1", 7)


def test_an_old_profession_resumes_where_it_was_left(adult):
    for answers in (("work", "spacer"), ("change", "trader"), ("change", "spacer")):
        adult.answer(*answers)
        adult.roll_until("crossroads")
    careers = {career.name: career.detail.split(", ")[1] for career in adult.sheet.careers}
    assert careers == {"Spacer": "4 years", "Trader": "2 years"}


def test_the_longest_life_ages_every_third_year_from_34(adult):
    def years_felt():
        return sum(throw.label == "Ageing" for step in adult.steps for throw in step.dice)

    adult.answer("work", "spacer")
    adult.roll_until("crossroads")
    while not adult.option("stay").closed:
        adult.answer("stay")
        adult.roll_until("crossroads")
        assert years_felt() == len(range(34, adult.sheet.age + 1, 3))
    assert adult.sheet.age == 70
    assert max(adult.sheet.skills.values()) == 8
    adult.answer(ROLL_FOR_ME)
    assert adult.life.finished


def test_a_life_can_stop_at_eighteen(adult):
    adult.answer("stop")
    assert adult.prompt is None
    with pytest.raises(RulesError, match="finished"):
        adult.answer("work")


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [("  ", "Type a name"), ({}, "Type a name"), ("x" * 81, "at most 80"), ("a\0", "null")],
)
def test_a_bad_name_is_refused(newborn, answer, complaint):
    with pytest.raises(RulesError, match=complaint):
        newborn.answer(answer)


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ({"drive": 3}, "5 of 8 ranks still to spend"),
        ({"drive": 3, "observe": 3, "athletics": 3}, "1 over the budget of 8 ranks"),
        ({"drive": -1}, "Drive can take 0 to 3"),
        ("drive", "Say where the 8 ranks go"),
    ],
)
def test_a_budget_must_be_spent_exactly(newborn, answer, complaint):
    newborn.roll_until("background")
    with pytest.raises(RulesError, match=complaint):
        newborn.answer(answer)
