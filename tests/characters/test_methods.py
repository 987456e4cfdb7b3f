import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from characters.actions import creation as actions
from characters.actions.options import set_character_options
from characters.actions.sheets import edit_sheet
from characters.lives import Biography
from characters.models import Character
from play.actions.characters import bring_into_play
from rules.creation import ROLL_FOR_ME, Concept
from rules.rulesets import shipped_ruleset_ids
from tests.cast import browser_of


def stored(table, uid):
    return Character.objects.find(table.gm, uid)


def begin(table, method):
    return actions.begin_character(actor=table.ana, method=method).entry.uid


def answer(table, uid, *answers, by=None, **options):
    for each in answers:
        step = actions.take_step(actor=by or table.ana, uid=uid, answer=each, **options)
    return step


@pytest.mark.parametrize("ruleset_id", shipped_ruleset_ids())
def test_every_method_leads_through_its_pages_to_a_sheet(table, ruleset_id):
    table.use_ruleset(ruleset_id)
    client = browser_of(table.ana)
    for method in table.campaign.ruleset.methods:
        page = client.post(table.url("begin_character"), {"method": method}, follow=True)
        uid = page.context["sheet"].entry.uid
        for button in ("roll", "roll_the_rest"):
            if page.context.get("prompt"):
                form = {"position": page.context["position"], button: ""}
                page = client.post(table.url("creation", uid), form, follow=True)
        assert bring_into_play(actor=table.gm, uid=uid).is_finished, method
    assert "Particulars" in table.page(table.ana, "character", uid)
    assert table.page(table.gm, "screen").count('class="seat"') == len(
        table.campaign.ruleset.methods
    )


def test_the_gm_chooses_which_methods_players_may_use(table):
    options = {"allows_death": False, "needs_approval": False}
    set_character_options(actor=table.gm, methods=["points"], **options)
    assert "Fully random" not in table.page(table.ana, "begin_character")
    with pytest.raises(ValidationError, match="not open in this campaign"):
        begin(table, "random")
    assert actions.begin_character(actor=table.ana).method == "points"
    with pytest.raises(ValidationError, match="at least one way"):
        set_character_options(actor=table.gm, methods=[], **options)


def test_under_the_random_method_undoing_gives_no_choices(table):
    uid = begin(table, "random")
    rolled = stored(table, uid).sheet
    actions.undo_step(actor=table.ana, uid=uid, back_to=0)
    with pytest.raises(ValidationError, match="the dice make every choice"):
        answer(table, uid, "Ines")
    actions.roll_the_rest(actor=table.ana, uid=uid)
    assert stored(table, uid).sheet == rolled


def test_keywords_are_the_only_question(table):
    uid = begin(table, "keywords")
    answer(table, uid, "grizzled pilot")
    assert Biography(table.ana, stored(table, uid)).life.finished


def test_a_sheet_from_paper_takes_any_value_warns_and_waits_for_the_gm(table):
    uid = begin(table, "paper")
    assert edit_sheet(actor=table.ana, uid=uid, field="attributes.strength", value=40) == 40
    assert "Strength is 40, and the most allowed is 15" in table.page(table.ana, "character", uid)
    assert table.post(table.ana, "check", uid, skill="pilot").status_code == 422
    with pytest.raises(PermissionDenied, match="waits for a GM"):
        bring_into_play(actor=table.ana, uid=uid)
    actions.send_for_approval(actor=table.ana, uid=uid)
    assert "Waiting for approval" in table.page(table.gm, "screen")
    assert bring_into_play(actor=table.gm, uid=uid).sheet.attributes["strength"] == 40


def test_only_the_gm_can_take_a_closed_option_and_it_is_recorded(table):
    table.use_ruleset("outremer")
    uid = table.draft(table.ana).entry.uid
    while True:
        prompt = Biography(table.ana, stored(table, uid)).prompt
        if closed := [option for option in getattr(prompt, "options", ()) if option.closed]:
            break
        answer(table, uid, ROLL_FOR_ME)
    with pytest.raises(ValidationError, match="is closed"):
        answer(table, uid, closed[0].key)
    with pytest.raises(PermissionDenied):
        answer(table, uid, closed[0].key, override=True)
    assert answer(table, uid, closed[0].key, by=table.gm, override=True).overridden
    assert "Gwen overrode the rules" in table.page(table.ben, "log")


def test_the_gm_overrides_rolls_one_after_another_and_the_others_stand(table):
    uid = table.draft(table.ana).entry.uid
    answer(table, uid, "Ines", ROLL_FOR_ME, "rolled")
    rolled = stored(table, uid).sheet.attributes
    for results in ({"result.0": 15}, {"result.0": 15, "result.1": 2}):
        position = Biography(table.gm, stored(table, uid)).position
        table.post(table.gm, "creation", uid, position=position, override_rolls="", **results)
    assert stored(table, uid).sheet.attributes == rolled | {"strength": 15, "coordination": 2}


def test_a_concept_finds_an_ordinary_life_that_can_be_gone_back_into(table):
    uid = table.draft(table.ana).entry.uid
    answer(table, uid, "Ines")
    concept = Concept({"pilot": 3, "medicine": 2})
    assert actions.aim_for_concept(actor=table.ana, uid=uid, concept=concept) == ()
    sheet = stored(table, uid).sheet
    assert (sheet.name, sheet.skills["pilot"] >= 3, sheet.skills["medicine"] >= 2) == (
        "Ines",
        True,
        True,
    )
    actions.undo_step(actor=table.ana, uid=uid, back_to=4)
    assert stored(table, uid).steps.count() == 4


def test_an_impossible_concept_comes_back_with_its_reason(table):
    uid = table.draft(table.ana).entry.uid
    form = {"position": "0 name", "aim": "", "wanted": "pilot", "rank": 30}
    page = browser_of(table.ana).post(table.url("creation", uid), form)
    assert (page.status_code, "Pilot at 0 to 8, not 30" in page.text) == (422, True)
    assert '<option value="pilot" selected>' in page.text
