import random

import pytest

from rules.rulesets import shipped_ruleset
from rules.sectors import describe_codes, find_all_oddities, system_from_codes
from rules.worlds import description

TABLES = shipped_ruleset("starfarer").worlds


def system_of(uwp, seed="1", tables=TABLES, **codes):
    return system_from_codes(tables, "Moth", {"uwp": uwp, **codes}, seed)


def facts_of(uwp, **how):
    return system_of(uwp, **how).worlds[0].facts


@pytest.mark.parametrize("seed", "12345")
def test_the_facts_agree_with_the_codes(seed):
    system = system_of("A788899-C", seed, pbg="713", remarks="Ag", stars="K0 V")
    facts = system.worlds[0].facts

    assert (
        facts.items()
        >= {
            "port": "shipyard",
            "radius_km": 5600,
            "atmosphere": "breathable",
            "water_percent": 80,
            "population": 700_000_000,
            "government": "bureaucracy",
            "law": "strict",
            "tech_level": 9,
            "trade": "food",
            "star": "K",
            "star_temperature_k": 5150,
        }.items()
    )
    assert facts["gravity"] == pytest.approx(7 / 8, rel=0.05)
    assert 1.5 < facts["pressure_bar"] < 2.5
    assert [body.kind for body in system.bodies] == ["belt", "gas_giant", "gas_giant", "ice_giant"]


@pytest.mark.parametrize(
    ("zeros", "pbg", "people"), [(0, "000", 0), (0, "400", 4), (3, "000", 1000), ("A", "300", 3e10)]
)
def test_the_population_is_its_multiplier_and_its_zeros(zeros, pbg, people):
    assert facts_of(f"C555{zeros}00-5", pbg=pbg)["population"] == people


def test_a_star_off_the_main_sequence_is_not_given_a_false_name():
    giant, hole = (system_of("C555555-5", stars=stars).star for stars in ("M0 III", "BH G2 V"))

    assert giant == {"star_temperature_k": 3690, "luminosity": 60}
    assert hole == {}


def test_any_codes_give_facts_that_keep_their_limits_and_ties():
    dice = random.Random(1)
    for seed in range(150):
        digits = "".join(dice.choices("0123456789ABCDEFLSXZ?", k=7))
        codes = {
            "uwp": f"{dice.choice('ABCDEFGHXY?')}{digits[:6]}-{digits[6]}",
            "pbg": "".join(dice.choices("0159X?", k=3)),
            "remarks": " ".join(dice.sample(["Ag", "Ga", "Ic", "Na", "In", "Hi", "Ba"], 2)),
            "stars": dice.choice(["", "O5 Ia", "M9 V", "A9 V", "G9V", "F9 IV", "D", "NS", "junk"]),
        }
        facts = system_from_codes(TABLES, "Moth", codes, str(seed)).worlds[0].facts

        assert all(TABLES.fact(k).law or TABLES.fact(k).checked(v) == v for k, v in facts.items())
        assert all(tie.is_kept_by(facts) for tie in TABLES.ties if tie.keys <= facts.keys()), codes
        assert description(TABLES, facts)
        assert len(describe_codes(codes)) > 8


def test_house_rules_that_lack_a_choice_roll_that_fact():
    port = TABLES.fact("port")
    rows = tuple(row for row in port.rows if row.value == "field")
    plain = port.model_copy(update={"choices": {"field": "a field"}, "rows": rows})
    facts = tuple(plain if fact is port else fact for fact in TABLES.facts)

    assert (
        facts_of("A555555-5", tables=TABLES.model_copy(update={"facts": facts}))["port"] == "field"
    )


@pytest.mark.parametrize(
    ("uwp", "codes", "keys"),
    [
        ("X555000-0", {"pbg": "000", "remarks": "Ba"}, []),
        ("A555000-F", {"pbg": "000"}, ["deserted"]),
        ("C555100-5", {"remarks": "Hi Cp Ba"}, ["lost_billions", "uncounted", "hollow_capital"]),
        ("C555100-5", {"remarks": "{Hi Cp}"}, []),
        ("C065555-5", {}, ["living_rubble"]),
    ],
)
def test_codes_that_clash_are_oddities(uwp, codes, keys):
    world = system_of(uwp, **codes).worlds[0]
    found = [oddity.key for oddity in find_all_oddities(TABLES, world.facts, world.codes)]

    assert [key.removeprefix("codes.") for key in found if key.startswith("codes.")] == keys
