import re

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.base import Stale
from campaigns.actions.secrets import reveal_secret
from campaigns.actions.sharing import restore_entry, trash_entry
from campaigns.models import Entry, Secret
from rules.worlds import roll_cluster, roll_system, roll_world
from tests.cast import browser_of
from worlds.actions import clusters, discovery, worlds
from worlds.actions.systems import keep_system
from worlds.atlas import view_cluster, view_systems
from worlds.courses import destinations, plot_course
from worlds.models import World
from worlds.models.atlas import Route, StarSystem
from worlds.oddities import debates_about
from worlds.projections import view_world


@pytest.fixture
def tables(table):
    return table.campaign.ruleset.worlds


@pytest.fixture
def stars(table, tables):
    """Four hidden systems. A to D is 30 days by B, or 4 by C."""
    cluster = clusters.keep_cluster(actor=table.gm, rolled=roll_cluster(tables, 1, 4))
    a, b, c, d = systems = list(StarSystem.objects.filter(cluster=cluster).order_by("pk"))
    Route.objects.all().delete()
    for start, end, days in [(a, b, 10), (b, d, 20), (a, c, 1), (c, d, 3)]:
        Route.objects.create(start=start, end=end, days=days)
    return systems


def reveal(table, *places, **how):
    for place in places:
        discovery.reveal_place(actor=table.gm, uid=place.entry.uid, **how)


def worlds_of(system):
    return list(World.objects.filter(system=system).order_by("pk"))


def queries_of(task):
    with CaptureQueriesContext(connection) as queries:
        result = task()
    return len(queries), result


def test_a_cluster_is_saved_and_shown_in_a_fixed_number_of_queries(table, tables):
    def costs(size):
        rolled = roll_cluster(tables, size, size, {"habitability": "garden", "population": 0})
        saving, kept = queries_of(lambda: clusters.keep_cluster(actor=table.gm, rolled=rolled))
        revealing, _ = queries_of(lambda: reveal(table, kept, depth="unsurveyed"))
        showing, _ = queries_of(lambda: browser.get(table.url("cluster", kept.entry.uid)))
        view = view_cluster(table.ana, kept)
        assert {s.place: s.name for s in view.systems} == {
            at: system.name for at, system in rolled.systems.items()
        }
        assert len(view.routes) == len(rolled.routes)
        return saving, revealing, showing

    browser = browser_of(table.ana)
    browser.get(table.url("worlds"))
    assert costs(2) == costs(7)


def test_what_is_kept_is_what_was_shown(table, tables):
    asked = {"scale": "system", "fix-tech_level": "5"}
    page = table.page(table.gm, "rolled_worlds", "7", **asked)
    sent = re.search(r'name="asked" value="([^"]*)"', page)[1].replace("&amp;", "&")

    table.post(table.gm, "keep_world", seed="7", asked=sent, visibility="gm")

    rolled = roll_system(tables, 7, {"tech_level": 5})
    assert all(world.name.split("'")[0] in page for world in rolled.worlds)
    assert [w.facts for w in worlds_of(StarSystem.objects.get())] == [
        w.facts for w in rolled.worlds
    ]


def test_a_bad_fixed_fact_comes_back_beside_its_field(table):
    page = table.page(table.gm, "rolled_worlds", "7", **{"fix-gravity": "lots"})
    assert 'value="lots"' in page
    assert "Gravity must be a number." in page


def test_a_course_runs_only_over_what_its_viewer_knows(table, stars):
    a, b, c, d = stars

    def days(member):
        course = plot_course(member, worlds_of(a)[0].entry, d.entry)
        page = table.page(member, "cluster", a.cluster.entry.uid, at=d.entry.uid, **start)
        assert (f">{course.days} days</strong>" if course else "No known route") in page
        return course and course.days

    start = {"from": a.entry.uid}
    reveal(table, a, d)
    assert (days(table.gm), days(table.ana)) == (4, None)
    reveal(table, b)
    reveal(table, c, member_uids=[table.ana.uid])
    assert (days(table.ana), days(table.ben)) == (4, 30)
    clusters.set_route(actor=table.gm, uid=d.entry.uid, end_uid=c.entry.uid, days=3, is_secret=True)
    assert (days(table.gm), days(table.ana)) == (4, 30)
    assert c.entry not in destinations(table.ben)


