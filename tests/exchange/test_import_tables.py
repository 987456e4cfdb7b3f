# ruff: noqa: E501

import json

import pytest
import yaml

from exchange.actions.importing import formats_of
from exchange.importing import Again, BadFile, Run, open_source
from rules.tables import read_table
from tests.exchange.imports import OMENS, bring_in, rows_of, saved, tables_of
from tests.zips import zipped
from worlds.actions.tables import make_table, roll_on_table

GEMS_ID = "GemsGemsGems0001"
BY = "https://creativecommons.org/licenses/by/4.0"


def read(folder, content, name="table.json"):
    """The first table as it would be stored, and the report. It needs no database."""
    run = Run()
    with open_source(saved(folder, name, content)) as source:
        incoming = formats_of(source)[0].read(source, run)._tables[0]
    table = read_table(incoming.source).table
    return incoming, (table.dice, *(f"{row.span} {row.text}" for row in table.rows)), run.report


def foundry(*results, formula="1d4", name="Finds", **more):
    return {"name": name, "formula": formula, "results": list(results), **more}


def result(low, high, text, **more):
    return {"range": [low, high], "weight": 1, "text": text, **more}


@pytest.mark.parametrize(
    ("words", "document"),
    [
        ({"type": 0, "text": "Moss"}, {"type": 2, "text": "Rat", "collection": "a.b", "resultId": "x"}),
        ({"type": 0, "text": "Moss"}, {"type": 1, "text": "Rat", "documentCollection": "Actor", "documentId": "x"}),
        ({"type": "text", "text": "Moss"}, {"type": "pack", "text": "Rat", "documentId": "x"}),
        ({"type": "text", "name": "", "description": "<p>Moss</p>"}, {"name": "Rat", "documentUuid": "Actor.x"}),
        ({"type": "document", "description": "Moss"}, {"name": "Rat", "description": "<p>Rat</p>", "weight": None}),
    ],
)  # fmt: skip
def test_foundry_results_of_every_version(tmp_path, words, document):
    table = foundry(words | {"range": [1, 3], "weight": 1}, document | {"range": [4, 4]})
    for name, content in {"a.json": table, "a.yml": yaml.dump(table), "a": [table]}.items():
        assert read(tmp_path, content, name)[1] == ("1d4", "1-3 Moss", "4 Rat")


@pytest.mark.parametrize(
    ("formula", "results", "rows", "warning"),
    [
        ("d4", [result(3, 4, "B"), result(1, 2, "A")], ("1d4", "1-2 A", "3-4 B"), ""),
        ("", [result(2, 7, "A"), result(8, 12, "B")], ("2d6", "2-7 A", "8-12 B"), ""),
        (None, [{"text": "A", "weight": 3}, {"text": "No", "weight": 0}, {"text": "B"}], ("1d4", "1-3 A", "4 B"), ""),
        ("1d4", [result(1, 4, "Coins"), result(3, 4, "Gem")], ("1d4", "1-2 Coins", "3-4 Coins; Gem"), ""),
        ("1d4-3", [result(-2, -1, "A"), result(0, 1, "B")], ("1d4-3", "-2--1 A", "0-1 B"), ""),
        ("1d2", [result(1, 1, "a | b, 3"), result(2, 2, "")], ("1d2", "1 a | b, 3", "2 "), ""),
        ("1d4 + @mod", [result(1, 4, "A")], ("1d4", "1-4 A"), "cannot be rolled with “1d4 + @mod”"),
        ("1d4", [result(1, 4, "A"), result(None, None, "B")], ("1d4", "1-4 A"), "Result 2 has no range"),
    ],
)  # fmt: skip
def test_foundry_ranges_and_formulas(tmp_path, formula, results, rows, warning):
    incoming, found, _ = read(tmp_path, foundry(*results, formula=formula))
    assert found == rows
    assert [warning in each for each in incoming.warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p><b>Salt</b> &amp; <em>ash</em></p><p>Dust</p>", "**Salt** & *ash* Dust"),
        ("Safe<script>alert(1)</script><style>p {}</style>", "Safe"),
        ('<img src="https://example.com/a.png" onerror="x()">Seen', "Seen"),
        ('<a href="javascript:x()">Here</a> <a href="worlds/a">too</a>', "Here too"),
        ('<a href="https://example.com/">Map</a>', "[Map](https://example.com/)"),
        ("[[/r d8]] bats, [[1d6*10]] gp", "d8 bats, 1d6*10 gp"),
        ("[[/gmr 2d6[fire] # Burn]] or [[/r 1d4]]{1d4 days}", "2d6 or 1d4 days"),
        ("@UUID[Actor.abcdefgh12345678]{Rat}, @Item[Rope], &amp;Reference[prone]", "Rat, Rope, prone"),
        ("@Compendium[a.b.c]{Owl} and @RollTable[Gems]", "Owl and [[Gems]]"),
    ],
)  # fmt: skip
def test_foundry_html_becomes_harmless_markdown(tmp_path, html, text):
    assert read(tmp_path, foundry(result(1, 4, html)))[1] == ("1d4", f"1-4 {text}")


