import pytest
from django.core.exceptions import ValidationError
from django.http import QueryDict

from play.actions import rule_changes as actions
from play.consequences import Consequences
from play.lab import ranks_of
from play.rule_forms.item_form import ItemForm
from play.rule_forms.shelves import shelves
from play.rule_forms.uses import InUse
from rules.creation import ROLL_FOR_ME, next_prompt, replay, roll_life, take
from rules.rulesets import from_data, shipped_ruleset, shipped_ruleset_ids
from tests.cast import browser_of

STARFARER = shipped_ruleset("starfarer")
WITH_SKILLS = [id for id in shipped_ruleset_ids() if shipped_ruleset(id).skills]
SIX_SKILLS = ["pilot", "repair", "trade", "law", "brawl", "gamble"]


def query(fields):
    data = QueryDict(mutable=True)
    for name, values in fields.items():
        data.setlist(name, values if isinstance(values, list) else [values])
    return data


def save(ruleset, shelf, key="", like="", /, **fields):
    form = ItemForm(ruleset, shelves(ruleset)[shelf], key, like)
    return form.saved(form.sent(query(fields)))


def remove(ruleset, shelf, key):
    return ItemForm(ruleset, shelves(ruleset)[shelf], key).removed()


def places(*skills):
    return {f"skills-{n}" if n else "skills": skill for n, skill in enumerate(skills)}


def live(ruleset, *wanted, seed=1):
    """A life that takes each wanted option when it is first offered. Also gives its prompts."""
    steps, prompts, wanted = [], [], list(wanted)
    while prompt := next_prompt(ruleset, life := replay(ruleset, steps)):
        prompts.append(prompt)
        offered = [option.key for option in getattr(prompt, "options", ()) if not option.closed]
        answer = wanted.pop(0) if wanted and wanted[0] in offered else ROLL_FOR_ME
        steps.append(take(ruleset, life, answer, seed=seed))
    assert wanted == []
    return life.sheet, prompts


@pytest.mark.parametrize("ruleset_id", shipped_ruleset_ids())
def test_renaming_by_form_changes_nothing_else(ruleset_id):
    ruleset = shipped_ruleset(ruleset_id)
    for shelf in [s for s in shelves(ruleset).values() if len(s.content) > 14][-1:]:
        key, old = list(shelf.content.items())[-1]
        form = ItemForm(ruleset, shelf, key)
        changed = form.saved({**form.initial, "name": [("Renamed",)]})
        expected = old.model_copy(update={"name": "Renamed", "given": False})
        assert shelves(changed)[shelf.key].content == {**shelf.content, key: expected}


@pytest.mark.parametrize("ruleset_id", WITH_SKILLS)
def test_a_new_attribute_and_skill_turn_up_in_the_next_character(ruleset_id):
    original = shipped_ruleset(ruleset_id)
    ruleset = save(original, "attributes", name="Sang-froid")
    for key, method in ruleset.methods.items():
        if method.kind != "paper":
            assert roll_life(ruleset, seed=3, method=key).sheet.attributes["sang_froid"] >= 2, key
    assert remove(ruleset, "attributes", "sang_froid") == original

    ruleset = save(ruleset, "skills", name="Tatting", attribute="sang_froid")
    _, prompts = live(ruleset)
    assert "tatting" in {item.key for prompt in prompts for item in getattr(prompt, "items", ())}


def test_a_new_school_program_and_profession_can_be_lived():
    ruleset = save(STARFARER, "table-school", name="Dock School", opens=SIX_SKILLS)
    at_school = {"name": "Smuggling", "when": "took.school.dock_school"}
    ruleset = save(ruleset, "table-program", **at_school, **places(*SIX_SKILLS))
    profession = {
        "name": "Ice miner",
        "opens": ["geology"],
        "labels.grade": "Chipper, Cutter, Foreman",
        "requires": "age",
        "requires-1": "",
        "requires-2": "20",
        "requires-3": "",
        "grants": "edges.vacuum",
        "grants-1": "2",
    }
    ruleset = save(ruleset, "table-profession", **profession)
    [need] = ruleset.table("profession")["ice_miner"].requires
    assert (need.test, need.reason) == ("age >= 20", "This needs Age 20.")

    sheet, _ = live(ruleset, "college", "dock_school", "smuggling", "work", "ice_miner", "stop")

    assert (sheet.degrees[0].name, sheet.degrees[0].detail) == (
        "Bachelor of Smuggling",
        "Dock School",
    )
    assert sheet.careers[0].name == "Ice miner"
    assert sheet.skills["pilot"] >= 3
    assert min(sheet.skills["geology"], sheet.edges["vacuum"]) >= 2


@pytest.mark.parametrize(
    ("skills", "cause"),
    [
        (["physics", "repair", "analyze", "", "", ""], "each of the 6 places"),
        (["physics", "physics", "analyze", "repair", "observe", "operate"], "only one place"),
        (["gamble", "physics", "analyze", "repair", "observe", "operate"], "not teach Gamble"),
    ],
)
def test_a_program_is_held_to_its_shape_and_its_school(skills, cause):
    with pytest.raises(ValidationError, match=cause):
        save(STARFARER, "table-program", "civic", **places(*skills))


