import json

import pytest
from django.core.management import CommandError, call_command

from rules import RulesError
from rules.tables import MAX_ROWS, Row, Table, read_table, text_of_file, write_table

SPOILS = [(1, 5, "2d4 eels, smoked"), (6, 95, "Café tokens"), (96, 100, "10 yards of rope")]
BOOK = "01-05 2d4 eels, smoked\n06–95 Café tokens\n96–00 10 yards of rope"
CSV = '01-05,"2d4 eels, smoked"\n06-95,Café tokens\n96-00,10 yards of rope'
MARKDOWN = """## The smuggler

She carries 3d4 things, and 1 in 6 is hers.

**Table- Spoils**

| d100 | Found |
|:-----|-------|
| 01-05 | 2d4 eels, smoked |
| **06–95** | Café tokens |
| 96—00 | 10 yards of rope |
|  |  |

2 days later she is gone."""


def rows(text):
    return [(row.low, row.high, row.text) for row in read_table(text).table.rows]


@pytest.mark.parametrize(
    "text",
    [
        BOOK,
        MARKDOWN,
        CSV,
        f"d100 Spoils\n\n{BOOK}\n\n".replace("\n", "\r\n\r\n"),
        f"Spoils,\n,\nRoll,Found\n{CSV}\n,\n",
        f"sep=;\n{CSV}".replace("5,", "5;").replace("0,", "0;"),
        "\tSpoils\n\t1-5\t2d4 eels, smoked\n\t6-95\tCafé tokens\n\t96+\t10 yards of rope",
        "1-5,2d4 eels, smoked\n6-95,Café tokens\n96-100,10 yards of rope",
        "1 - 5. 2d4 eels, smoked\n6 − 95) Café tokens\n96 to 100: 10 yards of rope",
        "5 or less|2d4 eels, smoked\n6-95|Café tokens\n96-00|10 yards of rope",
        "1-5\n2d4 eels,\nsmoked\n6-95\xa0Café tokens\n96-00 10 yards\nof rope\nSee page 4.",
        'Found,d%\n10 yards of rope,96-00\nCafé tokens,6-95\n"2d4 eels, smoked",1-5',
        "- 1-5: 2d4 eels, smoked\n- 6-95: Café tokens\n- 96-00: \x1b[1m10 yards of rope\x1b[0m",
    ],
)
def test_one_table_reads_the_same_however_it_is_laid_out(text):
    reading = read_table(text)
    assert (reading.table.dice, rows(text), reading.warnings) == ("1d100", SPOILS, ())
    assert read_table(write_table(reading.table)).table == reading.table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_usual_encodings(encoding):
    assert rows(text_of_file(BOOK.encode(encoding))) == SPOILS


def test_the_title_and_the_prose_round_a_table_are_kept_apart():
    reading = read_table(MARKDOWN)
    assert reading.title == "Spoils"
    assert "1 in 6 is hers" in reading.notes
    assert reading.notes.endswith("2 days later she is gone.")


