from rules.sectors import read_sector
from rules.worlds import Hex
from tests.guards.registry import planter
from worlds.actions.sectors import add_listed_worlds


@planter
def hidden_world_from_a_sector_file(table, public, word):
    [listing] = read_sector(f"{word} 2202 A555000-F N {word} R 000 Im").worlds
    added = add_listed_worlds(
        actor=table.gm,
        uid=public.known_stars[0].cluster.entry.uid,
        listed={listing.place: listing},
        visibility="gm",
        with_routes=True,
    )
    world = added[Hex(22, 2)]
    return [world.entry.uid, world.system.entry.uid, world.seed]