def test_two_worlds_of_one_system_are_a_hop_apart(table, stars):
    one, other, *_ = next(found for found in map(worlds_of, stars) if len(found) > 1)
    assert plot_course(table.gm, one.entry, other.entry).days == 1
    assert plot_course(table.gm, one.entry, one.entry).legs == ()


def test_a_players_map_does_not_show_where_in_the_cluster_it_lies(table, stars):
    uid, cluster = stars[0].entry.uid, stars[0].cluster.entry.uid

    def chart():
        return re.search(r"<svg viewBox.*?</svg>", table.page(table.ana, "cluster", cluster), re.S)[
            0
        ]

    reveal(table, stars[0])
    before = chart()
    clusters.place_system(actor=table.gm, uid=cluster, hex="7777", entry_uid=uid)
    assert uid in before
    assert chart() == before


def test_stars_then_worlds_then_facts_are_discovered(table, stars):
    a, b, c, _ = stars
    world, seen = worlds_of(a)[0], Entry.objects.visible_to(table.ana)

    reveal(table, a, depth="star", with_neighbours=True)
    assert set(seen.all()) == {a.cluster.entry, a.entry, b.entry, c.entry}

    reveal(table, a, depth="unsurveyed")
    assert view_world(table.ana, world.entry.uid).facts == a.star

    gravity = Secret.objects.get(entry=world.entry, field="gravity")
    reveal_secret(actor=table.gm, uid=gravity.uid, member_uid=table.ana.uid)
    assert "Gravity" in table.page(table.ana, "world", world.entry.uid)
    assert "Gravity" not in table.page(table.ben, "world", world.entry.uid)

    discovery.reveal_survey(actor=table.gm, uid=world.entry.uid)
    assert view_world(table.ben, world.entry.uid).facts == world.facts
    discovery.conceal_survey(actor=table.gm, uid=world.entry.uid)
    assert view_world(table.ana, world.entry.uid).facts == a.star

    discovery.hide_place(actor=table.gm, uid=a.entry.uid)
    assert set(seen.all()) == {a.cluster.entry, b.entry, c.entry}


def test_a_worlds_secret_star_is_not_shown_by_its_system(table, stars):
    reveal(table, stars[0])
    worlds.conceal_fact(actor=table.gm, uid=worlds_of(stars[0])[0].entry.uid, fact="luminosity")
    [system] = view_systems(table.ana, stars[:1])
    assert (system.luminosity, system.habitable_zone) == (None, None)


def test_an_edit_is_noticed_logged_and_can_be_undone(table, tables):
    uid = worlds.keep_world(actor=table.gm, seed="1037").entry.uid
    entry, before = Entry.objects.get(uid=uid), roll_world(tables, 1037).facts
    asked = [debate.oddity for debate in debates_about(table.ana, entry)]

    worlds.edit_fact(actor=table.gm, uid=uid, fact="population", value="0")
    edit = table.log_of(table.gm)[-1]

    assert debates_about(table.ana, entry) == []
    assert "Tech level: 5 (steam age) →" in table.page(table.gm, "history", uid)
    assert "steam age" not in table.page(table.ana, "history", uid)
    with pytest.raises(Stale):
        worlds.edit_fact(actor=table.gm, uid=uid, fact="population", value="9", previous="1")
    worlds.undo_world_change(actor=table.gm, uid=edit.uid)
    assert World.objects.get().facts == before
    assert [debate.oddity for debate in debates_about(table.ana, entry)] == asked
    with pytest.raises(ValidationError, match="changed again"):
        worlds.undo_world_change(actor=table.gm, uid=edit.uid)


