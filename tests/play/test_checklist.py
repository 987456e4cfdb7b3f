from play.checklist import first_evening
from worlds.actions.worlds import keep_world


def titles(member):
    return [task.title for task in first_evening(member)]


def test_a_player_is_sent_to_the_worlds_only_once_there_is_one_to_see(table):
    assert "Roll worlds" in titles(table.gm)
    assert not any("worlds" in title for title in titles(table.ana))

    keep_world(actor=table.gm, seed="3")
    assert "See the worlds" in titles(table.ana)


def test_a_step_leads_straight_to_its_work_until_that_has_begun(table):
    def pages(member):
        return {task.url_name for task in first_evening(member)}

    assert "roll_worlds" in pages(table.gm)
    assert "begin_character" in pages(table.ben)

    keep_world(actor=table.gm, seed="3")
    table.blank(table.ben)
    assert "worlds" in pages(table.gm)
    assert "characters" in pages(table.ben)
