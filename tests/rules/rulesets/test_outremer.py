from functools import cache

import pytest

from rules.creation import (
    ROLL_FOR_ME,
    next_prompt,
    replay,
    roll_life,
    suggest_name,
    table_odds,
    take,
)
from rules.errors import RulesError
from rules.rulesets import shipped_ruleset, usable_systems
from rules.sheets import check_inputs, health, rule_breaks, stock_sheet

OUTREMER = shipped_ruleset("outremer")
TABLES = OUTREMER.lifepath.tables
ALL = {"christian", "muslim", "jewish", "druze"}
HOLY = {"Might", "Fortitude", "Healing", "Inspiration", "Purify", "Shield", "Locate"}
DJINN_GIFTS = {"flight", "shape_change", "control_fire", "control_winds"}
DJINN_RANKS = ["lesser_djinn_animal", "greater_djinn_animal", "ghul", "djinn", "marid", "ifrit"]
OPTIONS = [
    (
        "path",
        "kabbalist",
        {"jewish", "christian"},
        {"Wards", "Seals", "Hebrew Astrology", "Golems"},
    ),
    ("path", "sorcerer", ALL, {"Summon Djinn", "Bind Djinn", "Command Djinn"}),
    ("path", "alchemist", ALL, {"Constructs", "Potions and Powders", "Poisons and Drugs"}),
    ("path", "crusader", {"christian"}, HOLY),
    ("path", "jihadist", {"muslim"}, HOLY),
    ("path", "relic_hunter", {"christian"}, {"Find Relics", "Use Relics"}),
    ("path", "oracle", ALL, {"Astrology", "Sight", "Luck"}),
    ("path", "esotericist", ALL, {"Correspondences", "Hidden Meanings", "Dream Walking"}),
    ("path", "magus", ALL, {"Starlight", "Illusion", "Talismans"}),
    ("path", "minstrel", ALL, {"Enthral", "Stir Hearts", "Lullaby"}),
    ("quasi_path", "snake_charmer", {"muslim"}, {"Charm Snakes"}),
    ("quasi_path", "puppeteer", ALL, {"Puppetry"}),
    ("quasi_path", "fortune_teller", ALL, {"Foretell"}),
    ("quasi_path", "healer", ALL, {"Laying On of Hands"}),
    ("quasi_path", "mystic", ALL, {"Spirit Speech"}),
    ("origin", "half_djinn", {"muslim", "jewish", "christian"}, set()),
    ("origin", "half_angel", ALL, {"Radiance"}),
    ("origin", "immortal", ALL, {"Undying"}),
]


def answered(life, answer):
    return replay(OUTREMER, [*life.steps, take(OUTREMER, life, answer, seed=1)])


@cache
def life_at(step, **answers):
    """A life with no gifts but those in `answers`, waiting at `step`."""
    answers = dict.fromkeys(["origin", "quirk", "path", "quasi_path"], "none") | answers
    life = replay(OUTREMER, [])
    while (key := next_prompt(OUTREMER, life).key) != step:
        life = answered(life, answers.get(key, ROLL_FOR_ME))
    return life


def closed(life):
    return {option.key: option.closed for option in next_prompt(OUTREMER, life).options}


@pytest.mark.parametrize(("kind", "key", "faiths", "powers"), OPTIONS)
def test_each_option_is_open_to_its_faiths_and_grants_its_powers(kind, key, faiths, powers):
    for faith in sorted(ALL):
        life = life_at(kind, faith=faith)
        if faith in faiths:
            held = answered(life, key).sheet.powers
            assert {OUTREMER.powers[power].name for power in held} == powers
        else:
            with pytest.raises(RulesError, match=closed(life)[key]):
                answered(life, key)


def test_a_closed_option_says_why():
    reasons = closed(life_at("quasi_path", faith="druze"))
    assert reasons["snake_charmer"] == "Snake Charmers are Muslim."


def test_a_half_djinn_follows_no_path():
    reasons = closed(life_at("path", faith="muslim", origin="half_djinn"))
    assert [key for key, reason in reasons.items() if not reason] == ["none"]


def test_a_half_djinn_has_exactly_one_of_four_powers():
    life = life_at("birthright", faith="jewish", origin="half_djinn")
    assert {item.key for item in next_prompt(OUTREMER, life).items} == DJINN_GIFTS
    with pytest.raises(RulesError):
        answered(life, {"flight": 3, "control_fire": 3})
    flier = answered(life, {"flight": 3}).sheet
    assert rule_breaks(OUTREMER, flier) == ()
    greedy = flier.changed(powers={"flight": 3, "control_fire": 1})
    assert "Flight: A Half-Djinn has exactly one power." in rule_breaks(OUTREMER, greedy)


def test_a_path_and_a_quasi_path_do_not_mix():
    sheet = life_at("crossroads", faith="druze", path="magus").sheet
    both = sheet.changed(characteristics=sheet.characteristics | {"quasi_path": ("healer",)})
    assert any("not both" in warning for warning in rule_breaks(OUTREMER, both))


def test_an_oracles_luck_falls_as_magic_rises():
    life = life_at("crossroads", faith="druze", path="oracle")
    attributes = roll_life(OUTREMER, 1, start=life).sheet.attributes
    assert attributes["luck"] == 16 - attributes["magic"]


