import pytest
from django.core.exceptions import ValidationError

from campaigns.actions.campaigns import show_odds
from play.actions.calls import Request, answer_call, call_for_rolls, close_call, roll_the_rest
from play.actions.checks import set_difficulty
from play.actions.scenes import prepare_scene, start_scene
from play.calls import call_boards, prompts_for
from play.checks import Attempt
from play.rolling import Manner
from tests.campaigns.test_races import at_once


@pytest.fixture
def pair(table):
    return [
        table.blank(table.ana, skills={"pilot": 1}, traits={"bold": 1}),
        table.blank(table.ben, skills={"pilot": 3}),
    ]


def call(table, characters, **more):
    uids = [each.entry.uid for each in characters]
    return call_for_rolls(actor=table.gm, request=Request("skills.pilot", uids, **more))


def answer(member, faces=None, **attempt):
    uid = prompts_for(member)[0].uid
    return answer_call(
        actor=member, uid=uid, attempt=Attempt(**attempt), manner=Manner(faces=faces)
    )


def test_each_is_prompted_with_their_own_odds_and_the_results_gather(table, pair):
    call(table, pair, modifier=-2, reason="Through the ice")

    [anas], [bens] = prompts_for(table.ana), prompts_for(table.ben)
    assert anas.chance < 0.5 < bens.chance
    assert ">25%<" in table.page(table.ana, "characters")
    assert "Through the ice" in table.page(table.ana, "answer_call", anas.uid)

    roll = answer(table.ana, (5, 5), skill="brawl", points={"bold": 1}, difficulty="routine")
    assert (roll.payload["name"], roll.payload["spent"]) == ("Pilot", [("Bold", 1)])
    assert roll.payload["modifiers"] == [("The GM’s call", -2)]
    assert roll.payload["working"]["difficulty"] is None
    assert prompts_for(table.ana) == []
    assert "Waiting for 1" in table.page(table.gm, "screen")

    answer(table.ben, (1, 1, 1, 1))
    assert "1 of 2 succeeded" in table.page(table.gm, "screen")
    assert "1 of 2 succeeded" in table.page(table.spectator, "table")


def test_a_hidden_difficulty_or_hidden_odds_keep_the_chance_from_the_prompt(table, pair):
    set_difficulty(actor=table.gm, difficulty="hard", hidden=True)
    call(table, pair[:1])
    set_difficulty(actor=table.gm, difficulty="")
    assert prompts_for(table.ana)[0].chance is None
    roll = answer(table.ana)
    assert ("working" in roll.payload, roll.gm_payload["working"]["difficulty"]) == (False, "Hard")

    show_odds(actor=table.gm, shown=False)
    table.refresh()
    call(table, pair[:1])
    assert prompts_for(table.ana)[0].chance is None
    assert call_boards(table.gm)[0].answers[0].chance > 0


def test_a_blind_call_shows_its_result_to_the_gm_alone(table, pair):
    call(table, pair[:1], kind="blind")
    assert answer(table.ana).kind == "roll.blind"
    assert call_boards(table.gm)[0].answers[0].roll.kind == "roll.check"
    assert call_boards(table.ana) == []
    assert "roll.check" not in table.kinds_seen_by(table.ana)
    assert "call.made" not in table.kinds_seen_by(table.ben)


def test_a_secret_call_is_rolled_at_once_and_its_players_learn_nothing(table, pair):
    before = table.kinds_seen_by(table.ana)
    secret = call(table, pair, kind="secret")

    [board] = call_boards(table.gm)
    assert [each.roll.audience for each in board.answers] == ["gm", "gm"]
    assert table.post(table.ana, "answer_call", board.answers[0].uid).status_code == 404
    close_call(actor=table.gm, uid=secret.uid)
    assert table.kinds_seen_by(table.ana) == before


def test_the_gm_rolls_for_the_absent_or_takes_the_call_back(table, pair):
    first = call(table, pair)
    answer(table.ana)
    roll_the_rest(actor=table.gm, uid=first.uid)
    assert table.kinds_seen_by(table.ben).count("roll.check") == 2

    second = call(table, pair)
    assert [board.call for board in call_boards(table.gm)] == [second]
    uid = prompts_for(table.ana)[0].uid
    close_call(actor=table.gm, uid=second.uid)
    with pytest.raises(ValidationError, match="no longer wants"):
        answer_call(actor=table.ana, uid=uid, attempt=Attempt())
    with pytest.raises(ValidationError, match="Choose who"):
        call(table, [])


@pytest.mark.django_db(transaction=True)
def test_at_one_instant_a_call_is_answered_once_and_a_point_is_spent_once(table, pair):
    def url_of_a_new_call():
        return table.url("answer_call", call(table, pair[:1]).rolls.get().uid)

    url = url_of_a_new_call()
    assert at_once((table.ana, url, {}), (table.ana, url, {}), (table.gm, url, {}))[1:] == [422] * 2
    assert table.kinds_seen_by(table.gm).count("roll.check") == 1

    two_calls = [(table.ana, url_of_a_new_call(), {"points.bold": 1}) for _ in range(2)]
    assert at_once(*two_calls) == [200, 422]
    assert table.kinds_seen_by(table.gm).count("character.spent") == 1
    assert len(prompts_for(table.ana)) == 1


def test_an_open_call_in_a_closed_scene_stays_there(table, pair):
    scene = prepare_scene(actor=table.gm, title="The vault", cast_uids=[pair[0].entry.uid])
    start_scene(actor=table.gm, uid=scene.entry.uid)
    before = table.kinds_seen_by(table.ben)

    call(table, pair[:1])
    assert answer(table.ana).scene == scene.entry

    assert (table.kinds_seen_by(table.ben), call_boards(table.ben)) == (before, [])


def test_a_laid_out_sheets_buttons_can_be_called_for(table, pair):
    table.house_rule(
        "layout: {extra: {name: Extra, fields: {"
        "hunch: {kind: roll, name: Hunch, dice: d6 >= 5}, "
        "haste: {kind: roll, name: Haste, dice: d6}}}}"
    )
    uids = [pair[0].entry.uid]
    for key, chance, words, successes in [
        ("hunch", 1 / 3, "Success", 1),
        ("haste", None, "5", None),
    ]:
        call_for_rolls(actor=table.gm, request=Request(f"buttons.{key}", uids))
        [prompt] = prompts_for(table.ana)
        assert prompt.chance == pytest.approx(chance)
        assert "1d6" in table.page(table.ana, "answer_call", prompt.uid)
        answer(table.ana, (5,))
        [board] = call_boards(table.gm)
        assert (board.answers[0].result.words, board.successes) == (words, successes)
    with pytest.raises(ValidationError, match="takes no difficulty or modifier"):
        call_for_rolls(actor=table.gm, request=Request("buttons.hunch", uids, modifier=1))
