from dataclasses import replace

from campaigns.actions.entries import edit_entry
from rules.worlds import roll_cluster
from tests.guards.registry import GM, MEMBERS, RULES, Rule, entry_prop, in_the_open, planter, prop
from worlds.actions.clusters import close_route, keep_cluster, place_system, set_route
from worlds.actions.discovery import reveal_place
from worlds.actions.systems import add_world
from worlds.actions.worlds import edit_fact
from worlds.models import World
from worlds.models.atlas import StarSystem

RULES |= {
    "atlas": Rule(read=MEMBERS),
    "cluster": Rule(read=MEMBERS, at=("$cluster",), query={"from": "", "at": "", "hex": "0101"}),
    "system": Rule(read=MEMBERS, at=("$system",), query={"fact": "star"}),
    "reveal_place": Rule(write=GM, at=("$system",), data={"depth": "star", "member": "$ana"}),
    "place_system": Rule(write=GM, at=("$cluster",), data={"hex": "0909", "entry": "$system"}),
    "trash_cluster": Rule(write=GM, at=("$cluster",)),
    "set_route": Rule(write=GM, at=("$system",), data={"end": "$other_system", "days": 9}),
    "add_to_system": Rule(write=GM, at=("$system",), data={"kind": "belt", "orbit": 2}),
    "edit_star": Rule(write=GM, at=("$system", "star"), data={"value": "A", "previous": "$star"}),
    "edit_fact": Rule(
        write=GM, at=("$world", "tech_level"), data={"value": 9, "previous": "$tech_level"}
    ),
    "reroll_world": Rule(write=GM, at=("$world",), data={"keep": "star"}),
    "undo_world_change": Rule(write=GM, at=("$world_change",)),
    "reveal_survey": Rule(write=GM, at=("$world",), data={"member": "$ana"}),
}


def two_stars(table):
    rolled = roll_cluster(table.gm.campaign.ruleset.worlds, "guard", 2)
    bare = {at: replace(system, worlds=()) for at, system in rolled.systems.items()}
    cluster = keep_cluster(
        actor=table.gm, rolled=replace(rolled, systems=bare), visibility="players"
    )
    return list(StarSystem.objects.filter(cluster=cluster).order_by("pk"))


@prop
def stars(props, table):
    return two_stars(table)


@entry_prop
def cluster(props, table):
    return props.fill("$stars")[0].cluster.entry.uid


@entry_prop
def system(props, table):
    return props.fill("$stars")[0].entry.uid


@prop
def other_system(props, table):
    return props.fill("$stars")[1].entry.uid


@prop
def star(props, table):
    return props.fill("$stars")[0].star["star"]


@prop
def tech_level(props, table):
    return World.objects.find(table.gm, props.fill("$world")).facts["tech_level"]


@prop
def world_change(props, table):
    edit_fact(actor=table.gm, uid=props.fill("$world"), fact="radius_km", value=1234)
    return table.log_of(table.gm)[-1].uid


@in_the_open
def known_stars(table, public):
    stars = two_stars(table)
    close_route(actor=table.gm, uid=stars[0].entry.uid, end_uid=stars[1].entry.uid)
    return stars


@planter
def far_star_that_only_ana_knows_with_a_way_through_it(table, public, word):
    one, other = (system.entry.uid for system in public.known_stars)
    cluster = public.known_stars[0].cluster.entry.uid
    uid = place_system(actor=table.gm, uid=cluster, hex="2001").entry.uid
    edit_entry(actor=table.gm, uid=uid, field="title", value=word)
    reveal_place(actor=table.gm, uid=uid, member_uids=[table.ana.uid], depth="star")
    for end in (one, other):
        set_route(actor=table.gm, uid=uid, end_uid=end, days=1)
    set_route(actor=table.gm, uid=one, end_uid=other, is_secret=True)
    return [uid]


@planter
def hidden_world_of_a_known_star(table, public, word):
    world = add_world(actor=table.gm, uid=public.known_stars[0].entry.uid)
    edit_entry(actor=table.gm, uid=world.entry.uid, field="title", value=word)
    return [world.entry.uid, world.seed]
