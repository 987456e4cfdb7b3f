import io
import re

import pytest
from django.core.exceptions import ValidationError
from django.http import QueryDict

from campaigns.actions.base import Stale
from characters.actions.creation import roll_the_rest, take_step
from organizations.actions.charters import found_organization, rate_area
from play import rulebook
from play.actions import rule_changes as actions
from play.actions.characters import bring_into_play
from play.consequences import Consequences
from play.models import RulesDraft
from play.system_form import SystemForm
from rules.resolution import shipped_system, shipped_system_ids
from tests.cast import browser_of
from tests.guards.url_rules import COIN_TOSS
from worlds.actions.worlds import keep_world

CREDITS = {"given", "house"}
TINY = """\
format: 1
id: tiny
name: Tiny
description: Hardly a game.
credit: Ours.
theme: past
money_unit: shells
attributes:
  nerve: {name: Nerve, minimum: 0, maximum: 5}
attribute_bonus: attribute
skills:
  pilot: {name: Sailing, attribute: nerve}
derived:
  grit: {name: Grit, formula: 10 + nerve}
health: {pool: grit, half: 0, quarter: 0}
system: starnova
systems: [starnova]
feeds: {common: {rank: rank, bonus: bonus}}
"""


def edit(table, section, old, new):
    text = actions.yaml_of(actions.working_rules(table.gm), section)
    assert old in text
    actions.draft_yaml(actor=table.gm, section=section, text=text.replace(old, new, 1))


def upload(table, content):
    file = io.BytesIO(content)
    file.name = "ours.yaml"
    return table.post(table.gm, "start_draft", file=file)


def preview(table):
    return Consequences(table.gm, actions.working_rules(table.gm))


def test_a_swap_is_previewed_and_changes_nothing_until_it_is_adopted(table):
    old = table.check(faces=(5, 5))
    actions.draft_swap(actor=table.gm, system_id="starperc")
    [character] = preview(table).party
    pilot = next(skill for skill in character.skills if skill.name == "Pilot")
    assert (pilot.before.success, pilot.after.success) == pytest.approx((11 / 36, 0.45))
    assert "+14.4" in table.page(table.gm, "rules_draft")
    assert table.campaign.ruleset.system == "starnova"

    table.adopt()

    assert table.check(faces=(46,)).payload["outcome"] == "failure"
    assert "StarNova, revision 1" in table.page(table.ana, "roll", old.uid)
    assert not RulesDraft.objects.exists()


def test_a_draft_that_changed_since_its_preview_is_not_adopted(table):
    actions.draft_swap(actor=table.gm, system_id="starperc")
    previewed = actions.fingerprint(RulesDraft.objects.get().document)
    actions.draft_swap(actor=table.gm, system_id="starpool")
    with pytest.raises(ValidationError, match="changed since this preview"):
        actions.adopt_draft(actor=table.gm, previewed=previewed)


def test_a_wholly_different_ruleset_breaks_no_page_and_restoring_brings_all_back(table):
    sheet_before = table.pilot.sheet
    organization = found_organization(actor=table.ana).entry
    rate_area(actor=table.ana, uid=organization.uid, area="arms", value=2)
    world = keep_world(actor=table.gm, seed="1037").entry
    half_made = table.draft(table.ben).entry
    take_step(actor=table.ben, uid=half_made.uid, answer="Ines")
    table.check()

    assert upload(table, TINY.encode()).status_code == 200
    orphans = dict(preview(table).orphans)
    assert {"Strength", "Bold"} <= set(orphans[str(table.pilot)])
    assert orphans[organization.title] == ("Arms",)
    table.adopt()

    roll_the_rest(actor=table.ben, uid=half_made.uid)
    bring_into_play(actor=table.ben, uid=half_made.uid)
    for entry in (table.pilot.entry, organization, world, half_made):
        assert entry.uid in table.page(table.gm, entry.kind, entry.uid)
    for page in ("home", "screen", "rules", "house_rules", "edit_system", "characters", "worlds"):
        table.page(table.gm, page)
    assert table.check(faces=(5, 5)).payload["name"] == "Sailing"

    actions.draft_revision(actor=table.gm, number=1)
    table.adopt()
    table.pilot.refresh_from_db()
    assert (table.campaign.revision_number, table.pilot.sheet) == (3, sheet_before)
    assert table.campaign.ruleset == table.campaign.ruleset_at(1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_download_uploads_again_unchanged_however_it_was_saved(table, encoding):
    download = browser_of(table.gm).get(table.url("download_rules"))
    assert download["Content-Disposition"] == 'attachment; filename="starfarer.yaml"'
    upload(table, download.text.replace("\n", "\r\n").encode(encoding))
    assert RulesDraft.objects.get().document == table.campaign.ruleset.to_document()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TINY.replace("attribute: nerve", "attribute: nerv").encode(), "ours.yaml, line 12"),
        (b"a: !!python/object/apply:os.getcwd []", "line 1"),
        (bytes(range(256)), "ours.yaml"),
        (b"#" * 3_000_000, "limit of 2 MB"),
    ],
    ids=["unknown name", "python tag", "binary", "too large"],
)
def test_a_bad_upload_is_refused_by_cause(table, content, cause):
    answer = upload(table, content)
    assert (answer.status_code, cause in answer.text) == (422, True)
    assert not RulesDraft.objects.exists()


