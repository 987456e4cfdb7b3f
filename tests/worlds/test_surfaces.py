"""These measure the finished pictures, pixel by pixel."""

from functools import cache
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from rules.rulesets import shipped_ruleset
from tests.cast import browser_of
from worlds.actions.worlds import conceal_fact, keep_world
from worlds.surfaces import Surface, _drawing
from worlds.surfaces._globes import RADIUS, SIZE, map_positions
from worlds.surfaces._projection import MAP_SIZE, on_map

TABLES = shipped_ruleset("starfarer").worlds
EARTH = {
    "water_percent": 70,
    "temperature_c": 30,
    "pressure_bar": 1,
    "atmosphere": "breathable",
    "life": "abundant",
    "habitability": "garden",
    "feature": "crater",
    "population": 8 * 10**9,
    "tech_level": 7,
}
BASHER = {"habitability": "single-feature", "water_percent": 4, "population": 4 * 10**8}
INSIDE = np.asarray(Image.fromarray(on_map()).resize(MAP_SIZE))


def surface(seed="1", secret=(), **facts):
    known = {key: value for key, value in (EARTH | facts).items() if key not in secret}
    return Surface(TABLES, known, seed)


@cache
def channels(picture):
    return np.asarray(Image.open(BytesIO(picture)).convert("RGB"), int).transpose(2, 0, 1)


def is_sea(picture):
    red, green, blue = channels(picture)
    return (blue > red + 35) & (blue > green - 12)


def is_ice(picture):
    red, _, blue = channels(picture)
    return (red > 150) & (blue > 175) & (blue >= red)


def is_green(picture):
    red, green, blue = channels(picture)
    return (green > red + 8) & (green > blue + 15)


def share(pixels):
    return pixels[INSIDE].mean()


def under(pixels, towns):
    return [bool(pixels[int(town.y), int(town.x)]) for town in towns]


@pytest.mark.parametrize(("seed", "water"), [("1", 0), ("2", 30), ("1", 70), ("3", 95)])
def test_the_seas_are_as_wide_as_the_facts_and_the_legend_say(seed, water):
    world = surface(seed, water_percent=water)
    legend = {swatch.name: swatch.share for swatch in world.chart().legend}
    assert share(is_sea(world.map())) == pytest.approx(water / 100, abs=0.02)
    assert legend.get("Open sea", 0) == pytest.approx(water / 100, abs=0.005)
    assert not any(under(is_sea(world.map()), world.chart().towns))


@pytest.mark.parametrize(("celsius", "frozen"), [(30, 0), (15, 0.1), (-5, 0.4), (-40, 1)])
def test_ice_spreads_from_the_poles_as_a_world_cools(celsius, frozen):
    ice = is_ice(surface(temperature_c=celsius).map())
    assert share(ice) == pytest.approx(frozen, abs=0.04)
    assert ice[290:330].mean() > 0.9 if frozen == 1 else ice[290:330].mean() < 0.02


def test_dry_and_lifeless_worlds_are_desert():
    def green_land(**facts):
        picture = surface(**facts).map()
        return share(is_green(picture)) / share(~is_sea(picture))

    assert green_land() > 0.5 > green_land(water_percent=0) > 0.02 > green_land(life="none")


def test_towns_grow_in_number_and_size_and_never_outnumber_the_people():
    populations = [0, 40, 10**3, 10**5, 10**7, 8 * 10**9]
    found = [surface(population=people).chart().towns for people in populations]
    assert [len(towns) for towns in found] == [0, 1, 2, 6, 10, 17]
    for people, towns in zip(populations, found, strict=True):
        assert sum(town.people for town in towns) <= people
        assert len({town.name for town in towns}) == len(towns)
    assert 10**7 < found[-1][0].people < 5 * 10**7
    assert all(town.is_afloat for town in surface(water_percent=100).chart().towns)


