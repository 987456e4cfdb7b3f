"""Muster's command, with dice that fall the same way in each campaign and in every run."""

import random
from collections import defaultdict

from django.core.signals import request_started

from muster import cli
from rules.dice import SystemDice

_SEED = 484  # It keeps the fights short. At the docks, Ada and the foes come first.


class _Dice:
    def __init__(self):
        self._by_campaign = defaultdict(lambda: random.Random(_SEED))
        self._now = self._by_campaign[""]

    def turn_to(self, scope, **_):
        if scope["method"] == "POST" and scope["path"].startswith("/c/"):
            self._now = self._by_campaign[scope["path"].split("/")[2]]

    def draw(self, die, count):
        return self._now.choices(die.faces, k=count)


if __name__ == "__main__":
    cli.main()
elif __name__ == "__mp_main__":  # A worker, as it starts.
    _dice = _Dice()
    request_started.connect(_dice.turn_to)
    SystemDice.draw = _dice.draw
