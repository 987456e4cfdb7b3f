import random
from itertools import combinations, pairwise

import pytest

from rules.families import CARD_HEIGHT, CARD_WIDTH, Kinship, draw_tree


def kinship(children, marriages=""):
    """People are letters, and {"AB": "cd"} says that A and B had c and d."""
    parentages = [
        (p, child) for parents, born in children.items() for p in parents for child in born
    ]
    return Kinship(parentages, [tuple(couple) for couple in marriages.split()])


def cards_of(kin, person):
    return {card.person: card for card in draw_tree(sorted(kin.family(person)), kin).cards}


def test_someone_who_remarried_stands_between_spouses_and_over_each_brood():
    kin = kinship({"AB": "de", "AC": "f"}, "AB AC")
    cards = cards_of(kin, "A")
    assert "".join(cards) == "BACdef"
    assert [kin.relation("d", other) for other in "efC"] == [
        "sibling",
        "half-sibling",
        "step-parent",
    ]


def test_cousins_who_marry_are_drawn_once_and_side_by_side():
    kin = kinship({"AB": "CD", "C": "ef", "D": "gh", "fg": "i"}, "AB fg")
    cards = cards_of(kin, "A")
    assert "".join(cards) == "ABCDefghi"
    assert [kin.relation("e", other) for other in "gDA"] == [
        "cousin",
        "aunt or uncle",
        "grandparent",
    ]


def test_the_parents_of_someone_who_married_in_stand_just_above_them():
    cards = cards_of(kinship({"A": "B", "B": "C", "X": "Y"}, "CY"), "A")
    assert cards["X"].y == cards["B"].y


def tangled_family(seed):
    rng, people = random.Random(seed), [f"p{n:02}" for n in range(18)]
    parentages = [
        (parent, child)
        for n, child in enumerate(people)
        for parent in rng.sample(people[:n], min(n, rng.choice([0, 1, 2, 2])))
    ]
    marriages = sorted({tuple(sorted(rng.sample(people, 2))) for _ in range(6)})
    kin = Kinship(parentages, marriages)
    return sorted(kin.family(people[0])), kin


@pytest.mark.parametrize("seed", range(40))
def test_in_any_family_nothing_overlaps_and_every_child_is_reached(seed):
    people, kin = tangled_family(seed)
    drawing = draw_tree(people, kin)
    cards = {card.person: card for card in drawing.cards}
    assert sorted(card.person for card in drawing.cards) == people
    for one, other in combinations(drawing.cards, 2):
        assert abs(one.x - other.x) > CARD_WIDTH or abs(one.y - other.y) > CARD_HEIGHT

    ends = {points[-1] for line in drawing.lines for points in line.descent}
    for person, card in cards.items():
        assert all(cards[parent].y < card.y for parent in kin.parents(person))
        assert ((card.x + CARD_WIDTH // 2, card.y) in ends) == bool(kin.parents(person))

    polylines = [points for line in drawing.lines for points in line.bond + line.descent]
    for start, end in (step for points in polylines for step in pairwise(points)):
        (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
        assert left == right or top == bottom
        assert 0 <= left <= right <= drawing.width
        assert 0 <= top <= bottom <= drawing.height
        for card in drawing.cards:
            is_beside = right <= card.x or left >= card.x + CARD_WIDTH
            assert is_beside or bottom <= card.y or top >= card.y + CARD_HEIGHT
