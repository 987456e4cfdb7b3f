import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.sharing import share_entry
from play.actions.fights.encounters import save_encounter
from play.actions.fights.trackers import add_tracker, move_tracker
from play.actions.scenes import prepare_scene, start_scene
from play.fights.engagements import find_engagement
from play.models.fights import Fight
from rules.fights.foes import Foes
from tests.cast import browser_of


def test_an_encounter_is_built_by_its_form_and_starts_in_one_click(table):
    table.blank(table.ana)
    uid = save_encounter(
        actor=table.gm, title="Ambush", foes=[Foes(stock="pirate", count=2)]
    ).entry.uid
    sniper = {"stock": "sketch:foe", "grade": "deadly", "weapon": "rifle", "is_hidden": "on"}
    refused = browser_of(table.gm).post(table.url("encounter", uid), sniper | {"armour": "-17"})
    assert (refused.status_code, 'value="-17"' in refused.text) == (422, True)
    table.post(table.gm, "encounter", uid, stock="sketch:mook")
    table.post(table.gm, "encounter", uid, **sniper, called="Sniper", zone=2)

    table.post(table.gm, "start_fight", encounter=uid)

    state = find_engagement(table.gm, Fight.objects.get(name="Ambush").uid).state
    assert sorted(map(str, state.everyone())) == [
        "Blank",
        "Mook",
        "Pirate boarder 1",
        "Pirate boarder 2",
        "Sniper",
    ]
    assert [(unit.name, unit.zone) for unit in state.units.values() if unit.is_hidden] == [
        ("Sniper", 2)
    ]
    share_entry(actor=table.gm, uid=uid, visibility="players")
    assert "Sniper" not in table.page(table.ana, "encounter", uid) + table.page(
        table.ana, "history", uid
    )
    with pytest.raises(ValidationError, match="no “kraken” among its stock"):
        save_encounter(actor=table.gm, title="Deep", foes=[Foes(stock="kraken")])


def test_a_tracker_stops_at_its_ends_and_says_when_one_is_reached(table):
    race = add_tracker(actor=table.gm, title="To the gate", length=3, runners=["Us", " ", "Them"])
    fuse = add_tracker(actor=table.gm, title="Fuse", length=2)
    for tracker, lane, by in ((race, 0, -1), (race, 1, 2), (race, 1, 2), (fuse, 0, 2)):
        move_tracker(actor=table.gm, uid=tracker.entry.uid, lane=lane, by=by)
    race.refresh_from_db()
    assert [(lane.runner, lane.left) for lane in race.lanes] == [("Us", 3), ("Them", 0)]
    log = table.page(table.ana, "log")
    assert ("Them is there." in log, "time is up." in log) == (True, True)


@pytest.mark.parametrize("has_cast", [True, False])
def test_the_screen_starts_a_fight_in_the_current_scene_if_the_party_is_there(table, has_cast):
    save_encounter(actor=table.gm, title="Ambush", foes=[Foes(stock="pirate")])
    cast = [table.pilot.entry.uid] if has_cast else []
    scene = prepare_scene(actor=table.gm, title="Cellar", cast_uids=cast).entry.uid
    start_scene(actor=table.gm, uid=scene)

    panel = (
        table.page(table.gm, "screen").partition('id="panel-fight"')[2].partition("</details>")[0]
    )

    assert (f"?scene={scene}" in panel) == has_cast
    assert (f'name="scene" value="{scene}"' in panel) == has_cast
