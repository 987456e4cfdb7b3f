import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

import rules
from rules.dice import SeededDice, SystemDice, TypedDice, formula


def run_python(code):
    root = Path(rules.__file__).parents[1]
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout


def test_real_dice_can_be_typed_in_stages():
    faces, asked = [], []
    for answer in ([6, 6, 1], [2, 6], [3], [4]):
        with pytest.raises(rules.DiceNeeded) as caught:
            rules.roll("3d6!+1d4", dice=faces)
        asked.append(caught.value.notation)
        faces += answer

    assert asked == ["3d6", "2d6", "1d6", "1d4"]
    assert rules.roll("3d6!+1d4", dice=faces).total == 28


@pytest.mark.parametrize(("text", "face"), [("1dF", 2), ("1d{2,4}", 1), ("1d6", "3"), ("1d6", 2.0)])
def test_a_face_that_the_die_lacks_is_refused(text, face):
    with pytest.raises(rules.RulesError, match="cannot show"):
        rules.roll(text, dice=[face])


def test_typed_dice_serve_one_die_at_a_time():
    dice = TypedDice([5, 20])

    assert [dice.roll(6), dice.roll(20)] == [5, 20]


def test_seeded_dice_never_change():
    dice = SeededDice(7, "birth")

    assert [dice.roll(100) for _ in range(5)] == [39, 96, 8, 88, 51]


def test_the_parts_of_a_seed_do_not_run_together():
    assert SeededDice("a", "bc").roll(10**9) != SeededDice("ab", "c").roll(10**9)


def test_an_rng_makes_a_roll_repeatable():
    assert rules.roll("20d20!", rng=Random(7)) == rules.roll("20d20!", rng=Random(7))


def test_anything_with_a_roll_method_is_a_source():
    class Highest:
        def roll(self, sides):
            return sides

    assert formula("2dF + d66 + d{9,2}").roll({}, Highest()).total == 2 + 66 + 9


@pytest.mark.parametrize("sides", [1, 6, 100, 255, 256])
def test_system_dice_are_fair(sides):
    dice = SystemDice()

    seen = Counter(dice.roll(sides) for _ in range(sides * 300))

    assert set(seen) == set(range(1, sides + 1))
    chi_squared = sum((times - 300) ** 2 / 300 for times in seen.values())
    assert chi_squared < 2 * sides + 50  # Fair dice fail this once in billions of runs.


def test_threads_never_share_faces():
    with ThreadPoolExecutor(4) as threads:
        rolls = list(threads.map(lambda _: rules.roll("50d20").faces, range(2000)))

    assert len(set(rolls)) == 2000
    assert {len(faces) for faces in rolls} == {50}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="This system cannot fork.")
def test_a_forked_worker_does_not_repeat_its_parents_rolls():
    parent, child = run_python(
        "import os, rules; rules.roll('d20'); child = os.fork(); child and os.wait(); "
        "print(rules.roll('30d20').faces)"
    ).splitlines()

    assert parent != child


def test_rules_run_without_django():
    code = "import sys, rules; rules.resolve('starnova'); print('django' in sys.modules)"

    assert run_python(code).strip() == "False"
