import pytest

from rules import RulesError
from rules.sectors import MOST_WORLDS, describe_codes, looks_like_sector, read_sector
from tests.rules.sectors.examples import COLUMNS, LEGACY, TAB

WICK = {"subsector": "Wick"}
EXPECTED = {
    "0101": WICK
    | {"name": "Tallow", "uwp": "A788899-C", "bases": "N", "remarks": "Ri Cp", "pbg": "703"}
    | {"allegiance": "Lp", "stars": "G2 V M0 D"},
    "0102": WICK
    | {"name": "Saint Éloi", "uwp": "E9A5522-5", "remarks": "Fl Ni", "zone": "A", "pbg": "610"}
    | {"allegiance": "Lp", "stars": "K9V"},
    "0304": WICK
    | {"name": "Gutter", "uwp": "B200000-F", "bases": "S", "remarks": "Ba Va Hi", "zone": "R"}
    | {"pbg": "021"},
}
SOUND = "Tallow 0101 A788899-C N Ri 703 Lp\n"


def as_a_spreadsheet_saves(text, delimiter):
    text = text.replace("\t0", "\t").replace("Fl Ni", '"Fl Ni"') + "\t\t\t\n"
    return text.replace("\t", delimiter)


@pytest.mark.parametrize(
    "text",
    [LEGACY, TAB, COLUMNS, "\ufeff" + COLUMNS.replace("\n", "\r\n"), "A, title\r" + TAB]
    + [as_a_spreadsheet_saves(TAB, delimiter) for delimiter in "\t,;"],
    ids=["legacy", "tab", "columns", "windows", "titled", "resaved", "commas", "semicolons"],
)
def test_every_layout_gives_the_same_worlds(text):
    sector = read_sector(text)

    assert looks_like_sector(text)
    assert sector.name == "Lantern Reach"
    assert {str(world.place): world.codes for world in sector.worlds} == EXPECTED


@pytest.mark.parametrize(
    ("line", "name", "codes"),
    [
        ("Longwindedness2610 C555555-5    Ag  R456Im", "Longwindedness", {"zone": "R"}),
        ("Base 2001 0101 C555555-5  2 Ag   456 J-", "Base 2001", {"allegiance": "J-"}),
        ("Moth.   0101 C555555-5  A                 456 Im", "Moth", {"bases": "A", "zone": None}),
        ("Moth+   0101 C555555-5                 A  456 Im", "Moth", {"bases": None, "zone": "A"}),
        (".       0101 C555555-5  * Ag O:3102  H 456 Im", "", {"remarks": "Ag O:3102"}),
        ("0101    0101 ???????-?                   ??? --", "", {"uwp": "???????-?"}),
        ("A-1     0101 c555555–5  {since 123 AD} 456 Im A0 V", "", {"pbg": "456", "stars": "A0 V"}),
        ("        0101 C555555-5  N Ag", "", {"bases": "N", "remarks": "Ag", "pbg": None}),
        ("Moth    0101 C555555-5  A", "Moth", {"bases": "A", "zone": None}),
    ],
)
def test_the_quirks_of_legacy_lines(line, name, codes):
    [world] = read_sector(line).worlds

    assert world.name == name
    assert {key: world.codes.get(key) for key in codes} == codes


def test_the_extensions_and_the_names_of_allegiances_are_kept():
    [world] = read_sector(
        '# Alleg: LpFe: "The Post, Federated"\n'
        "Hex  Name  UWP       { Ix } (Ex)    [Cx]   Noblity W  Al\n"
        "---- ----- --------- ------ ------- ------ ------- -- ----\n"
        '0101 "Moth C555555-5 { -2 } (A46+2) [1716] Bc      12 LpFe\n'
    ).worlds

    assert world.name == '"Moth'
    assert describe_codes(world.codes)[8:] == [
        ("Allegiance", "LpFe", "The Post, Federated"),
        ("Importance", "{ -2 }", ""),
        ("Economy", "(A46+2)", ""),
        ("Culture", "[1716]", ""),
        ("Nobility", "Bc", ""),
        ("Worlds", "12", ""),
    ]


def test_codes_are_put_into_words():
    meanings = {row.label: row.meaning for row in describe_codes(EXPECTED["0101"])}

    assert meanings == {
        "Starport": "excellent",
        "Size": "11,200 km across",
        "Atmosphere": "dense",
        "Hydrographics": "80% of the surface",
        "Population": "700,000,000",
        "Government": "impersonal bureaucracy",
        "Law": "no weapons outside the home",
        "Tech": "interstellar",
        "Bases": "naval",
        "Remarks": "rich, subsector capital",
        "PBG": "no belts, 3 gas giants",
        "Allegiance": "",
        "Stars": "yellow star, white dwarf",
        "Subsector": "",
    }


def test_guesses_are_owned_up_to():
    sector = read_sector("Moth O1O1 C5I5O55-5 Ag 4O6 Im\nWax 0102 C555555-5 A 456 Im")

    assert [(str(w.place), w.codes["uwp"], w.codes["pbg"]) for w in sector.worlds] == [
        ("0101", "C515055-5", "406"),
        ("0102", "C555555-5", "456"),
    ]
    assert [note.line for note in sector.warnings] == [1, 1, 1, 2]
    assert sector.warnings[-1].text.startswith("A could be a base or a travel zone.")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SOUND + "Moth 0102 C55555-5 Ag 456 Im", 2, "“C55555-5” is no UWP."),
        (SOUND + "Moth 0102 Q555555-5 Ag 456 Im", 2, "“Q555555-5” is no UWP."),
        (SOUND + "Moth 0100 C555555-5 Ag 456 Im", 2, "“0100” is no hex."),
        (SOUND + "\n" + SOUND, 3, "Hex 0101 already has the world of line 1."),
        (SOUND + "Drawn by hand", 2, "This is no world"),
        (SOUND + "$ 0101 0102\n$ 0102 0103", 2, "Routes are not read (2 in all)."),
        (SOUND + "x" * 101 + " 0102 C555555-5", 2, "A name can be 100 characters at most."),
        (SOUND + "x" * 1001, 2, "A line can be 1,000 characters at most."),
        (TAB + "Lant\tA\t\tMoth\tC555555-5", 7, "It has no hex."),
        (TAB + "Lant\tA\t0505\tMoth", 7, "It has no UWP."),
        (TAB + "Lant\tA\t0505\tMoth\tC555555-5\t\t\t\tIm", 7, "“Im” is no PBG."),
        (TAB + "x\t" * 14, 7, "It has 14 cells, and the header has 13."),
        (
            COLUMNS + "0505 Longwindedness C555555-5",
            9,
            "out of line with the ruler, at character 17",
        ),
    ],
)
def test_a_bad_line_is_named_with_its_cause(text, line, cause):
    [skipped] = read_sector(text).skipped

    assert skipped.line == line
    assert cause in skipped.text


def test_a_file_without_worlds_or_with_too_many_is_refused():
    with pytest.raises(RulesError, match=r"no world that can be read. Line 2: It has no UWP"):
        read_sector("Hex\tUWP\n0101")
    crowd = (f"{n // 90 + 1:02}{n % 90 + 1:02} C555555-5" for n in range(MOST_WORLDS + 1))
    with pytest.raises(RulesError, match="1,280 worlds at most"):
        read_sector("\n".join(crowd))


@pytest.mark.parametrize("text", ["", "d6\tName\n1\tMoth", "We met at\n" + SOUND + "and\nleft."])
def test_other_text_is_no_sector(text):
    assert not looks_like_sector(text)