def test_secret_settlers_bring_a_secret_government(table):
    uid = worlds.keep_world(actor=table.gm, seed="1", fixed={"population": 0}).entry.uid
    for fact in ("population", "tech_level"):
        worlds.conceal_fact(actor=table.gm, uid=uid, fact=fact)
    known, log = view_world(table.ana, uid).facts, table.log_of(table.ana)

    worlds.edit_fact(actor=table.gm, uid=uid, fact="population", value="2 million")

    assert "government" in view_world(table.gm, uid).facts
    assert (view_world(table.ana, uid).facts, table.log_of(table.ana)) == (known, log)


def test_a_reroll_keeps_the_chosen_facts_and_the_star(table, stars):
    world = worlds_of(stars[0])[0]
    kept = {key: world.facts[key] for key in ("gravity", "population")} | stars[0].star

    after = worlds.reroll_world(actor=table.gm, uid=world.entry.uid, keep=kept, seed="2").facts

    assert after.items() >= kept.items()
    assert after != world.facts


@pytest.mark.parametrize("through_a_world", [True, False])
def test_a_changed_star_moves_all_that_circles_it(table, tables, through_a_world):
    rolled = (roll_system(tables, seed, {"star": "F"}) for seed in range(50))
    system = keep_system(
        actor=table.gm, rolled=next(s for s in rolled if s.worlds[1:] and s.bodies)
    )
    before, bodies = worlds_of(system), system.bodies

    edit, place = (worlds.edit_fact, before[0]) if through_a_world else (worlds.edit_star, system)
    edit(actor=table.gm, uid=place.entry.uid, fact="star", value="M")

    system.refresh_from_db()
    assert system.star["star_temperature_k"] < 3700
    assert system.bodies[0]["orbit_au"] < bodies[0]["orbit_au"]
    for old, new in zip(before, worlds_of(system), strict=True):
        assert new.facts.items() >= system.star.items()
        assert new.facts["temperature_c"] == old.facts["temperature_c"]
        assert new.facts["orbit_au"] < old.facts["orbit_au"]


def test_a_lone_world_gets_a_system_and_a_route(table, stars):
    world, cluster = worlds.keep_world(actor=table.gm, seed="1037"), stars[0].cluster.entry.uid
    where = {"actor": table.gm, "uid": cluster, "entry_uid": world.entry.uid}
    with pytest.raises(ValidationError, match="already in hex"):
        clusters.place_system(hex=stars[0].hex, **where)

    system = clusters.place_system(hex="0909", **where)

    assert worlds_of(system)[0] == world
    assert world.facts.items() >= system.star.items()
    assert plot_course(table.gm, stars[0].entry, world.entry)
    assert str(system) not in table.page(table.ana, "world", world.entry.uid)


def test_a_trashed_system_gives_up_its_hex(table, stars):
    cluster = stars[0].cluster
    trash_entry(actor=table.gm, uid=stars[0].entry.uid)
    clusters.place_system(actor=table.gm, uid=cluster.entry.uid, hex=stars[0].hex)
    restore_entry(actor=table.gm, uid=stars[0].entry.uid)
    assert len(view_cluster(table.gm, cluster).systems) == 4
    assert str(stars[0]) in table.page(table.gm, "worlds")


def test_a_whole_cluster_goes_to_the_trash_and_comes_back(table, stars):
    uid, everything = stars[0].cluster.entry.uid, set(Entry.objects.visible_to(table.gm))
    clusters.trash_cluster(actor=table.gm, uid=uid)
    assert not Entry.objects.visible_to(table.gm)
    restore_entry(actor=table.gm, uid=uid)
    clusters.restore_contents(actor=table.gm, uid=uid)
    assert set(Entry.objects.visible_to(table.gm)) == everything
