from fractions import Fraction

from rules.creation import Offer, Offers, Step, next_prompt, replay, table_odds, take
from rules.rulesets import shipped_ruleset

OUTREMER, GRIT = shipped_ruleset("outremer"), shipped_ruleset("grit")


def born_in(ruleset, town):
    """Through JSON, as a stored life comes back."""
    offers = Offers(birthplaces=(town,))
    unborn = replay(ruleset, ())
    assert [option.label for option in next_prompt(ruleset, unborn, offers).options] == [town.name]
    step = take(ruleset, unborn, town.ref, seed=1, offers=offers)
    return replay(ruleset, [Step.from_json(step.to_json())])


def test_a_towns_shares_weigh_a_random_faith():
    shares = {"christians": 10, "muslims": 0, "jews": 0, "druze": 30}
    life = born_in(
        OUTREMER, Offer("t1", "Ain {faith}", tags=("town",), like="haifa", values=shares)
    )

    odds = table_odds(OUTREMER, "faith", life)

    assert (odds["druze"], odds["muslim"]) == (Fraction(3, 4), 0)
    assert life.steps[0].text == "Was born in Ain {faith}."
    assert life.sheet.edges == {"sea": 1}
    assert life.chosen["birthplace"].tags == ("town",)


def test_a_town_of_the_rulesets_own_keeps_its_story_and_tags():
    life = born_in(OUTREMER, Offer("t1", "Acre", tags=("town",), like="acre"))

    assert "gun barrels" in life.steps[0].text
    assert "english" in life.chosen["birthplace"].tags
    assert table_odds(OUTREMER, "faith", life)["christian"] == Fraction(68, 100)


def test_a_town_counts_as_the_homeland_that_it_is_like():
    life = born_in(GRIT, Offer("t1", "Eelhythe", like="coast"))

    assert life.counters["took.homeland.coast"] == 1
    assert life.sheet.skills["marchspeech"] == 6
    assert life.sheet.records("origins")[0].name == "Eelhythe"
