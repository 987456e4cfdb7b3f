import re
from xml.etree import ElementTree

import pytest

from rules.rulesets import shipped_ruleset
from rules.worlds import roll_world
from worlds.globes import draw_globe

TABLES = shipped_ruleset("starfarer").worlds
EARTH = {
    "water_percent": 70,
    "temperature_c": 15,
    "pressure_bar": 1,
    "atmosphere": "breathable",
    "life": "abundant",
    "habitability": "garden",
    "feature": "crater",
    "population": 8 * 10**9,
    "tech_level": 7,
}


def draw(facts, seed=1):
    return draw_globe(TABLES, facts, seed)


def layers(facts):
    elements = ElementTree.fromstring(draw(facts)).iter()
    return {element.get("id"): element for element in elements if element.get("id")}


def without(facts, secret):
    return {key: value for key, value in facts.items() if key != secret}


def share_of_disc(path):
    """The area inside a path's loops, by the shoelace formula over the ends of its curves."""
    area = 0
    for loop in path.get("d").split("z")[:-1]:
        x, y, _, _, *steps = map(int, re.findall(r"-?\d+", loop))
        for step_x, step_y in zip(steps[::2], steps[1::2], strict=True):
            start, end = complex(x, y), complex(x + step_x, y + step_y)
            start, end = (point * min(1, 240 / (abs(point) or 1)) for point in (start, end))
            area += (start.conjugate() * end).imag / 2
            x, y = x + step_x, y + step_y
    return abs(area) / (3.1416 * 240**2)


@pytest.mark.parametrize("seed", range(12))
def test_a_globe_is_a_small_inert_picture(seed):
    svg = draw(roll_world(TABLES, seed).facts, seed)
    root = ElementTree.fromstring(svg)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    assert len(svg) < 14_000
    assert not re.search(r"script|style|\son\w+=", svg)
    assert not "".join(root.itertext())
    assert all(target.startswith("#") for target in re.findall(r'(?:href="|url\()(.)', svg))


def test_the_seed_shapes_the_picture():
    assert draw(EARTH, 1) == draw(EARTH, "1")
    assert draw(EARTH, 1) != draw(EARTH, 2)


def test_no_given_text_reaches_the_picture():
    facts = EARTH | {"habitability": "single-feature", "feature": "MARKED", "atmosphere": "MARKED"}
    assert "MARKED" not in draw(facts, "MARKED")


@pytest.mark.parametrize("water", [10, 40, 70, 90])
def test_the_seas_are_as_wide_as_the_facts_say(water):
    land = layers(EARTH | {"water_percent": water})["land"]
    assert share_of_disc(land) == pytest.approx(1 - water / 100, abs=0.07)


@pytest.mark.parametrize(
    ("layer", "shown", "not_shown"),
    [
        ("land", {"water_percent": 0}, {"water_percent": 100}),
        ("ice", {"temperature_c": -20}, {"temperature_c": 40}),
        ("lava", {"temperature_c": 300, "water_percent": 0}, {"water_percent": 0}),
        ("plants", {}, {"life": "none"}),
        ("clouds", {}, {"pressure_bar": 0}),
        ("glow", {}, {"atmosphere": "none"}),
        ("bowl", {"atmosphere": "none"}, {}),
        ("towns", {}, {"population": 0}),
    ],
)
def test_the_facts_decide_what_is_drawn(layer, shown, not_shown):
    assert layer in layers(EARTH | shown)
    assert layer not in layers(EARTH | not_shown)


@pytest.mark.parametrize(
    ("secret", "layer"),
    [
        ("water_percent", "land"),
        ("temperature_c", "ice"),
        ("life", "plants"),
        ("pressure_bar", "clouds"),
        ("atmosphere", "glow"),
        ("population", "towns"),
    ],
)
def test_a_secret_fact_is_not_drawn(secret, layer):
    assert layer in layers(EARTH)
    assert layer not in layers(without(EARTH, secret))


def test_revealing_a_fact_does_not_move_the_coasts():
    coasts = layers(EARTH)["land"].get("d")
    for secret in ("temperature_c", "atmosphere", "population"):
        assert layers(without(EARTH, secret))["land"].get("d") == coasts


def test_a_single_feature_shows_only_when_it_is_known_to_be_the_refuge():
    basher = EARTH | {"habitability": "single-feature"}
    worlds = [basher | {"feature": feature} for feature in ("crater", "rift", "plateau")]
    assert len({draw(world) for world in [*worlds, without(basher, "feature")]}) == 4
    assert len({draw(without(world, "habitability")) for world in worlds}) == 1


def test_a_wholly_secret_world_is_a_blank_chart():
    assert not layers({}).keys() & {"land", "ice", "clouds", "glow", "towns", "bowl"}
