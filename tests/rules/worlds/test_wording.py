from itertools import groupby

import pytest

from rules.worlds import describe_facts, description, summary

CHARIOT = {
    "temperature_c": 36,
    "water_percent": 50,
    "atmosphere": "poisonous",
    "population": 1_200_000_000,
    "tech_level": 5,
}


@pytest.mark.parametrize(
    ("key", "value", "text"),
    [
        ("gravity", 1.42, "1.42 g (heavy)"),
        ("radius_km", 6400, "6,400 km (Earth-sized)"),
        ("temperature_c", -20, "−20 °C (frozen)"),
        ("population", 0, "0 (uninhabited)"),
        ("population", 52_000, "52,000"),
        ("population", 340_000_000, "340 million"),
        ("tech_level", 5, "5 (steam age)"),
        ("luminosity", 0.00302, "0.00302 × the Sun's"),
        ("habitability", "single-feature", "Habitable in one place only"),
        ("government", "dropped from the ruleset", "Dropped from the ruleset"),
    ],
)
def test_a_fact_reads_plainly(tables, key, value, text):
    (row,) = describe_facts(tables, {key: value})
    assert (row.key, row.text) == (key, text)


def test_rows_come_in_groups(tables, survey):
    rows = describe_facts(tables, survey[0])
    assert {row.key for row in rows} == survey[0].keys()
    assert tuple(group for group, _ in groupby(row.group for row in rows)) == tables.groups


def test_the_summary_is_one_line(tables):
    assert summary(tables, CHARIOT) == "Hot world, poisonous air, 1.2 billion people, steam age"


def test_the_description_is_whole_sentences(tables):
    assert description(tables, CHARIOT) == (
        "Wide seas part its continents. A few lungfuls of the air will kill."
        " It is home to 1.2 billion people."
    )


@pytest.mark.parametrize(
    ("secret", "telltale"),
    [
        ("temperature_c", "hot"),
        ("atmosphere", "air"),
        ("population", "people"),
        ("tech_level", "steam"),
        ("water_percent", "seas"),
    ],
)
def test_no_words_rest_on_a_secret_fact(tables, secret, telltale):
    def words(facts):
        rows = (row.text for row in describe_facts(tables, facts))
        return " ".join([summary(tables, facts), description(tables, facts), *rows]).lower()

    assert telltale in words(CHARIOT)
    assert telltale not in words({key: CHARIOT[key] for key in CHARIOT if key != secret})


def test_a_wholly_secret_world_still_has_a_summary(tables):
    assert summary(tables, {}) == "A world"
    assert description(tables, {}) == ""
    assert describe_facts(tables, {}) == ()