@pytest.mark.parametrize(
    ("text", "dice", "spans"),
    [
        ("2-6 a\n7 b\n8-12 c", "2d6", "2-6 7 8-12"),
        ("2-6 a\n7-10 b\n11+ c", "2d6", "2-6 7-10 11-12"),
        ("d20\n1-10 a\n11+ b", "1d20", "1-10 11-20"),
        ("1-8 a\n9 b\n0 c", "1d10", "1-8 9 10"),
        ("00-49 a\n50-99 b", "1d100-1", "0-49 50-99"),
        ("Roll Result\n1-30 a\n31-60 b", "1d60", "1-30 31-60"),
        ("11-16 a\n21-36 b\n41-66 c", "d66", "11-16 21-36 41-66"),
        ("D66,Trade\n11-36,a\n41-66,b", "d66", "11-36 41-66"),
        ("1-65 a\n66 b", "1d(66)", "1-65 66"),
        ("111-366 a\n411-666 b", "d666", "111-366 411-666"),
        ("## 1. a\nProse.\n## 2. b\n## 3. c", "1d3", "1 2 3"),
        ("Omens (2d4)\n2-4 a\n5-8 b", "2d4", "2-4 5-8"),
        ("1\ta\t3\tc\n2\tb\t4\td", "1d4", "1 2 3 4"),
        ("1 a    3 c\n2 b    4 d", "1d4", "1 2 3 4"),
        ("1 - 5 goblins\n2 - 3 wolves\n3 - 9 rats", "1d3", "1 2 3"),
        ("1-4 a\n5 +1 to hit\n6 -2 to hit", "1d6", "1-4 5 6"),
        ("20 - 11 a\n10 - 1 b", "1d20", "1-10 11-20"),
        ("Foe,Weight\nRat,30\nOgre,10", "1d4", "1-3 4"),
        ("75% Rain\n25% Sun", "1d4", "1-3 4"),
        ("Rat (weight 3)\nOgre", "1d4", "1-3 4"),
        ("2d4 Omens\na\nb\nc\nd\ne\nf\ng", "2d4", "2 3 4 5 6 7 8"),
    ],
)
def test_the_dice_come_from_the_heading_or_the_rows(text, dice, spans):
    reading = read_table(text)
    found = " ".join(row.span for row in reading.table.rows)
    assert (reading.table.dice, found, reading.warnings) == (dice, spans, ())


@pytest.mark.parametrize(
    "text",
    [
        "3 goblins\n2d6 wolves, thin\n10 coins",
        "Omens\n\n3 goblins\n2d6 wolves, thin\n10 coins\n",
        "# Omens\n* 3 goblins\n* 2d6 wolves, thin\n* 10 coins\n\nRoll at dusk.",
        "1. 3 goblins\n1. 2d6 wolves, thin\n1. 10 coins",
        '3 goblins\n"2d6 wolves, thin"\n10 coins',
        "| Omen |\n|---|\n| 3 goblins |\n| 2d6 wolves, thin |\n| 10 coins |",
        "3 goblins; 2d6 wolves, thin; 10 coins",
    ],
)
def test_bare_lines_are_equally_likely_even_if_they_start_with_numbers(text):
    assert rows(text) == [(1, 1, "3 goblins"), (2, 2, "2d6 wolves, thin"), (3, 3, "10 coins")]


