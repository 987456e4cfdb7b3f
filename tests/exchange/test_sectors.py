import pytest
from django.core.exceptions import PermissionDenied

from campaigns.actions.sharing import trash_entry
from campaigns.models import Entry
from exchange.actions.importing import NewCampaign, import_source
from exchange.importing import Again, BadFile, Run, open_source
from tests.cast import browser_of
from tests.rules.sectors.examples import COLUMNS, LEGACY, TAB
from tests.zips import zipped
from worlds.actions.clusters import place_system
from worlds.actions.worlds import conceal_fact, edit_fact
from worlds.courses import plot_course
from worlds.models import World
from worlds.models.atlas import Cluster, Route, StarSystem
from worlds.models.oddities import Oddity


@pytest.fixture
def bring(table, tmp_path):
    def bring(text, again=Again.KEEP, options=(), to=None, encoding="utf-8"):
        path = tmp_path / "wick_stars.txt"
        path.write_bytes(text.encode(encoding) if isinstance(text, str) else text)
        run = Run(again, dict.fromkeys(options, ()))
        with open_source(path) as source:
            import_source(source, to or table.gm, run)
        return run.report

    return bring


def world(title):
    return World.objects.get(entry__title=title)


def page(member, row):
    return browser_of(member).get(row.entry.get_absolute_url()).text


@pytest.mark.parametrize(
    ("text", "encoding"), [(LEGACY, "cp1252"), (TAB, "utf-16"), (COLUMNS, "utf-8-sig")]
)
def test_a_sector_becomes_a_hidden_cluster_with_routes(table, bring, text, encoding):
    report = bring(text.replace("\n", "\r\n"), encoding=encoding)

    assert report.created == {"cluster": 1, "system": 3, "world": 3}
    assert str(Cluster.objects.get()) == "Lantern Reach"
    assert dict(StarSystem.objects.values_list("hex", "entry__title")) == {
        "0101": "Tallow",
        "0102": "Saint Éloi",
        "0304": "Gutter",
    }
    assert sorted(Route.objects.values_list("days", flat=True)) == [3, 7]
    assert plot_course(table.gm, world("Tallow").entry, world("Gutter").entry).days == 10
    assert not World.objects.visible_to(table.ana)


def test_a_new_campaign_takes_the_name_of_the_file_and_lists_what_was_skipped(table, bring):
    text = "0101 C555555-5 456 Im\nMoth 0102 C55-5 456 Im"
    report = bring(text, options=["no-routes"], to=NewCampaign(table.gm.user))

    assert str(world("Wick Stars 0101").entry.campaign) == "Wick Stars"
    [skipped] = report.skipped
    assert skipped.startswith("wick_stars.txt, line 2: “C55-5” is no UWP.")


def test_players_see_the_codes_and_what_rests_on_them_until_a_fact_is_secret(table, bring):
    bring(TAB, options=["show-all"])
    gutter, cluster = world("Gutter"), Cluster.objects.get()
    telling = ["B200000-F", "Red: keep out", "The lights are still on", "The missing billions"]

    assert [text for text in telling if text in page(table.ana, gutter)] == telling
    assert "red-zone" in page(table.ana, cluster)
    conceal_fact(actor=table.gm, uid=gutter.entry.uid, fact="radius_km")
    assert [text for text in telling if text in page(table.ana, gutter)] == []
    assert 'red-zone" r="44' not in page(table.ana, cluster)


def test_an_oddity_of_the_codes_outlasts_an_edit_unless_that_answers_it(table, bring):
    bring(TAB)
    uid = world("Gutter").entry.uid
    deserted = Oddity.objects.standing().filter(key="codes.deserted")

    edit_fact(actor=table.gm, uid=uid, fact="water_percent", value=3)
    assert "a working starport, a base and technology" in deserted.get().question
    edit_fact(actor=table.gm, uid=uid, fact="population", value=50)
    assert not deserted.exists()


def test_importing_again_changes_only_what_the_file_changed(table, bring):
    bring(TAB)
    edit_fact(actor=table.gm, uid=world("Tallow").entry.uid, fact="law", value="lax")
    edit_fact(actor=table.gm, uid=world("Tallow").entry.uid, fact="density", value=8)
    later = LEGACY.replace("Tallow ", "Taper  ").replace("A788899-C", "E888899-C")
    later = later.replace("703 Lp G2 V", "710 Lp M2 V") + "Moth 0103 C555555-5 456 Im"

    assert bring(later).kept == {"cluster": 1, "world": 3}
    assert world("Tallow").facts["port"] == "shipyard"
    report = bring(later, Again.UPDATE)

    assert (report.created, report.updated) == ({}, {"cluster": 1, "world": 4})
    taper = world("Taper")
    assert taper.facts.items() >= {"port": "field", "radius_km": 6400, "law": "lax"}.items()
    assert taper.facts["gravity"] == pytest.approx(8 / 5.514, rel=0.01)
    assert taper.codes["uwp"] == "E888899-C"
    assert (str(taper.system), taper.system.star["star"]) == ("Taper", "M")
    assert [body["kind"] for body in taper.system.bodies] == ["belt"]
    assert Route.objects.filter(end=world("Moth").system).count() == 2


def test_a_hex_that_the_gm_has_filled_is_left_and_one_in_the_trash_is_filled_again(table, bring):
    bring(TAB)
    own = place_system(actor=table.gm, uid=Cluster.objects.get().entry.uid, hex="0909")
    gutter = world("Gutter")
    for entry in (gutter.entry, gutter.system.entry):
        trash_entry(actor=table.gm, uid=entry.uid)

    report = bring(TAB + "Lant\tB\t0909\tMoth\tC555555-5")

    assert report.skipped == [f"wick_stars.txt, line 7: {own} is already in hex 0909."]
    assert report.created == {"system": 1, "world": 1}


def test_the_subsectors_in_a_zip_make_one_cluster(bring):
    files = {
        "reach/a.tab": TAB,
        "reach/b.sec": "# Name: Lantern Reach\nMoth 0909 C555555-5 456 Im",
        "reach/borders.xml": "<Sector/>",
    }

    report = bring(zipped(files))

    assert report.created == {"cluster": 1, "system": 4, "world": 4}
    assert report.skipped == ["borders.xml: It lists no worlds."]


def test_what_cannot_take_a_sector_is_told_why_and_keeps_nothing(table, bring):
    with pytest.raises(BadFile, match="needs rules with star maps, and Freeform has none"):
        bring(TAB, to=NewCampaign(table.gm.user, ruleset_id="freeform"))
    with pytest.raises(BadFile, match=r"wick_stars.txt: It has no world .* Line 2: It has no UWP"):
        bring("Hex\tUWP\n0101")
    with pytest.raises(PermissionDenied):
        bring(TAB, to=table.ana)

    assert not Entry.objects.filter(kind="cluster").exists()


def test_choosing_a_star_does_not_send_the_whole_chart_again(table, bring):
    bring(TAB)
    url = f"{Cluster.objects.get().entry.get_absolute_url()}?at={world('Gutter').system.entry.uid}"

    whole = browser_of(table.gm).get(url).text
    brief = browser_of(table.gm).get(url, headers={"Muster-Only-Query": "1"}).text

    assert (whole.count('id="star-'), brief.count('id="star-')) == (4, 1)
    assert all('class="chosen"' in text and "B200000-F" in text for text in (whole, brief))