def test_a_mistake_in_the_editor_comes_back_by_line_with_the_text(table):
    text = "modifiers:\n  fog: {name: Fog, value: -1}\n  rain: {name: Rain, value: wet}\n"
    page = browser_of(table.gm).post(table.url("edit_yaml", "modifiers"), {"text": text})
    assert page.status_code == 422
    assert re.search(r"Line 3</button>\s*<span[^>]*><code>modifiers.rain.value", page.text)
    assert text in page.text


def test_two_gms_can_edit_different_sections_but_not_overwrite_one(table):
    opened = actions.fingerprint(actions.yaml_of(table.campaign.ruleset, "name"))
    edit(table, "modifiers", "Darkness", "Gloom")
    actions.draft_yaml(actor=table.gm, section="name", text="name: First", previous=opened)
    with pytest.raises(Stale) as stale:
        actions.draft_yaml(actor=table.gm, section="name", text="name: Second", previous=opened)
    assert stale.value.current == "name: First\n"
    assert actions.working_rules(table.gm).modifiers["darkness"].name == "Gloom"


def test_a_changed_value_is_no_longer_marked_as_published(table):
    def origins():
        chapters = rulebook.chapters(actions.working_rules(table.gm))
        return {rule.about.name: rule.origin for _, _, rules in chapters for rule in rules}

    assert (origins()["Constitution"], origins()["Rushed"]) == ("Published", "House")
    edit(table, "derived", "2 * (", "3 * (")
    assert origins()["Constitution"] == "Changed here"


@pytest.mark.parametrize("system_id", shipped_system_ids())
def test_the_form_can_express_every_shipped_system(system_id):
    system = shipped_system(system_id)
    form, data = SystemForm.of(system), QueryDict(mutable=True)
    data.update({"name": form.name, "description": form.description})
    for name, rows in form.tables.items():
        for row in rows:
            data.update({f"{name}.{column}": cell for column, cell in row.items()})
    again = SystemForm.sent(data).system(system)
    assert again.model_dump(exclude=CREDITS) == system.model_dump(exclude=CREDITS)


def test_a_system_written_in_the_form_is_charted_and_then_played(table):
    assert table.page(table.gm, "system_odds", **COIN_TOSS).count("<td>50%</td>") >= 18
    table.post(table.gm, "edit_system", **COIN_TOSS)
    table.adopt()
    assert table.check(faces=(2,)).payload["label"] == "Heads"
    assert "Changed here" in table.page(table.ana, "rules")
    actions.draft_swap(actor=table.gm, system_id="starnova", as_shipped=True)
    assert not rulebook.is_altered(actions.working_rules(table.gm).system_in_use)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"outcomes.when": ["coin == 2", "coin == 3"]}, "every roll has an outcome"),
        ({"outcomes.when": ["con == 2", ""]}, "outcome 1 when"),
        ({"rolls.dice": "coin + d2"}, "circle"),
        ({"name": " "}, "needs a name"),
    ],
)
def test_a_broken_system_is_refused_by_place(table, change, cause):
    assert cause in table.page(table.gm, "system_odds", **COIN_TOSS | change)
    answer = table.post(table.gm, "edit_system", **COIN_TOSS | change)
    assert (answer.status_code, cause in answer.text) == (422, True)
