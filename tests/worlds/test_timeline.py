import pytest
from django.core.exceptions import ValidationError

from play.actions.rule_changes import working_rules
from worlds.actions.relations import Terms, add_relation
from worlds.actions.timeline import add_event, date_event
from worlds.timeline import moments_of
from worlds.timeline_chart import TimelineChart


def event(table, title, start, visibility="players", **fields):
    return add_event(actor=table.gm, title=title, start=start, visibility=visibility, **fields)


def shown(member, about=None):
    return [(moment.date.year, moment.title, moment.when) for moment in moments_of(member, about)]


def test_events_stand_in_order_around_now_and_the_chart_is_to_scale(table):
    port = table.note("Port")
    event(table, "Comet", "2 Landfall 412")
    event(table, "Drought", "412", entry_uids=[port.uid])
    event(table, "War", "c. 313", end="363")
    event(table, "Plot", "today", "gm", entry_uids=[port.uid])

    drought, now = (412, "Drought", ""), (412, "Now", "1 Landfall")
    war, comet = (313, "War", "c. 313 to 363 AL, 50 years"), (412, "Comet", "2 Landfall")
    assert shown(table.ana) == [war, drought, now, comet]
    assert shown(table.gm, port) == [drought, (412, "Plot", "1 Landfall"), now]
    chart = TimelineChart(moments_of(table.ana), table.campaign.ruleset.calendar)
    assert (chart.marks[0].left, chart.marks[0].right, chart.now) == (4, 50, 95.08)
    assert chart.marks[1].y != chart.marks[2].y
    assert [year for year, _ in chart.ticks] == [320, 340, 360, 380, 400]


def test_dated_relations_join_the_timeline_for_those_who_know_them(table):
    ends = {"source_uid": table.note("Galilee").uid, "target_uid": table.note("Damascus").uid}
    for terms in [
        Terms(kind="vassal_of", start="300", **ends),
        Terms(kind="claims", end="290", visibility="gm", **ends),
        Terms(kind="trades_with", **ends),
    ]:
        add_relation(actor=table.gm, terms=terms)
    vassal = (300, "Galilee: vassal of Damascus", "from 300 AL")
    assert shown(table.ana)[:-1] == [vassal]
    assert shown(table.gm)[:-1] == [(290, "Galilee: claims Damascus", "until 290 AL"), vassal]
    assert "vassal of" not in table.page(table.ana, "timeline", events="only")


def test_a_long_timeline_opens_at_now_or_at_the_event_asked_for(table, monkeypatch):
    monkeypatch.setattr("worlds.views.timeline._PAGE_SIZE", 2)
    first, _ = event(table, "Founding", "1"), event(table, "War", "300")
    assert 'id="now"' in table.page(table.ana, "timeline")
    assert "Founding</a>" in table.page(table.ana, "timeline", at=first.entry.uid)


def test_a_date_that_is_missing_backwards_or_stale_is_refused(table):
    war = event(table, "War", "300")
    uid = war.entry.uid
    date_event(actor=table.gm, uid=uid, start="301", previous=war.dates_version)
    for dates, message in [
        ({"start": " "}, "A year is enough"),
        ({"start": "300", "end": "299"}, "cannot end before"),
        ({"start": "302", "previous": war.dates_version}, "just dated it 301 AL"),
    ]:
        with pytest.raises(ValidationError, match=message):
            date_event(actor=table.gm, uid=uid, **dates)


def test_a_gm_sets_the_months_and_the_year_by_a_form_and_events_keep_their_years(table):
    event(table, "Founding", "3 Shelter 300")
    event(table, "Flood", "3 Harvest 301")
    table.campaign.clock = 1000 * 24 * 3600
    table.gm.campaign.save()
    form = {"year": "1200", "era": "AR", "day_hours": "24", "days": ["200", "100", ""]}

    refused = table.post(table.gm, "edit_calendar", name=["Frost", "fröst", ""], **form)
    assert refused.status_code == 422
    assert "Two months are called fröst" in refused.text
    assert 'value="fröst"' in refused.text
    table.post(table.gm, "edit_calendar", name=["Frost", 'Thaw: "no" 🌱', ""], **form)
    assert working_rules(table.gm).calendar != table.campaign.ruleset.calendar
    table.adopt()

    assert table.campaign.date == "101 Frost 1200 AR"
    assert shown(table.ana)[:2] == [(300, "Founding", '3 Thaw: "no" 🌱'), (301, "Flood", "")]