def test_the_globe_shows_the_maps_continents_and_its_towns_as_lights():
    world = surface(pressure_bar=0, population=0)
    x, y = (axis.astype(int) for axis in map_positions())
    down, across = np.indices((SIZE, SIZE)) - SIZE / 2
    in_daylight = np.hypot(across + 25, down + 15) < 0.62 * RADIUS
    on_the_map = is_sea(world.map())[y[in_daylight], x[in_daylight]]
    assert 0.15 < on_the_map.mean() < 0.85
    assert (is_sea(world.globe())[in_daylight] == on_the_map).mean() > 0.93

    def lit(people):
        globe = surface(pressure_bar=0, population=people).globe()
        return (channels(globe)[0] > channels(world.globe())[0] + 50).sum()

    assert 0 < 3 * lit(10**6) < lit(8 * 10**9)


@pytest.mark.parametrize(
    ("feature", "is_long"), [("crater", False), ("rift", True), ("plateau", False)]
)
def test_a_world_with_one_habitable_feature_is_green_only_there(feature, is_long):
    world = surface(feature=feature, life="hostile", **BASHER)
    green, chart = is_green(world.map()), world.chart()
    rows, columns = (np.ptp(np.percentile(axis, [1, 99])) for axis in green.nonzero())
    assert 0.003 < share(green) < 0.03
    assert (columns > 2 * rows, columns < 260) == (is_long, True)
    assert chart.features[0].name.endswith(feature.capitalize())
    assert len(chart.towns) > 8
    assert np.mean(under(green, chart.towns)) > 0.85


def test_a_secret_fact_is_not_drawn_and_telling_it_leaves_the_coasts_and_names_alone():
    cold = {"temperature_c": -5}
    world = surface(secret=["temperature_c", "life", "population", "feature"], **cold)
    assert share(is_ice(world.map())) < 0.005
    assert share(is_green(world.map())) < 0.01
    assert world.chart().towns == []
    assert share(is_sea(world.map()) == is_sea(surface().map())) > 0.99
    seas = [[f for f in each.chart().features if f.kind == "sea"] for each in (world, surface())]
    assert seas[0] == seas[1] != []

    unknown_feature = surface(secret=["feature"], **BASHER).chart()
    assert unknown_feature.features[0].name.endswith("Oasis")
    blank = surface(secret=["water_percent"])
    assert channels(blank.map()).std(axis=(1, 2)).max() < 1
    assert (blank.chart().towns, blank.chart().features) == ([], [])


@pytest.mark.parametrize(
    "facts",
    [
        {"water_percent": 100, "habitability": "single-feature", "temperature_c": -250},
        {"water_percent": 400, "temperature_c": 900, "population": 10**30, "feature": 7},
        {"water_percent": 0.1, "atmosphere": "none", "pressure_bar": -1, "population": -5},
    ],
)
def test_facts_that_were_edited_into_nonsense_are_still_drawn(facts):
    world = surface(**facts)
    assert Image.open(BytesIO(world.globe())).size == (SIZE, SIZE)
    assert sum(swatch.share for swatch in world.chart().legend) == pytest.approx(1, abs=0.01)


def test_a_picture_is_drawn_once_for_each_state_of_knowledge(table, monkeypatch):
    world = keep_world(actor=table.gm, seed="a seed of its own", fixed={"temperature_c": -5})
    painted, paint = [], _drawing.paint_map
    monkeypatch.setattr(_drawing, "paint_map", lambda *given: painted.append(1) or paint(*given))

    def fetched_by(member):
        return browser_of(member).get(table.url("surface_map", world.entry.uid)).content

    whole = fetched_by(table.gm)
    assert (fetched_by(table.ana), len(painted)) == (whole, 1)
    conceal_fact(actor=table.gm, uid=world.entry.uid, fact="temperature_c")
    assert fetched_by(table.ana) == fetched_by(table.ben) != whole
    assert (fetched_by(table.gm), len(painted)) == (whole, 2)
    assert world.seed not in table.page(table.ana, "world", world.entry.uid)
