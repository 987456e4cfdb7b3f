import re

from campaigns.giveaways import all_giveaways
from campaigns.models import Entry, Secret
from characters.models import Character
from exchange.settings.space import deal_characters, furnish
from play.actions.fights.starting import start_encounter
from worlds.courses import plot_course
from worlds.oddities import debates_about
from worlds.projections import view_world


def test_the_odd_squads_drop_is_ready_to_run(table):
    furnish(table.gm)
    entries = {entry.title: entry for entry in Entry.objects.visible_to(table.gm)}

    chariot, basher = (view_world(table.ana, entries[name].uid) for name in ("Chariot", "Basher"))
    assert chariot.facts["temperature_c"] > 32
    assert chariot.facts["population"] > 10**9
    assert "fierce" in chariot.facts.values()
    assert "poisonous air" in chariot.summary
    assert (chariot.facts["tech_level"], basher.facts["tech_level"]) == (5, 10)
    assert "in just one place: a vast crater" in basher.description
    for world, words in [(chariot, "natural reactors"), (basher, "central massif")]:
        assert words in " ".join(map(str, debates_about(table.ana, world.entry)[0].consequences))
    assert plot_course(table.ana, basher.entry, entries["Tarn"]).days

    texts = [entry.body for entry in entries.values()] + [s.text for s in Secret.objects.all()]
    assert set(re.findall(r"\[\[(.*?)\]\]", "".join(texts))) <= entries.keys()
    assert len(entries) == Entry.objects.visible_to(table.gm).count()
    assert [(str(each.source), str(each.target)) for each in all_giveaways(table.gm)] == []

    ruleset = table.campaign.ruleset
    for character in Character.objects.all():
        for group in ("attributes", "skills", "edges", "traits", "gear"):
            assert getattr(character.sheet, group).keys() <= getattr(ruleset, group).keys()

    hands = deal_characters(table.gm, [table.ana, table.ben])
    assert list(map(str, hands[0])) == ["Dagny Okoro", "Imre Castellan"]
    assert set(Character.objects.filter(entry__owner=table.ben)) == set(hands[1])
    fight = start_encounter(actor=table.gm, uid=entries["Roake's ambush"].uid)
    assert "Colonel Roake" in table.page(table.gm, "fight", fight.uid)
