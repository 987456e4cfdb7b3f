import re
from itertools import combinations

import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.sharing import trash_entry
from campaigns.models import Entry
from tests.cast import browser_of
from worlds.actions.relations import Terms, add_relation, edit_relation, restore_relation
from worlds.graphs import draw_graph
from worlds.models.relations import Relation
from worlds.relations import Reading, relations_of


@pytest.fixture
def lands(table):
    return [table.note(title) for title in ("Galilee", "Damascus", "Jerusalem", "Homs")]


def relate(author, source, kind, target, **terms):
    return add_relation(actor=author, terms=Terms(source.uid, kind, target.uid, **terms))


def read(member, entry):
    return [f"{reading.words} {reading.other}" for reading in relations_of(member, entry)]


def drawn(table, member, **query):
    return sorted(re.findall(r'y="4">([^<]+)</text>', table.page(member, "relations", **query)))


def test_a_relation_reads_rightly_from_either_end_and_is_written_from_either(table, lands):
    galilee, damascus, _, homs = lands
    table.post(
        table.ana, "new_relation", source=damascus.uid, kind="-vassal_of", target=galilee.uid
    )
    relate(table.gm, homs, "hostile_to", damascus)

    assert read(table.ben, galilee) == ["vassal of Damascus"]
    assert read(table.ben, damascus) == ["liege of Galilee", "hostile to Homs"]
    assert "Liege of <strong>" in table.page(table.ben, "note", damascus.uid)
    with pytest.raises(ValidationError, match="written down already"):
        relate(table.gm, damascus, "hostile_to", homs)


def test_the_graph_is_filtered_by_kind_date_and_nearness(table, lands):
    galilee, damascus, jerusalem, homs = lands
    relate(table.gm, galilee, "serves", jerusalem, end="-20")
    relate(table.gm, galilee, "vassal_of", damascus, start="-20")
    relate(table.gm, damascus, "hostile_to", homs)

    assert drawn(table, table.ana) == ["hostile to", "serves (past)", "vassal of"]
    assert drawn(table, table.ana, on="-21") == ["hostile to", "serves"]
    assert drawn(table, table.ana, kind="vassal_of") == ["vassal of"]
    assert drawn(table, table.ana, around=homs.uid) == ["hostile to"]
    assert drawn(table, table.ana, around=homs.uid, steps=2) == ["hostile to", "vassal of"]
    assert "Write a date as" in table.page(table.ana, "relations", on="soon")


def test_a_secret_relation_is_revealed_to_some_and_hidden_again(table, lands):
    galilee, damascus, *_ = lands
    uid = relate(table.gm, galilee, "funds", damascus, visibility="gm").uid

    def share(visibility, *readers):
        terms = Terms(
            galilee.uid, "funds", damascus.uid, visibility=visibility, reader_uids=readers
        )
        edit_relation(actor=table.gm, uid=uid, terms=terms)
        return [bool(read(member, galilee)) for member in (table.ana, table.ben)]

    assert share("chosen", table.ana.uid) == [True, False]
    assert "relation.revealed" in set(table.kinds_seen_by(table.ana)) - set(
        table.kinds_seen_by(table.ben)
    )
    assert share("gm") == [False, False]
    assert "funds" not in str([event.details for event in table.log_of(table.ana)])
    assert relate(table.ana, galilee, "funds", damascus), "A refusal would betray the secret one."


def test_a_refused_form_keeps_what_was_typed(table, lands):
    galilee, damascus, *_ = lands
    relation = relate(table.ana, galilee, "claims", damascus)
    mine = {"source": galilee.uid, "kind": "rules", "target": damascus.uid, "note": "My words"}
    edit_relation(actor=table.gm, uid=relation.uid, terms=Terms(galilee.uid, "funds", damascus.uid))

    for change, message in [
        ({"version": 2, "start": "9", "end": "8"}, "cannot end before it starts"),
        ({"version": 2, "target": galilee.uid}, "two different entries"),
        ({"version": 1}, "just changed this to “Galilee: funds Damascus”"),
    ]:
        answer = table.post(table.ana, "edit_relation", relation.uid, **mine | change)
        assert (answer.status_code, message in answer.text) == (422, True)
        assert 'value="My words"' in answer.text
        assert 'name="version" value="2"' in answer.text


def test_a_relation_goes_to_the_trash_and_follows_its_ends(table, lands):
    galilee, damascus, *_ = lands
    uid = relate(table.ana, galilee, "claims", damascus).uid

    browser_of(table.ana).post(table.url("edit_relation", uid), {"trash": "yes"})
    assert read(table.gm, galilee) == []
    restore_relation(actor=table.ana, uid=uid)
    assert read(table.gm, galilee) == ["claims Damascus"]
    trash_entry(actor=table.gm, uid=damascus.uid)
    assert read(table.gm, galilee) == []


def web(pairs):
    def entry(number):
        return Entry(pk=number + 1, uid=f"{number:03}", title=f"Emirate of Place {number}")

    ends = [(entry(a), entry(b)) for a, b in pairs]
    relations = [Relation(source=a, kind="claims", target=b, visibility="players") for a, b in ends]
    return [Reading(r, r.source, "claims", r.target, "", False) for r in relations]


@pytest.mark.parametrize(
    "pairs",
    [
        [(0, leaf) for leaf in range(1, 13)],
        [(child // 3, child) for child in range(1, 25)] + [(30, 31), (32, 33), (33, 34)],
        list(combinations(range(5), 2)),
    ],
)
def test_no_two_boxes_overlap_whatever_order_the_relations_come_in(pairs):
    graph = draw_graph(web(pairs))

    assert not any(a.box.overlap(b.box) for a, b in combinations(graph.nodes, 2))
    assert draw_graph(web(pairs[::-1])).nodes == graph.nodes


def test_a_huge_web_is_cut_to_its_best_connected_part():
    graph = draw_graph(web([(n, n + 1) for n in range(0, 200, 2)] + [(198, 0), (198, 2)]))

    assert len(graph.nodes) <= 60
    assert len(graph.arcs) + graph.left_out == 102
    assert "198" in {node.entry.uid for node in graph.nodes}
