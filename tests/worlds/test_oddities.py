import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404

from campaigns.actions.secrets import reveal_secret, withdraw_secret
from play.actions.rule_changes import yaml_of
from worlds.actions.oddities import (
    add_consequence,
    adopt_explanation,
    edit_explanation,
    notice_oddities,
    propose_explanation,
    set_asked,
    vote_for_explanation,
    withdraw_consequence,
    withdraw_explanation,
)
from worlds.actions.worlds import conceal_fact, keep_world
from worlds.models.oddities import Oddity
from worlds.oddities import debates_about
from worlds.projections import view_world

QUESTION = "survive poisonous air"


@pytest.fixture
def oddity(table):
    entry = keep_world(actor=table.gm, seed="1037").entry
    return Oddity.objects.get(entry=entry, key="poisoned_multitude")


def debate(member, oddity):
    return next((d for d in debates_about(member, oddity.entry) if d.oddity == oddity), None)


def propose(member, oddity, text):
    return propose_explanation(actor=member, uid=oddity.uid, text=text).uid


def test_the_table_votes_and_the_adopted_chain_joins_the_page(table, oddity):
    peaks, masks = propose(table.ana, oddity, "<b>Peaks</b>"), propose(table.ben, oddity, "Masks")
    for member, uid in [(table.ana, masks), (table.ben, masks), (table.ana, peaks)]:
        vote_for_explanation(actor=member, uid=uid)
    assert [p.voters for p in debate(table.ben, oddity).proposals] == [[table.ana], [table.ben]]
    assert debate(table.ben, oddity).leader is None
    vote_for_explanation(actor=table.ben, uid=masks, is_for=False)
    assert debate(table.ben, oddity).leader.explanation.uid == peaks

    adopt_explanation(actor=table.gm, uid=peaks)
    chain = [add_consequence(actor=table.gm, uid=peaks, text=t) for t in ("Ore", "Oops", "Steam")]
    withdraw_consequence(actor=table.gm, uid=chain[1].uid)

    page = table.page(table.spectator, "world", oddity.entry.uid)
    assert page.index("&lt;b&gt;Peaks") < page.index("<li>Ore") < page.index("<li>Steam")
    assert "Oops" not in page
    assert "Oops" in table.page(table.gm, "history", oddity.entry.uid)
    with pytest.raises(ValidationError, match="already adopted"):
        vote_for_explanation(actor=table.ben, uid=masks)
    with pytest.raises(PermissionDenied):
        edit_explanation(actor=table.ana, uid=peaks, value="Caves")


def test_each_explanation_keeps_its_own_chain(table, oddity):
    first, second = propose(table.ana, oddity, "Peaks"), propose(table.ben, oddity, "Masks")
    adopt_explanation(actor=table.gm, uid=first)
    add_consequence(actor=table.gm, uid=first, text="Airships")

    adopt_explanation(actor=table.gm, uid=second)
    assert debate(table.ana, oddity).consequences == []

    adopt_explanation(actor=table.gm, uid=first)
    assert [c.text for c in debate(table.ana, oddity).consequences] == ["Airships"]


def test_a_withdrawn_explanation_can_be_put_back_with_its_votes(table, oddity):
    uid = propose(table.ana, oddity, "Peaks")
    vote_for_explanation(actor=table.ben, uid=uid)
    withdraw_explanation(actor=table.ana, uid=uid)
    assert debate(table.ben, oddity).all_proposals == []
    with pytest.raises(ValidationError, match="withdrawn"):
        adopt_explanation(actor=table.gm, uid=uid)

    withdraw_explanation(actor=table.ana, uid=uid, is_withdrawn=False)

    assert debate(table.ben, oddity).leader.voters == [table.ben]


def test_an_oddity_is_known_only_with_every_fact_it_rests_on(table, oddity):
    uid = oddity.entry.uid
    air, people = (
        conceal_fact(actor=table.gm, uid=uid, fact=fact) for fact in ("atmosphere", "population")
    )
    reveal_secret(actor=table.gm, uid=air.uid)
    reveal_secret(actor=table.gm, uid=people.uid, member_uid=table.ana.uid)
    propose(table.ana, oddity, "Peaks")

    assert QUESTION in table.page(table.ana, "world", uid)
    assert QUESTION not in table.page(table.ben, "world", uid)
    assert "oddity.proposed" in table.kinds_seen_by(table.ana)
    assert "oddity.proposed" not in table.kinds_seen_by(table.ben)
    with pytest.raises(Http404):
        propose(table.ben, oddity, "A guess")

    withdraw_secret(actor=table.gm, uid=air.uid)
    for page in ("world", "history"):
        assert "Peaks" not in table.page(table.ana, page, uid)


def test_a_lapsed_oddity_keeps_its_explanations(table, oddity):
    propose(table.ana, oddity, "Peaks")
    found = view_world(table.gm, oddity.entry.uid).oddities
    with pytest.raises(ValidationError, match="The facts raise this"):
        set_asked(actor=table.gm, uid=oddity.uid, is_asked=False)

    notice_oddities(table.gm, {oddity.entry: []})
    assert debates_about(table.ana, oddity.entry) == []
    assert [d.has_lapsed for d in debates_about(table.gm, oddity.entry)] == [True]

    notice_oddities(table.gm, {oddity.entry: found})
    assert len(debates_about(table.ana, oddity.entry)) == len(found)
    assert debate(table.ana, oddity).proposals[0].explanation.text == "Peaks"


def test_a_house_rule_finds_new_oddities_in_kept_worlds(table, oddity):
    worlds = yaml_of(table.campaign.ruleset, "worlds")
    table.house_rule(worlds.replace("poisoned_multitude", "bad_air"))

    keys = [debate.oddity.key for debate in debates_about(table.ana, oddity.entry)]

    assert "bad_air" in keys
    assert "poisoned_multitude" not in keys
