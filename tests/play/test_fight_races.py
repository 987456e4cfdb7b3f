"""Real requests at the same instant, each on its own connection."""

import pytest

from tests.campaigns.test_races import at_once
from tests.play.brawls import Brawl

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_at_once_take_no_turn_twice_spend_no_point_twice_and_lose_no_wound(table):
    brawl = Brawl(table)
    ada, bo = brawl["Ada"].key, brawl["Bo"].key
    shot = {"target": bo, "real_dice": "on", "faces": "5 5"}

    on_her_turn = (table.url("attack", brawl.uid, ada), shot | {"ticket": "1-1"})
    assert at_once((table.ana, *on_her_turn), (table.gm, *on_her_turn)) == [204, 422]
    assert len(brawl.state.exchanges) == 1

    extra = (table.gm, table.url("attack", brawl.uid, ada), shot | {"points.bold": 1})
    assert at_once(extra, extra) == [204, 422]
    assert brawl["Ada"].sheet.spent == {"bold": 1}

    confirmations = [
        (table.gm, table.url("run_fight", brawl.uid), {"do": "confirm", "key": key})
        for key in brawl.state.exchanges
    ]
    fall = (table.gm, table.url("combatant", brawl.uid, bo), {"do": "harm", "size": 4})
    assert at_once(*confirmations * 2, fall) == [204, 204, 204, 422, 422]
    assert brawl["Bo"].sheet.damage == 31 + 32 + 4

    passing = (table.url("combatant", brawl.uid, bo), {"do": "pass", "ticket": "1-1"})
    assert at_once((table.ben, *passing), (table.gm, *passing)) == [204, 422]
    assert (brawl.state.round, brawl.board().up.title) == (1, "Tough ×2")
