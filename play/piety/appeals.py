"""The ways in which a character could reach a god, each with its chance."""

from dataclasses import dataclass

from play.piety.worshippers import Bond, Worshipper
from rules.gods import Route, Standing, best_routes
from worlds.gods import GodView


@dataclass(frozen=True)
class Way:
    """`bond` is with the god who hears it first, and whose piety is spent."""

    bond: Bond
    standing: Standing
    route: Route
    gods: list[GodView]

    @property
    def key(self) -> str:
        return " ".join(self.route.gods)

    @property
    def chance(self) -> float:
        return float(self.route.chance)

    @property
    def steps(self) -> list[tuple[GodView, int]]:
        return list(zip(self.gods, self.route.needs, strict=True))


def ways_to(worshipper: Worshipper, god_uid: str, piety: int, domain: str) -> list[Way]:
    """The best first. They pass only through gods whom the viewer can see."""
    target, bonds = worshipper.find_bond(god_uid), worshipper.bonds
    heard = {uid: b.standing(piety, domain) for uid, b in bonds.items() if not b.why_no_appeal}
    routes = best_routes(
        worshipper.rules.appeals,
        target.god.uid,
        {uid: heard.get(uid) for uid in bonds},
        worshipper.heavens.relations,
    )
    return [
        Way(bonds[first], heard[first], route, [bonds[uid].god for uid in route.gods])
        for route in routes
        for first in route.gods[:1]
    ]
