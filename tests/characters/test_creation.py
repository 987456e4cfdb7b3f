import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.campaigns import allow_rerolls
from characters.actions.creation import (
    begin_character,
    finish_character,
    roll_the_rest,
    take_step,
    undo_step,
)
from characters.lives import Biography
from characters.models import Character
from rules.creation import ROLL_FOR_ME
from tests.cast import browser_of
from worlds.actions.worlds import keep_world


def biography(table, uid):
    return Biography(table.ana, Character.objects.find(table.ana, uid))


def answer(table, uid, *answers):
    return [take_step(actor=table.ana, uid=uid, answer=each) for each in answers][-1]


def submit(table, uid, **form):
    form = {"position": biography(table, uid).position} | form
    return browser_of(table.ana).post(table.url("creation", uid), form, follow=True)


@pytest.fixture
def uid(table):
    return table.draft(table.ana).entry.uid


def test_the_stored_sheet_is_the_life_replayed(table, uid):
    roll_the_rest(actor=table.ana, uid=uid)
    for _ in range(3):
        undo_step(actor=table.ana, uid=uid)
        character = Character.objects.find(table.ana, uid)
        assert character.sheet == biography(table, uid).life.sheet
        assert character.entry.title == character.sheet.name


@pytest.mark.parametrize("rerolls", [False, True])
def test_a_step_taken_again_has_the_same_dice_unless_the_gm_allows_rerolls(table, uid, rerolls):
    allow_rerolls(actor=table.gm, allowed=rerolls)
    first = answer(table, uid, "Ines", ROLL_FOR_ME, "rolled")
    undo_step(actor=table.ana, uid=uid)
    assert (answer(table, uid, "rolled").dice == first.dice) != rerolls


def test_a_stale_page_takes_no_step(table, uid):
    position = biography(table, uid).position
    answer(table, uid, "Ines")
    page = submit(table, uid, position=position, roll="")
    assert "This life has moved on" in page.text
    assert len(biography(table, uid).steps) == 1


def test_a_refused_answer_comes_back_with_its_reason_and_its_numbers(table, uid):
    answer(table, uid, "Ines", ROLL_FOR_ME, "bought")
    page = submit(table, uid, **{"amount.strength": 11, "amount.luck": 4})
    assert page.status_code == 422
    assert 'name="amount.strength" value="11"' in page.text
    assert "60" in page.context["error"]


def test_homeworlds_are_the_campaigns_open_inhabited_worlds(table, uid):
    keep_world(actor=table.gm, seed="1037", name="Chariot")
    keep_world(actor=table.gm, seed="1152", name="Basher", visibility="gm")
    barren = keep_world(actor=table.gm, seed="5", name="Barren")
    barren.facts["population"] = 0
    barren.save()
    answer(table, uid, "Ines")
    assert [option.label for option in biography(table, uid).prompt.options] == ["Chariot"]


def test_every_page_of_a_life_renders(table, uid):
    shapes = set()
    while prompt := biography(table, uid).prompt:
        shapes.add(prompt.shape)
        assert submit(table, uid, roll="").status_code == 200
    assert shapes == {"pick", "spend", "text"}


def test_only_a_whole_life_is_finished_and_then_it_is_closed(table, uid):
    with pytest.raises(ValidationError, match="still has a decision"):
        finish_character(actor=table.ana, uid=uid)
    roll_the_rest(actor=table.ana, uid=uid)
    finish_character(actor=table.ana, uid=uid)
    with pytest.raises(ValidationError, match="is finished"):
        undo_step(actor=table.ana, uid=uid)


def test_a_player_makes_characters_only_for_themselves(table):
    with pytest.raises(PermissionDenied):
        begin_character(actor=table.ana, owner_uid=table.ben.uid)
