import re

import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaigns.actions.sharing import share_entry, trash_entry
from characters.actions.families import link_relative, roll_child, roll_spouse, unlink_relative
from characters.families import kinship_seen_by
from characters.models import Character, StudyPlan


@pytest.fixture
def mother(table):
    return table.character(table.ana, age=40).entry.uid


def child_of(table, uid, **details):
    return roll_child(actor=table.gm, uid=uid, **details).entry.uid


def link(table, uid, relation, relative):
    link_relative(actor=table.gm, uid=uid, relative_uid=relative, relation=relation)


def test_a_player_rolls_a_spouse_and_a_child_and_everyone_sees_the_tree(table, mother):
    table.post(table.ana, "roll_spouse", mother)
    (father,) = kinship_seen_by(table.ben).spouses(mother)
    table.post(table.ana, "roll_child", mother, spouse=father, name="Wren", age="7")

    (child,) = kinship_seen_by(table.ben).children(father)
    page = table.page(table.ben, "family", child)
    assert page.count('class="person') == 3
    assert "Wren</a>, aged 7." in page
    assert "</a> is a child of <a" in table.page(table.ben, "log")


def test_nobody_becomes_their_own_ancestor_even_through_the_trash(table, mother):
    son = child_of(table, mother, age=20)
    grandson = child_of(table, son)
    trash_entry(actor=table.gm, uid=son)
    with pytest.raises(ValidationError, match="descends from"):
        link(table, mother, "parent", grandson)
    with pytest.raises(ValidationError, match="their own relative"):
        link(table, mother, "child", mother)


def test_impossible_links_are_refused_by_name(table, mother):
    father = roll_spouse(actor=table.ana, uid=mother).entry.uid
    baby = child_of(table, mother, spouse_uid=father, name="Wren")
    stranger = table.character(table.ben, age=30).entry.uid
    for uid, relation, relative, message in [
        (baby, "parent", stranger, "Wren already has two parents"),
        (stranger, "spouse", baby, "Wren is too young"),
        (father, "spouse", mother, "already the spouse"),
    ]:
        with pytest.raises(ValidationError, match=message):
            link(table, uid, relation, relative)
    with pytest.raises(ValidationError, match="is not married to"):
        child_of(table, mother, spouse_uid=stranger)
    with pytest.raises(PermissionDenied):
        roll_child(actor=table.ana, uid=mother, hidden=True)


def test_a_link_can_be_undone_and_made_again(table, mother):
    child = child_of(table, mother)
    unlink_relative(actor=table.ana, uid=mother, relative_uid=child)
    assert kinship_seen_by(table.gm).family(mother) == [mother]
    link(table, child, "parent", mother)
    assert kinship_seen_by(table.gm).parents(child) == (mother,)


def test_a_relative_who_is_hidden_again_leaves_no_gap_or_line(table, mother):
    def received():
        pages = table.page(table.ana, "family", mother) + table.page(table.ana, "history", mother)
        return re.sub(r'(value|data-cursor)="\w+"', "", pages)

    elder = child_of(table, mother, age=9)
    before = received()
    father = roll_spouse(actor=table.gm, uid=mother).entry.uid
    link(table, elder, "parent", father)
    child_of(table, father, name="Related only through him")
    assert received() != before

    share_entry(actor=table.gm, uid=father, visibility="gm")
    assert received() == before


def test_a_private_characters_child_is_seen_by_the_same_people(table, mother):
    share_entry(actor=table.ana, uid=mother, visibility="gm")
    child_of(table, mother)
    assert [Character.objects.visible_to(m).count() for m in (table.ana, table.ben)] == [2, 0]


def test_a_player_plans_for_their_child_and_a_stale_plan_keeps_what_was_chosen(table, mother):
    child = roll_child(actor=table.ana, uid=mother, age=8)
    uid, chosen = child.entry.uid, {"skill": ["", "pilot"], "kind": ["job", "intensive"]}
    assert table.post(table.ben, "study", uid, **chosen).status_code == 403

    stale = table.post(table.ana, "study", uid, previous="Something older", **chosen)
    assert stale.status_code == 422
    assert '"intensive" selected' in stale.text

    previous = re.search(r'name="previous" value="(.*?)"', stale.text)[1]
    table.post(table.ana, "study", uid, previous=previous, **chosen)
    (subject,) = StudyPlan.objects.plan_of(child).subjects
    assert (subject.skill, subject.kind) == ("pilot", "intensive")