def test_further_columns_join_the_text_or_become_marks():
    text = "d2\tSaid\tBy\tTrue?\n1\tWar\ta monk\tyes\n2\tGold\ta thief\tF"
    assert rows(text) == [(1, 1, "War · a monk (true)"), (2, 2, "Gold · a thief (false)")]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("1-4 Mine\n4-6 Lair", "Rows 1-4 “Mine” and 4-6 “Lair” overlap at 4."),
        ("1-2 Mine\n5-6 Lair", "a gap at 3-4, between rows 1-2 “Mine” and 5-6 “Lair”."),
        ("d8\n1-2 Mine\n3-6 Lair", "a gap at 7-8, after row 3-6 “Lair”."),
        ("d10\n1-10 Mine\n11+ Lair", "Row 11 “Lair” cannot come up on 1d10"),
        ("d6,Site\n3-Jan,Mine\n04/06/2024,Lair", "turned ranges into dates, 2 in all"),
        ("1 Mine, some\n30 feet deep\n2 Lair", "Line 2 starts with a number that is out of order"),
        ("d2\n1 Mine\n2 Lair\n\nd2 Foes\n1 Rat\n2 Ogre", "Another table starts at line 6"),
        ("d2,Site\n1,Mine\nx,Pit\n2,Lair", "Line 3 has no number"),
        ("d6:\nMine\nLair", "The heading says 1d6, but there are 2 rows"),
        ("Mine,5\nLair,1", "read as weights"),
    ],
)
def test_a_fault_gets_one_warning_that_names_it(text, warning):
    reading = read_table(text)
    assert [warning in each for each in reading.warnings] == [True]
    assert [row.text[:4] for row in reading.table.rows] == ["Mine", "Lair"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n\n", "no rows"),
        (b"d20,Encounter\n", "no rows"),
        (b"d6,Encounter\n1-3,\n4-6,\n", "no results"),
        (b"PK\x03\x04", "save it as CSV"),
        (b"d4\n5-6 a\n7-8 b", "No row can come up"),
        (b"d99999\n1 a\n2 b", "cannot be rolled with 1d99999"),
        (b"a\n" * (MAX_ROWS + 1), "10,000 rows at most"),
        (b"a (weight 9999)\nb (weight 2)", "weights can add up to 10,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_a_table_is_refused_with_the_cause(data, message):
    with pytest.raises(RulesError, match=message):
        read_table(text_of_file(data))


def test_the_command_prints_a_table_as_understood(tmp_path, capsys):
    (path := tmp_path / "sites.txt").write_text("1-4 Mine\n4-6 Lair")
    call_command("table", path, "--json")
    assert json.loads(capsys.readouterr().out) == {
        "dice": "1d6",
        "rows": [{"low": 1, "high": 4, "text": "Mine"}, {"low": 4, "high": 6, "text": "Lair"}],
        "warnings": ["Rows 1-4 “Mine” and 4-6 “Lair” overlap at 4. The first of them wins."],
    }
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("table", tmp_path / "missing.txt")


@pytest.mark.parametrize(
    ("text", "dice", "expected"),
    [
        ("d20\n1-20: Rain", "1d20", [(1, 20, "Rain")]),
        ("d6\n2: Rain", "1d6", [(2, 2, "Rain")]),
        ("d2\n3 rats\n3 bats", "1d2", [(1, 1, "3 rats"), (2, 2, "3 bats")]),
    ],
)
def test_one_range_under_its_dice_is_a_row_but_a_count_of_things_is_not(text, dice, expected):
    assert (read_table(text).table.dice, rows(text)) == (dice, expected)


@pytest.mark.parametrize(
    "texts",
    [["1-3"], [": a", "b"], ["a;b", '";c'], ["p|:", "--|x"], ["", "- a"], ["---", "= |"], ["- :"]],
)
def test_rows_that_look_like_layout_are_written_so_that_they_read_back(texts):
    table = Table("1d2", tuple(Row(n, n, text) for n, text in enumerate(texts, 1)))
    assert read_table(write_table(table)).table == table


@pytest.mark.parametrize("text", ["Axe 1d6; 1d6 fire\nClub", "1: Axe 1d6; 1d6 fire\n2: Club"])
def test_two_rolls_in_a_row_are_not_taken_for_d66(text):
    assert rows(text) == [(1, 1, "Axe 1d6; 1d6 fire"), (2, 2, "Club")]


def test_two_rolls_in_an_early_row_of_a_long_table_stay_too():
    assert rows("d12\n1-10: Axe 1d6; 1d6 fire\n11-12: Club")[0] == (1, 10, "Axe 1d6; 1d6 fire")


def test_a_die_of_666_sides_reads_back():
    table = read_table("d666\n1-600 Calm\n601-660 Storm").table
    assert read_table(write_table(table)).table.dice == table.dice == "1d(666)"


@pytest.mark.parametrize(
    "text",
    ["d6;d6\n1;1-6 a\n2;1 b", "| 1d6; 1d6 | Omen |\n|1;1-6|a|\n|2;1|b|", "d6;d6\n11-16 a\n21 b"],
)
def test_a_heading_of_two_dice_is_d66(text):
    assert (read_table(text).table.dice, rows(text)) == ("d66", [(11, 16, "a"), (21, 21, "b")])


def test_rows_with_large_numbers_read_back():
    table = read_table("10001: Calm\n10002: Storm").table
    assert (read_table(write_table(table)).table, table.dice) == (table, "1d2+10000")
