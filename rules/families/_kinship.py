"""Who is whose parent, and who married whom."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

_Node = TypeVar("_Node")


def reach(start: _Node, neighbours: Callable[[_Node], Iterable[_Node]]) -> list[_Node]:
    """`start` and all that it leads to, depth first."""
    found: dict[_Node, None] = {}
    waiting = [start]
    while waiting:
        node = waiting.pop()
        if node not in found:
            found[node] = None
            waiting += reversed([*neighbours(node)])
    return list(found)


class Kinship:
    """People are any strings. A parentage is a pair of a parent and a child."""

    def __init__(
        self, parentages: Iterable[tuple[str, str]], marriages: Iterable[tuple[str, str]] = ()
    ) -> None:
        self._parents: dict[str, list[str]] = defaultdict(list)
        self._children: dict[str, list[str]] = defaultdict(list)
        self._spouses: dict[str, list[str]] = defaultdict(list)
        for parent, child in parentages:
            self._parents[child].append(parent)
            self._children[parent].append(child)
        for one, other in marriages:
            self._spouses[one].append(other)
            self._spouses[other].append(one)

    def parents(self, person: str) -> tuple[str, ...]:
        return tuple(self._parents.get(person, ()))

    def children(self, person: str) -> tuple[str, ...]:
        return tuple(self._children.get(person, ()))

    def spouses(self, person: str) -> tuple[str, ...]:
        return tuple(self._spouses.get(person, ()))

    def next_of_kin(self, person: str) -> tuple[str, ...]:
        return (*self.children(person), *self.spouses(person), *self.parents(person))

    def family(self, person: str) -> list[str]:
        """The person, and everyone joined to them by blood or marriage."""
        return reach(person, self.next_of_kin)

    def descends_from(self, person: str, ancestor: str) -> bool:
        return person != ancestor and ancestor in reach(person, self.parents)

    def relation(self, person: str, other: str) -> str:
        """What `other` is to `person`, in a word."""
        parents, theirs = set(self.parents(person)), set(self.parents(other))
        grandparents, their_grandparents = self._above(parents), self._above(theirs)
        relations = {
            "spouse": other in self.spouses(person),
            "parent": other in parents,
            "child": person in theirs,
            "half-sibling": parents & theirs and parents - theirs and theirs - parents,
            "sibling": parents & theirs,
            "grandparent": other in grandparents,
            "grandchild": person in their_grandparents,
            "aunt or uncle": theirs & grandparents,
            "niece or nephew": parents & their_grandparents,
            "cousin": grandparents & their_grandparents,
            "ancestor": self.descends_from(person, other),
            "descendant": self.descends_from(other, person),
            "step-parent": parents.intersection(self.spouses(other)),
            "stepchild": theirs.intersection(self.spouses(person)),
        }
        return next((word for word, holds in relations.items() if holds), "relative")

    def _above(self, people: set[str]) -> set[str]:
        return {parent for person in people for parent in self.parents(person)}
