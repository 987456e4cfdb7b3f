import pytest

from rules.errors import RulesError
from rules.rulesets import Ruleset, shipped_ruleset, shipped_ruleset_ids

STARFARER = shipped_ruleset("starfarer")
TABLES = STARFARER.lifepath.tables


def programs_of(school):
    (tag,) = school.tags
    return {key: row for key, row in TABLES["program"].items() if row.when == f"tag.{tag}"}


@pytest.mark.parametrize("id", shipped_ruleset_ids())
def test_a_shipped_ruleset_survives_being_stored(id):
    ruleset = shipped_ruleset(id)
    stored = Ruleset.from_document(ruleset.to_document())
    assert stored == ruleset
    assert stored.id == id
    assert list(stored.attributes) == list(ruleset.attributes)


def test_an_unknown_ruleset_lists_the_known_ones():
    with pytest.raises(RulesError, match=r"Choose from: .*starfarer"):
        shipped_ruleset("../starfarer")


def test_engineering_university_teaches_the_given_skills():
    names = [STARFARER.skills[key].name for key in TABLES["school"]["engineering"].opens]
    assert " ".join(names) == (
        "Analyze Communications Computers Construction Electronics Logistics Mathematics "
        "Mechanics Observe Operate Organize Physics Repair Research"
    )


@pytest.mark.parametrize(
    ("key", "package"),
    [
        ("mechanical", "mechanics 3 mathematics 2 analyze 2 electronics 1 computers 1 research 1"),
        ("electrical", "electronics 3 mathematics 3 computers 2 mechanics 1 analyze 1"),
        ("civic", "construction 3 mechanics 2 computers 2 electronics 1 logistics 1 mathematics 1"),
    ],
)
def test_the_engineering_programs_are_as_given(key, package):
    program = programs_of(TABLES["school"]["engineering"])[key]
    assert " ".join(f"{skill} {ranks}" for skill, ranks in program.skills.items()) == package


@pytest.mark.parametrize("school", TABLES["school"].values(), ids=TABLES["school"])
def test_every_program_is_a_bachelor_package_from_its_school(school):
    programs = programs_of(school)
    assert len(programs) == 3
    for program in programs.values():
        assert set(program.skills) <= set(school.opens)
        assert program.given or sorted(program.skills.values()) == [1, 1, 1, 2, 2, 3]


def test_every_skill_can_be_learned_by_choice():
    lifepath = STARFARER.lifepath
    opened = [lifepath.skills_opened(row) for table in TABLES.values() for row in table.values()]
    assert set().union(*opened) == set(STARFARER.skills)


def test_the_organization_budget_and_costs():
    organization = STARFARER.organization
    assert organization.budget(players=4) == 20
    assert [organization.cost(rating) for rating in range(6)] == [0, 1, 3, 6, 10, 15]
    for rating in (-1, 6):
        with pytest.raises(RulesError, match="from 0 to 5"):
            organization.cost(rating)


def test_each_rating_of_each_area_unlocks_an_asset():
    for area in STARFARER.organization.areas.values():
        assert [len(area.assets_at(rating)) for rating in range(6)] == [0, 1, 2, 3, 4, 5]