def test_a_school_needs_enough_skills_for_a_program():
    with pytest.raises(ValidationError, match="at least 6"):
        save(STARFARER, "table-school", name="Tiny", opens=["pilot"])


def test_a_choice_that_a_later_one_hangs_on_must_lead_somewhere():
    dynasty = shipped_ruleset("dynasty")
    with pytest.raises(ValidationError, match="Tick at least 1"):
        save(dynasty, "table-position", name="Foundling")
    ruleset = save(dynasty, "table-position", name="Foundling", **{"leads-to-template": "poacher"})
    sheet, _ = live(ruleset, "foundling")
    assert sheet.careers[0].name == "Poacher"


def test_the_preview_warns_of_rules_under_which_a_life_gets_stuck(table):
    data = STARFARER.to_data()
    for row in data["lifepath"]["tables"]["upbringing"].values():
        row["when"] = "age > 90"
    assert Consequences(table.gm, STARFARER).dead_ends == []
    assert "No option is open" in Consequences(table.gm, from_data(data, "Ours")).dead_ends[0]


def test_the_preview_covers_powers(table):
    actions.draft_shipped(actor=table.gm, ruleset_id="grit")
    table.post(table.gm, "new_item", "powers", name="Dowse wells", attribute="aura")
    table.adopt()
    grit, hero = table.campaign.ruleset, table.character(table.ana)
    key, power = next(iter(grit.powers.items()))
    hero.save_sheet(hero.sheet.changed(powers={key: 1, "dowse_wells": 1}))

    new = remove(save(grit, "powers", key, base="1"), "powers", "dowse_wells")

    preview = Consequences(table.gm, new)
    assert [skill.name for skill in preview.party[0].skills if skill.points] == [power.name]
    assert preview.orphans == [(str(hero), ("Dowse wells",))]


@pytest.mark.parametrize(
    ("name", "key"), [("Age", "age_2"), ("d20", "item_d20"), ("体力", "item"), ("Él Ñ", "el_n")]
)
def test_any_name_makes_a_usable_key(name, key):
    assert save(STARFARER, "attributes", name=name).attributes[key].name == name


def test_removing_something_in_use_names_what_uses_it():
    with pytest.raises(InUse, match=r"Constitution \(Derived\).*Marine \(Profession\)"):
        remove(STARFARER, "attributes", "endurance")
    with pytest.raises(InUse, match=r"Civic Engineering \(Program\)"):
        remove(STARFARER, "table-school", "engineering")
    with pytest.raises(InUse, match=r"\(Gear\)"):
        remove(STARFARER, "skills", "firearms")


def test_a_refused_form_keeps_its_text_and_puts_each_error_beside_its_field(table):
    typed = {"name": "Harpoon of ours", "price": "lots", "weight": "2.5"}
    page = browser_of(table.gm).post(table.url("new_item", "gear"), typed)
    price = page.text.split('id="price-field"')[1].split('id="weight-field"')[0]
    assert (page.status_code, 'value="lots"' in price, "whole number" in price) == (422, True, True)
    assert 'value="Harpoon of ours"' in page.text
    answer = table.post(table.gm, "new_item", "table-event", name="Odd", story="Met {nobody}.")
    assert "“nobody” is not among" in answer.text.split('id="story-field"')[1]


def test_a_stale_save_shows_both_and_can_then_be_made(table):
    def opened(page):
        return page.split('name="previous" value="')[1].split('"')[0]

    at = ("edit_item", "modifiers", "rushed")
    previous = opened(table.page(table.gm, *at))
    table.post(table.gm, *at, name="Hurried", previous=previous)
    stale = table.post(table.gm, *at, name="Hasty", previous=previous)
    assert stale.status_code == 409
    assert 'value="Hasty"' in stale.text
    assert "Theirs:</strong> Hurried" in stale.text
    table.post(table.gm, *at, name="Hasty", previous=opened(stale.text))
    assert actions.working_rules(table.gm).modifiers["rushed"].name == "Hasty"
    assert table.campaign.ruleset.modifiers["rushed"].name == "Rushed"


@pytest.mark.parametrize("ruleset_id", shipped_ruleset_ids())
def test_the_rules_pages_cover_every_ruleset(table, ruleset_id):
    ruleset = shipped_ruleset(ruleset_id)
    actions.draft_shipped(actor=table.gm, ruleset_id=ruleset_id)
    table.adopt()
    page = table.page(table.ana, "rules")
    for group in ("powers", "advantages", "conditions", "gear"):
        assert (f"chapter-{group}" in page) == bool(ruleset.group(group))
    assert ">Changed here<" not in page
    assert ("Your game’s sheet" in table.page(table.gm, "house_rules")) == bool(ruleset.layout)
    assert f'<th scope="row">{ranks_of(ruleset)[-1]}' in table.page(table.gm, "edit_system")