def test_a_foundry_compendium_keeps_the_last_word_on_each_table(tmp_path):
    lines = [
        foundry(result(1, 4, "Gone"), _id="a"),
        foundry(result(1, 4, "Old"), _id="b"),
        {"_id": "a", "$$deleted": True},
        foundry(result(1, 4, "New"), _id="b"),
        foundry(name="Blank", _id="c"),
        {"_id": "d", "name": "A folder"},
    ]
    _, rows, report = read(tmp_path, "\n".join(map(json.dumps, lines)), "pack.db")
    assert rows == ("1d4", "1-4 New")
    assert [line.partition(":")[0] for line in report.skipped] == [
        "pack.db, line 6",
        "pack.db, table “Blank”",
    ]


def test_a_foundry_module_keeps_its_credit_and_rolls_on_its_own_tables(table, tmp_path):
    make_table(actor=table.gm, title="Gems", source="Older namesake")
    link = {"documentCollection": "loot.tables", "documentId": GEMS_ID}
    module = {
        "module.json": {"title": "Loot", "authors": [{"name": "Ida Fenn"}], "license": "MIT"},
        "packs/a.json": foundry(
            result(1, 2, "A gem", **link),
            result(3, 4, "Lost", documentUuid="RollTable.ElsewhereElse001"),
            name="Hoard <b>",
            description="<h2>Use</h2><script>x()</script><p>After a fight.</p>",
            replacement=False,
        ),
        f"packs/fvtt-RollTable-gems-{GEMS_ID}.json": foundry(result(1, 4, "Opal"), name="Gems"),
        "README.md": "# Loot",
    }
    path = saved(tmp_path, "loot.zip", zipped(module))
    report = bring_in(path, table.gm)

    hoard = tables_of(table.gm)["Hoard <b>"]
    assert roll_on_table(actor=table.gm, key=hoard.entry.uid, total=1)[0].text == "Opal"
    assert hoard.entry.body == "## Use\n\nAfter a fight."
    page = table.page(table.gm, "random_table", hoard.entry.uid)
    assert "Ida Fenn, Loot · MIT" in page
    assert "Hoard <b>" not in page
    assert report.skipped == ["README.md: It is not a Foundry RollTable."]
    assert "only once" in report.warnings[0]
    assert report.warnings[1].endswith("It rolls on “Lost”, but no table has that name yet.")
    assert tables_of(table.ana) == {}

    bring_in(path, table.gm, again=Again.COPY)
    copies = tables_of(table.gm)
    assert copies["Hoard <b>"].links == {"gems": copies["Gems"].entry.uid} != hoard.links


