"""A family as one viewer may see it. It is built from visible links alone, so it has no gaps."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from textwrap import wrap

from campaigns.models import Entry, Member
from characters.models import Character, Marriage, Parentage, StudyPlan
from rules import families
from rules.families import Kinship

_NAME_LINE_LENGTH = 14
_PRECEDENCE = {"child": 0, "spouse": 1, "grandchild": 2, "sibling": 3, "relative": 5}
_OTHER_KIN = 4


def kinship_seen_by(viewer: Member) -> Kinship:
    """People are their entries' uids."""
    return Kinship(
        Parentage.objects.visible_to(viewer).uids(), Marriage.objects.visible_to(viewer).uids()
    )


def is_under_age(viewer: Member, character: Character) -> bool:
    """An age of 0 means that none was given, except for a rolled child, who has a plan of study."""
    age = character.sheet.age
    is_known = age > 0 or StudyPlan.objects.filter(character=character).exists()
    return is_known and age < viewer.campaign.ruleset.inheritance.adult_age


@dataclass(frozen=True)
class Person:
    """`relation` is to the character whose page it is, and blank for that character."""

    entry: Entry
    age: int
    is_dead: bool
    relation: str

    @property
    def name_lines(self) -> list[str]:
        return wrap(self.entry.title, _NAME_LINE_LENGTH, max_lines=2, placeholder="…")

    @property
    def standing(self) -> str:
        return f"died at {self.age}" if self.is_dead else f"aged {self.age}"


@dataclass(frozen=True)
class Place:
    """A person in the tree, with what its lines say of them."""

    person: Person
    card: families.Card
    parents: list[Person]
    spouses: list[Person]
    children: list[Person]


@dataclass(frozen=True)
class Stroke:
    line: families.Line
    is_near: bool

    @property
    def bond(self) -> str:
        return _path(self.line.bond)

    @property
    def descent(self) -> str:
        return _path(self.line.descent)


def _path(polylines: tuple[tuple[tuple[int, int], ...], ...]) -> str:
    return "".join("M" + "L".join(f"{x} {y}" for x, y in points) for points in polylines)


class FamilyView:
    card_width, card_height = families.CARD_WIDTH, families.CARD_HEIGHT

    def __init__(self, viewer: Member, character: Character) -> None:
        self._uid = character.entry.uid
        self._kin = kinship_seen_by(viewer)
        rows = Character.objects.visible_to(viewer).with_owners().by_title()
        people = map(self._person, rows.filter(entry__uid__in=self._kin.family(self._uid)))
        self._people = {p.entry.uid: p for p in sorted(people, key=lambda person: -person.age)}
        self.centre = self._people[self._uid]
        self.parents = self._named(self._kin.parents(self._uid))
        self.spouses = self._named(self._kin.spouses(self._uid))
        self.children = self._named(self._kin.children(self._uid))

    @property
    def next_of_kin(self) -> list[Person]:
        return [*self.parents, *self.spouses, *self.children]

    @property
    def heirs(self) -> list[Person]:
        """The living relatives whom no other player has, children first."""
        free = (None, self.centre.entry.owner_id)
        heirs = [
            person
            for person in self._people.values()
            if person is not self.centre and not person.is_dead and person.entry.owner_id in free
        ]
        return sorted(heirs, key=lambda person: _PRECEDENCE.get(person.relation, _OTHER_KIN))

    @cached_property
    def drawing(self) -> families.Drawing:
        return families.draw_tree(list(self._people), self._kin)

    @property
    def strokes(self) -> list[Stroke]:
        """The character's own lines come last, so that they are drawn on top."""
        strokes = [Stroke(line, self._uid in line.people) for line in self.drawing.lines]
        return sorted(strokes, key=lambda stroke: stroke.is_near)

    @cached_property
    def generations(self) -> list[list[Place]]:
        rows = groupby(self.drawing.cards, lambda card: card.generation)
        return [[self._place(card) for card in cards] for _, cards in rows]

    def _place(self, card: families.Card) -> Place:
        uid, kin = card.person, self._kin
        kinds = (kin.parents(uid), kin.spouses(uid), kin.children(uid))
        return Place(self._people[uid], card, *map(self._named, kinds))

    def _named(self, uids: tuple[str, ...]) -> list[Person]:
        return [self._people[uid] for uid in uids]

    def _person(self, character: Character) -> Person:
        uid, sheet = character.entry.uid, character.sheet
        relation = "" if uid == self._uid else self._kin.relation(self._uid, uid)
        return Person(character.entry, sheet.age, sheet.dead, relation)
