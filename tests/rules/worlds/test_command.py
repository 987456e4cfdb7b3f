import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.management.commands.world import Command
from rules.worlds import roll_world


def run(*arguments):
    output = StringIO()
    call_command(Command(), *arguments, stdout=output)
    return output.getvalue()


def test_json_is_one_world_a_line(tables):
    lines = run("--seed", "0", "--count", "3", "--json").splitlines()
    assert len(lines) == 3
    for seed, printed in enumerate(map(json.loads, lines)):
        world = roll_world(tables, seed)
        assert (printed["name"], printed["seed"]) == (world.name, seed)
        assert printed.items() >= world.facts.items()
        assert isinstance(printed["oddities"], list)


def test_a_random_world_can_be_rolled_again_from_its_seed():
    line = run("--json")
    assert run("--json", "--seed", str(json.loads(line)["seed"])) == line


def test_text_shows_fixed_facts_and_their_oddities():
    text = run("--seed", "1", "--fix", "habitability=garden", "--fix", "population=0")
    assert "0 (uninhabited)" in text
    assert "Oddity: An empty paradise." in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("--count", "0"), "1 or more"), (("--fix", "gravity"), "FACT=VALUE")],
)
def test_bad_input_gets_a_plain_message(arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)


def test_a_system_and_a_cluster_can_be_rolled(tables):
    system = json.loads(run("--seed", "7", "--system", "--json"))
    assert system["worlds"][0].items() >= roll_world(tables, 7).facts.items()
    assert f"AU  {system['worlds'][0]['name']}: " in run("--seed", "7", "--system")

    cluster = json.loads(run("--seed", "7", "--cluster", "2", "--json"))
    (first, second), (route,) = cluster["systems"], cluster["routes"]
    assert (route["from"], route["to"]) == (first["hex"], second["hex"])
    assert f"Routes: {second['name']} {route['days']} days" in run("--seed", "7", "--cluster", "2")
