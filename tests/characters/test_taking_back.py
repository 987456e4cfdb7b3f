import pytest
from django.core.exceptions import ValidationError

from characters.actions.changes import change_sheet, take_back_change
from characters.actions.sheets import edit_sheet


@pytest.fixture
def hero(table):
    return table.blank(table.ana, skills={"pilot": 1}, money=10)


def train(table, hero):
    trained = hero.sheet.changed(skills={"pilot": 2, "repair": 1}, money=4)
    return change_sheet(table.gm, hero, trained, "character.renewed").uid


def test_a_change_is_taken_back_once_and_later_ones_are_kept(table, hero):
    before, uid = hero.sheet, train(table, hero)
    for field, value in {"money": 104, "age": 30}.items():
        edit_sheet(actor=table.ana, uid=hero.entry.uid, field=field, value=value)
    pages = [table.page(member, "history", hero.entry.uid) for member in (table.gm, table.ana)]
    assert [table.url("take_back_change", uid) in page for page in pages] == [True, False]

    take_back_change(actor=table.gm, uid=uid)

    hero.refresh_from_db()
    assert hero.sheet == before.changed(money=110, age=30)
    with pytest.raises(ValidationError, match="undone already"):
        take_back_change(actor=table.gm, uid=uid)


def test_a_later_change_to_the_same_value_is_not_overwritten(table, hero):
    uid = train(table, hero)
    edit_sheet(actor=table.gm, uid=hero.entry.uid, field="skills.pilot", value=5)
    with pytest.raises(ValidationError, match="“pilot” has changed again"):
        take_back_change(actor=table.gm, uid=uid)
