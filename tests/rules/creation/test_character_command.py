import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.management.commands import character as command
from tests.rules.examples import MARCHES
from tests.server import manage


def character(*arguments):
    output = StringIO()
    call_command("character", *arguments, stdout=output)
    return output.getvalue()


def test_json_is_one_character_a_line_and_each_seed_stands_alone():
    lines = character("starfarer", "--seed=5", "--count=3", "--json").splitlines()
    assert len(set(lines)) == 3
    assert character("starfarer", "--seed=7", "--json").strip() == lines[2]

    rolled = json.loads(lines[0])
    physical = ("Strength", "Coordination", "Agility", "Endurance")
    assert rolled["derived"]["Constitution"] == 2 * sum(rolled["attributes"][n] for n in physical)
    assert sum(rolled["skills"].values()) >= 8
    assert rolled["life"][-1]["age"] == rolled["age"]
    assert rolled["name"] in rolled["life"][0]["text"]


def test_several_processes_give_what_one_does(tmp_path):
    asked = ["warped", "--seed=1", "--count=90", "--json"]
    shared = manage("character", *asked, "--jobs=2", data=tmp_path)
    assert (shared.stdout, shared.stderr) == (character(*asked, "--jobs=1"), "")


def test_json_names_each_characteristic_by_its_key(monkeypatch):
    monkeypatch.setattr(command, "shipped_ruleset", lambda _: MARCHES)
    knight = json.loads(character("marches", "--method=template", "--json"))
    assert (knight["faith"], knight["path"], knight["psyche"]) == ("Christian", None, [])
    assert (knight["skills"], knight["powers"]) == ({"Sword": 16}, [])


def test_text_shows_the_sheet_and_the_story():
    rolled = json.loads(character("starfarer", "--seed=5", "--json"))
    text = " ".join(character("starfarer", "--seed=5").split())
    assert f"Constitution {rolled['derived']['Constitution']}" in text
    assert rolled["life"][-1]["text"] in text


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["chess"], "no ruleset “chess”"),
        (["starfarer", "--count=0"], "1 or more"),
        (["starfarer", "--method=paper"], "nothing to roll"),
    ],
)
def test_bad_input_gets_a_plain_message(arguments, complaint):
    with pytest.raises(CommandError, match=complaint):
        character(*arguments)
