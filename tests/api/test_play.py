import pytest

from campaigns.actions.campaigns import show_odds
from campaigns.actions.sharing import share_entry
from play.actions.checks import set_difficulty
from play.actions.failures import tell_story
from tests.api.calling import Caller, error_of


def test_a_roll_gives_its_dice_and_its_line_in_words(table):
    ana, uid = Caller(table.ana), table.pilot.entry.uid
    expression = "2d6kh1 + @Pilot # landing"
    event = ana.write("POST", "rolls", expression=expression, character=uid, faces=[2, 5])

    [roll] = event["rolls"]
    assert (roll["total"], roll["comment"], roll["success"]) == (6, "landing", None)
    assert [(die["face"], die["is_kept"]) for die in roll["dice"]] == [(2, False), (5, True)]
    assert event["text"].endswith("landing Real dice [2, dropped] [5] = 6")
    assert (event["subject"]["uid"], event["has_real_dice"]) == (uid, True)
    assert Caller(table.ben).get("rolls")["items"] == [event]


def test_a_blind_roll_and_a_whisper_reach_only_their_readers(table):
    gm, ana, ben = map(Caller, (table.gm, table.ana, table.ben))
    notice = ana.write("POST", "rolls", expression="d20", visibility="blind")
    whisper = ana.write("POST", "posts", text="Psst <b> [[1d1]]", to="gm")

    assert (notice["kind"], notice["rolls"]) == ("roll.blind", [])
    assert [event["kind"] for event in gm.all("rolls")] == ["roll.dice", "roll.blind"]
    assert whisper["post"] == {
        "text": "Psst <b> [[1d1]]",
        "speaker": None,
        "whispered_to": "the GM",
    }
    assert whisper["text"].startswith("Ana whispers to the GM: Psst <b> 1")
    assert (whisper["is_private"], whisper["rolls"][0]["total"]) == (True, 1)
    assert ben.all("rolls") == ben.all("log", topic="post") == []


def test_a_check_spends_its_points_and_has_the_odds_that_were_promised(table):
    ana, path = Caller(table.ana), f"characters/{table.pilot.entry.uid}"
    plain = ana.get(f"{path}/odds", skill="pilot")
    assert plain["success"] == ana.get(path)["sheet"]["skills"]["pilot"]["chance"]
    assert sum(outcome["chance"] for outcome in plain["outcomes"]) == pytest.approx(1)
    bold = ana.get(f"{path}/odds", skill="pilot", points="bold:2")
    assert bold["success"] > plain["success"]

    event = ana.write("POST", f"{path}/checks", skill="pilot", points={"bold": 2})
    assert (event["check"]["name"], event["check"]["chance"]) == ("Pilot", bold["success"])
    assert ana.get(path)["sheet"]["points"]["bold"]["left"] == 0
    contest = ana.get(f"{path}/odds", skill="pilot", against=event["uid"])["contest"]
    assert sum(contest.values()) == pytest.approx(1)
    assert {"key": "pilot", "name": "Pilot"} in ana.get("rules/checks")["skills"]


def test_hidden_odds_and_a_hidden_difficulty_stay_hidden(table):
    gm, ana, path = Caller(table.gm), Caller(table.ana), f"characters/{table.pilot.entry.uid}"
    assert ana.get("odds", expression="2d6 >= 8")["success"] == pytest.approx(15 / 36)
    set_difficulty(actor=table.gm, difficulty="daunting", hidden=True)
    refused = ana.send("GET", f"{path}/odds", query={"skill": "pilot"})
    assert error_of(refused, 403)["message"] == "The GM has hidden the difficulty."
    event = ana.write("POST", f"{path}/checks", skill="pilot")
    assert event["check"]["chance"] is None
    assert gm.get(f"log/{event['uid']}")["check"]["chance"] is not None

    show_odds(actor=table.gm, shown=False)
    assert ana.send("GET", "odds", query={"expression": "2d6"}).status_code == 403
    assert ana.get(path)["sheet"]["skills"]["pilot"]["chance"] is None


def test_a_bot_follows_the_log_though_its_last_line_is_hidden_again(table):
    ben, note = Caller(table.ben), table.note()
    cursor = ben.get("log", limit=1)["cursor"]
    assert ben.get("log", order="oldest", cursor=cursor) == {
        "items": [],
        "cursor": cursor,
        "has_more": False,
    }
    share_entry(actor=table.gm, uid=note.uid, visibility="gm")
    for text in ("One", "Two", "Three"):
        table.post(table.ana, "post", text=text)
        table.post(table.ana, "post", text="Hush", to="gm")

    news = ben.all("log", order="oldest", cursor=cursor, limit=1)
    assert [event["text"] for event in news] == ["Ana: One", "Ana: Two", "Ana: Three"]
    assert ben.all("log", limit=2) == ben.all("log", order="oldest")[::-1]


def test_a_sequel_names_its_roll_and_shows_on_its_line(table):
    ana, failure = Caller(table.ana), table.check(faces=(2, 3))
    assert "How badly" not in ana.get(f"log/{failure.uid}")["text"]
    tell_story(actor=table.ana, uid=failure.uid, text="Wrong lever.")
    assert ana.get("log", changes=True, limit=1)["items"][0]["refers_to"] == failure.uid
    assert ana.get(f"log/{failure.uid}")["text"].endswith("Wrong lever.")