def datasworn(version="0.1.0", sign="Gull"):
    """The same package, as each version spells it."""
    is_old = version == "0.0.10"

    def id_of(path):
        return f"tides/oracles/{path}" if is_old else f"oracle_rollable:tides/{path}"

    def link(label, path):
        return f"[{label}]({'id:' * is_old}{id_of(path)})"

    def row(low, high, text, **more):
        span = {"min": low, "max": high}
        return {"text": text, **(span if is_old else {"roll": low and span}), **more}

    def oracle(path, name, *rows, **more):
        return {"_id": id_of(path), "name": name, "dice": "1d10", "rows": rows, **more}

    def rolls(path, **more):
        return {"oracle_rolls": [{"oracle": path and id_of(path), "auto": True, **more}]}

    template = "Isle of {{text" + (":" if is_old else ">") + id_of("sea/sign") + "}}"
    sea = {
        "sign": oracle("sea/sign", "Sign", row(1, 10, sign), row(None, None, "Kraken")),
        "event": oracle(
            "sea/event",
            "Event",
            row(1, 2, f"A {link('Sign', 'sea/sign')}", text2="Close by", **rolls("sea/sign")),
            row(3, 4, link("Sign", "sea/sign"), **rolls("sea/sign", auto=False)),
            row(5, 6, "An isle", template={"text": template}),
            row(7, 8, "You [Pay](move:tides/pay)"),
            row(9, 10, "Roll twice", **rolls(None, number_of_rolls=2)),
            summary=f"See {link('signs', 'sea/sign')}.",
            recommended_rolls={"min": 1, "max": 3},
        ),
    }
    almanac = {"title": "Almanac", "authors": [{"name": "Bo Reed"}], "page": 7}
    almanac["license"] = BY.replace("by", "by-nc")
    land = {"sign": oracle("land/sign", "Sign", row(1, 10, "Hare"))}
    return {
        "_id": "tides",
        "datasworn_version": version,
        "title": "Tides",
        "authors": [{"name": "Ida Fenn"}],
        "license": BY,
        "oracles": {
            "sea": {"name": "Sea Oracles", "contents": sea},
            "land": {"name": "Land", "_source": almanac, "collections": {"a": {"contents": land}}},
        },
        "assets": {"ship": {"name": "Ship"}},
    }


@pytest.mark.parametrize(("first", "second"), [("0.0.10", "0.1.0"), ("0.1.0", "0.0.10")])
def test_datasworn_of_either_version_updates_the_other(table, tmp_path, first, second):
    report = bring_in(
        saved(tmp_path, "a.json", datasworn(first)), table.gm, chosen={"show-all": []}
    )

    tables = tables_of(table.ana)
    event, sign, land = (tables[title] for title in ("Sea: Event", "Sea: Sign", "Land: Sign"))
    assert rows_of(event) == [
        (1, 2, "A [[Sea: Sign]] · Close by"),
        (3, 4, "Sign → [[Sea: Sign]]"),
        (5, 6, "Isle of [[Sea: Sign]]"),
        (7, 8, "You Pay"),
        (9, 10, "Roll twice → [[Sea: Event]] x2"),
    ]
    assert event.entry.body == "See [[Sea: Sign|signs]].\n\nRoll 1 to 3 times."
    assert (rows_of(sign), sign.entry.body[-8:]) == ([(1, 10, "Gull")], "- Kraken")
    assert (sign.credit, sign.licence) == ("Ida Fenn, Tides", f"CC BY 4.0 ({BY})")
    assert "Bo Reed, Almanac, p. 7 · CC BY-NC 4.0" in table.page(
        table.ana, "random_table", land.entry.uid
    )
    assert report.skipped == ["a.json: Only tables are imported, so not its assets."]

    newer = saved(tmp_path, "b.json", datasworn(second, sign="Tern"))
    report = bring_in(newer, table.gm, again=Again.UPDATE, chosen={"leave-out": ["Land"]})
    assert (report.created, report.updated) == ({}, {"random_table": 2})
    assert roll_on_table(actor=table.ana, key=event.entry.uid, total=5)[0].text == "Isle of Tern"


def test_a_datasworn_expansion_rolls_on_a_package_imported_before(table, tmp_path):
    bring_in(saved(tmp_path, "a.json", datasworn()), table.gm)
    expansion = datasworn() | {"license": None}
    event = expansion["oracles"]["sea"]["contents"]["event"] | {"_id": "deeps/event"}
    expansion["oracles"] = {}
    expansion["moves"] = {"dive": {"name": "Dive", "oracles": {"event": event}}}

    report = bring_in(saved(tmp_path, "b.json", expansion), table.gm)

    uid = tables_of(table.gm)["Dive: Event"].entry.uid
    assert roll_on_table(actor=table.gm, key=uid, total=5)[0].text == "Isle of Gull"
    assert report.warnings == ["b.json: No licence is stated for 1 of its tables."]


