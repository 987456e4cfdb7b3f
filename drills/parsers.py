"""Fuzzes a parser, guided by coverage. It may refuse with a message, but not crash or hang.

    python -m drills.parsers dice|odds|tables|sectors [SECONDS]

An input that fails is saved in the current folder.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import atheris

with atheris.instrument_imports(include=["rules"]):
    from rules import RulesError
    from rules.decoding import decoded
    from rules.dice import SeededDice, expression
    from rules.rulesets import shipped_ruleset
    from rules.sectors import describe_codes, find_all_oddities, read_sector, system_from_codes
    from rules.tables import read_table, roll_table, text_of_file, write_table
    from tests.rules.sectors.examples import COLUMNS, LEGACY, TAB

NAMES = {"Strength": 2, "n": 3}
WORLDS = shipped_ruleset("starfarer").worlds
DICE_CASES = json.loads(Path("tests/rules/cases/dice.json").read_text("utf-8"))
TABLES = [
    "d6\n1-3: 1d4 + 1 [wolves](foe:wolf), [[Gems]] x2\n4-5. [[2d6]] coins\n6+ Roll twice",
    "# Spoils\n\n| d100 | Found |\n|:--|--|\n| 01-95 | eels (severity 2) |\n| **96—00** | rope |",
    'sep=;\nRoll;Found\n2-6;"a; b"\n7;b (true)\n8 or more;c',
    "---\ndice: d6;d6\n---\n1;1-6\ta\n2;1\tb<br>c",
    "Omens (weights)\n- a crow x3\n- an owl\n* a {name}",
]


def dice(data):
    formula = expression(data.decode(errors="replace"))
    roll = formula.roll(NAMES, SeededDice(1))
    assert_storable(roll.to_json())
    if len(formula.standard_text) <= 500:
        assert expression(formula.standard_text).roll(NAMES, SeededDice(1)).total == roll.total


def odds(data):
    chances = expression(data.decode(errors="replace")).odds(NAMES).probabilities
    assert abs(sum(chances.values()) - 1) < 1e-6


def tables(data):
    reading = read_table(text_of_file(data))
    source = SimpleNamespace(key="t", name="T", table=reading.table, words=lambda key: ["word"])
    source.linked = lambda name: source
    assert_storable([reading.title, reading.notes, roll_table(source, SeededDice(1)).to_json()])
    assert rewritten(reading.table) == reading.table


def rewritten(table):
    try:
        return read_table(write_table(table)).table
    except RulesError as error:
        raise AssertionError("A table was read, but cannot be opened for editing.") from error


def sectors(data):
    sector = read_sector(decoded(data).replace("\0", ""))  # An import lets no NUL through.
    for world in sector.worlds:
        assert_storable([sector.name, world.name, world.codes, describe_codes(world.codes)])
    last = sector.worlds[-1]
    system = system_from_codes(WORLDS, last.name, last.codes, "1")
    find_all_oddities(WORLDS, system.worlds[0].facts, last.codes)


def assert_storable(value):
    """Postgres takes no NUL, no half of a character, and no NaN."""
    text = json.dumps(value, ensure_ascii=False, allow_nan=False)
    assert b"\\u0000" not in text.encode().replace(b"\\\\", b"")


EXAMPLES = {
    dice: [case["expression"] for case in DICE_CASES["rolls"]],
    odds: [case["expression"] for case in DICE_CASES["rolls"]],
    tables: TABLES,
    sectors: [LEGACY, TAB, COLUMNS],
}


def main(name, seconds=120):
    [target] = [each for each in EXAMPLES if each.__name__ == name]

    def try_one(data):
        with suppress(RulesError):
            target(data)

    with tempfile.TemporaryDirectory() as corpus:
        for number, text in enumerate(EXAMPLES[target]):
            Path(corpus, str(number)).write_text(text, "utf-8")
        # Measuring coverage makes the rules many times slower than they are in play.
        options = [
            f"-max_total_time={seconds}",
            "-timeout=60",
            "-report_slow_units=60",
            "-max_len=600",
            "-verbosity=0",
        ]
        atheris.Setup([sys.argv[0], *options, "-print_final_stats=1", corpus], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
