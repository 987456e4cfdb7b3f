import json
import shutil
from pathlib import Path

import pytest

import rules.rulesets
from rules.errors import RulesError
from rules.rulesets import Ruleset, load_ruleset, shipped_ruleset

STEPS = "lifepath.steps"
MARINE = "lifepath.tables.profession.marine"


def starfarer_with(place, value):
    data = part = json.loads(shipped_ruleset("starfarer").to_document())
    *parents, last = place.split(".")
    for key in parents:
        part = part[key]
    part[last] = value
    return Ruleset.from_document(json.dumps(data))


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("format", 2, "format"),
        ("skills.pilot.attribute", "agilty", "Did you mean “agility”"),
        ("skills.pilot.colour", "red", "colour"),
        ("derived.constitution.formula", "constitution + 1", "“constitution” is not among"),
        ("derived.constitution.formula", "3d6", "cannot roll dice"),
        ("health.pool", "strength", "derived values"),
        ("system", "coin", "“coin” is not among the systems"),
        ("lifepath.start", ["term"], "must begin with"),
        ("lifepath.words.given", ["{person}"], "“person” is not among"),
        (f"{STEPS}.school.table", "schools", "Did you mean “school”"),
        (f"{STEPS}.school.then", ["lunch"], "“lunch” is not among the steps"),
        (f"{STEPS}.promotion.dice", "2d6 + profession.flair", "profession.flair"),
        (f"{STEPS}.master.pattern", [2, 1], "add up to the budget"),
        (f"{MARINE}.opens", ["knitting"], "“knitting” is not among the skills"),
        (f"{MARINE}.edges", {"bold": 1}, "“bold” is not among the edges"),
        (f"{MARINE}.when", "tag.afloot", "Did you mean “tag.afloat”"),
        (f"{MARINE}.story", "Met {persn}.", "Did you mean “person”"),
        (f"{MARINE}.counts", {"strength": 1}, "“strength” is not among"),
        (f"{MARINE}.values.pay", "profession.pay", "“profession.pay” is not among"),
    ],
)
def test_a_mistake_is_refused_with_its_place(place, value, complaint):
    with pytest.raises(RulesError) as refusal:
        starfarer_with(place, value)
    assert place in str(refusal.value)
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("feeds.common.zest", "1", "“zest” is not among the inputs of starnova"),
        ("traits.cities", {"name": "Urbane"}, "“cities” is already in use"),
        ("lifepath.words.school", ["Old"], "“school” is in use"),
        ("organization.rating_costs", [1, 3], "the highest rating is 2"),
        ("attributes.luck.minimum", 99, "the minimum is above the maximum"),
    ],
)
def test_parts_that_disagree_are_refused(place, value, complaint):
    with pytest.raises(RulesError, match=complaint):
        starfarer_with(place, value)


def test_a_document_must_be_json():
    with pytest.raises(RulesError, match="not valid JSON"):
        Ruleset.from_document("{")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(Path(rules.rulesets.__file__).parent / "starfarer", tmp_path / "mine")


def test_another_file_adds_content(folder):
    (folder / "zz.yaml").write_text("skills: {knit: {name: Knit, attribute: coordination}}")
    assert {"knit", "pilot"} <= load_ruleset(folder).skills.keys()


def test_two_files_cannot_set_the_same_value(folder):
    (folder / "zz.yaml").write_text("skills: {pilot: {name: Fly}}")
    with pytest.raises(RulesError, match=r"zz\.yaml: skills\.pilot\.name is already set"):
        load_ruleset(folder)