@pytest.mark.parametrize(
    ("name", "content", "start"),
    [
        ("a.json", json.dumps(foundry(result(1, 4, "A")))[:-9], "a.json, line 1, column "),
        ("a.json", foundry(result(1, "x", "A")), "a.json, at results.0.range.1: Expected a whole"),
        ("a.json", foundry(), "a.json: There is no table in it to import. a.json, table “Finds”"),
        ("a.yml", "formula: 1d4\nresults:\n\t- a", "a.yml, line 3: This line is indented with a tab"),
        ("a.db", '{"results": [], "formula": ""}\n{"name', "a.db, line 2: The JSON is damaged"),
        ("a.json", datasworn("0.2.0"), "a.json: This is Datasworn 0.2.0, and Muster reads only"),
        ("a.json", datasworn(sign=None), "a.json, oracles.sea.contents.sign, at rows.0.text: Exp"),
        ("a.json", foundry(result(1, 4, "<b>" * 2_000)), "a.json: There is no table in it to import. a.json, table “Finds”: Its HTML nests"),
        ("a.csv", "d6,Result\n", "a.csv: There are no rows here."),
    ],
    ids=range(9),
)  # fmt: skip
def test_a_damaged_table_is_named_with_the_place_and_the_cause(tmp_path, name, content, start):
    with pytest.raises(BadFile) as refused:
        read(tmp_path, content, name)
    assert refused.value.message.startswith(start)


def test_a_folder_of_plain_tables(table, tmp_path):
    files = {
        "Tables/omens.txt": OMENS.encode("cp1252"),
        "Tables/sea/night_sky.csv": "d2;Result\r\n1;[[Omens]]\r\n2;[[names]]\r\n".encode("utf-16"),
        "Tables/names.txt": "Ida\nBo\n",
        "Tables/finds.md": "# Finds\n\nBy the road.\n\nSource: Ida Fenn\n\n**License:** CC0\n\n"
        "| d2 | Find |\n|---|---|\n| 1 | Key |\n| 2 | Boot |\n",
        "Tables/README.md": "My tables.",
        "Tables/empty.txt": "",
        "Tables/map.png": b"\x89PNG\0",
    }
    report = bring_in(saved(tmp_path, "tables.zip", zipped(files)), table.gm)

    tables = tables_of(table.gm)
    finds, sky = tables["Finds"], tables["Night sky"]
    assert report.created == {"random_table": 4}
    assert rows_of(tables["Omens"]) == [(1, 3, "A crow’s cry"), (4, 4, "Café smoke")]
    assert (finds.entry.body, finds.credit, finds.licence) == ("By the road.", "Ida Fenn", "CC0")
    assert sky.links == {name.lower(): tables[name].entry.uid for name in ("Omens", "Names")}
    skipped = [line.partition(":")[0] for line in report.skipped]
    assert skipped == ["README.md", "empty.txt", "map.png"]


@pytest.mark.parametrize(
    "files",
    [
        {"Shopping.md": "# Shopping\n\n- Rope\n- Oil\n"},
        {"Town.md": "A long history. " * 200 + "\n\n| d2 | Who |\n|-|-|\n| 1 | Ida |\n| 2 | Bo |"},
        {"Omens.md": OMENS, "Town.md": "A town.\n\nIt has a well."},
        {"Omens.md": OMENS, ".obsidian/app.json": {}, "a.json": foundry(result(1, 4, "A"))},
    ],
)
def test_notes_are_not_taken_for_tables(tmp_path, files):
    with open_source(saved(tmp_path, "a.zip", zipped(files))) as source:
        assert not {"tables", "foundry"} & {each.key for each in formats_of(source)}


def test_datasworn_with_sorted_keys_and_a_table_in_a_code_fence(tmp_path):
    asset = {"_source": {"authors": []}, "text": "Long. " * 20_000}
    package = json.dumps(datasworn() | {"assets": {"ship": asset}}, sort_keys=True)
    assert read(tmp_path, package)[1] == ("1d10", "1-10 Hare")

    incoming, rows, _ = read(tmp_path, "```text\nCrow\nOwl\n```\n", "birds.txt")
    assert (incoming.title, rows) == ("Birds", ("1d2", "1 Crow", "2 Owl"))