@pytest.mark.parametrize(
    ("kind", "key", "mostly"),
    [("path", "sorcerer", "muslim"), ("quasi_path", "puppeteer", "christian")],
)
def test_mostly_weights_the_dice_and_forbids_nothing(kind, key, mostly):
    odds = {faith: table_odds(OUTREMER, kind, life_at(kind, faith=faith))[key] for faith in ALL}
    likeliest = odds.pop(mostly)
    assert all(0 < chance < likeliest / 3 for chance in odds.values())


def test_quirks_are_set_off_by_the_gm_and_open_to_all():
    quirks = {key for key, power in OUTREMER.powers.items() if power.triggered}
    assert quirks == set(TABLES["quirk"])
    assert len(quirks) == 12
    for faith in ALL:
        assert (
            len(quirks & answered(life_at("quirk", faith=faith), "quirk").sheet.powers.keys()) == 1
        )


def test_powers_are_ranked_skills_rolled_with_magic():
    assert {power.attribute for power in OUTREMER.powers.values()} == {"magic"}
    sheet = life_at("crossroads", faith="muslim", path="sorcerer").sheet
    inputs = check_inputs(OUTREMER, sheet, skill="bind_djinn")
    assert inputs["rank"] == sheet.powers["bind_djinn"]
    assert inputs["attribute"] == sheet.attributes["magic"]


@pytest.mark.parametrize(("faith", "count"), [("christian", 7), ("muslim", 3)])
def test_each_faith_offers_its_own_denominations(faith, count):
    assert len(closed(life_at("denomination", faith=faith))) == count


@pytest.mark.parametrize(
    ("town", "faith"),
    [("safed", "jewish"), ("toron", "jewish"), ("hattin", "muslim"), ("tiberias", "christian")],
)
def test_a_town_mostly_raises_its_own_faith(town, faith):
    assert table_odds(OUTREMER, "faith", life_at("faith", birthplace=town))[faith] > 0.5


def test_the_dice_raise_protestants_only_in_the_duchy_of_acre():
    def protestants(town):
        life = life_at("denomination", birthplace=town, faith="christian")
        return table_odds(OUTREMER, "denomination", life).get("protestant", 0)

    assert {town for town in TABLES["birthplace"] if protestants(town)} == {"acre", "tyre", "haifa"}


def test_djinn_rise_in_rank_and_can_all_be_summoned_and_bound():
    magic = [OUTREMER.stock[key].attributes["magic"] for key in DJINN_RANKS]
    assert magic == sorted(set(magic))
    for tag in ("summonable", "bindable"):
        tagged = {key for key, stock in OUTREMER.stock.items() if tag in stock.tags}
        assert tagged == {*DJINN_RANKS, "shaitan"}
    assert health(OUTREMER, stock_sheet(OUTREMER, "golem")).maximum == 86


def test_degrees_have_the_given_shapes():
    for key, program in TABLES["program"].items():
        if key != "own":
            school = TABLES["school"][program.when.removeprefix("took.school.")]
            assert sorted(program.skills.values()) == [1, 1, 1, 2, 2, 3]
            assert set(program.skills) <= set(school.opens)
    steps = OUTREMER.lifepath.steps
    patterns = [steps[key].pattern for key in ("design_program", "master", "phd")]
    assert patterns == [(3, 2, 2, 1, 1, 1), (2, 2), (3, 3)]
    assert [steps[key].years for key in ("licence", "mastery", "doctorate")] == [4, 2, 3]
    assert [steps[f"{key}_electives"].budget for key in ("licence", "master", "phd")] == [3, 2, 3]


def test_there_is_enough_for_a_long_campaign():
    assert len(TABLES["school"]) >= 6
    assert len(TABLES["profession"]) >= 15
    assert len({event.story for event in TABLES["event"].values()}) >= 80
    assert len(TABLES["template"]) >= 10
    assert sum("djinn" not in stock.tags for stock in OUTREMER.stock.values()) >= 15
    kinds = {"association", "knightly_order", "caravan_house", "school"}
    assert kinds <= OUTREMER.organization.kinds.keys()


@pytest.mark.parametrize("key", TABLES["template"])
def test_a_template_breaks_no_rule(key):
    start = replay(OUTREMER, [], method="template")
    sheet = replay(OUTREMER, [take(OUTREMER, start, key, seed=1)], method="template").sheet
    assert rule_breaks(OUTREMER, sheet) == ()


def test_play_starts_in_1560_with_starpool_and_any_star_system_can_replace_it():
    assert OUTREMER.calendar.format_date(OUTREMER.calendar.start) == "1 April 1560 AD"
    assert OUTREMER.system == "starpool"
    stars = [key for key in OUTREMER.systems if key.startswith("star")]
    assert len(stars) == 10
    assert set(stars) <= set(usable_systems(OUTREMER))


def test_names_suit_the_faith():
    sheet = life_at("name", faith="druze", sex="female").sheet
    given_names = {suggest_name(OUTREMER, sheet, seed).split()[0] for seed in range(20)}
    assert len(given_names) > 5
    assert given_names <= set(OUTREMER.lifepath.words["druze_woman"])


@pytest.mark.parametrize(("origin", "points_lost"), [("none", 2), ("immortal", 0)])
def test_only_mortals_feel_the_years(origin, points_lost):
    life = life_at("crossroads", faith="druze", origin=origin)
    while life.sheet.age < 38 or next_prompt(OUTREMER, life).key != "crossroads":
        at_crossroads = next_prompt(OUTREMER, life).key == "crossroads"
        work = "stay" if life.sheet.careers else "work"
        life = answered(life, work if at_crossroads else ROLL_FOR_ME)
    assert life.counters.get("took.decline", 0) == points_lost
