import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.secrets import add_secret, reveal_secret
from campaigns.actions.sharing import share_entry
from campaigns.models import Entry, Illustration, Secret
from exchange.importing import Again, BadFile
from tests.cast import browser_of, picture_file
from tests.exchange.vaults import PLAYERS, bring, entry, led_to, secrets_of

PNG = picture_file().read()


def page(member, title):
    return browser_of(member).get(entry(member, title).get_absolute_url()).text


def titles(viewer):
    return sorted(Entry.objects.visible_to(viewer).values_list("title", flat=True))


def test_players_get_the_notes_that_say_so_without_their_secrets(table):
    inn = (
        '---\nVisibility: Players\ntags: ["#Inn", Old town]\nowner: zqx spy\n---\n'
        "# Inn\nWarm. #cosy %%zqx #trap ![[plan.png]]%%\n\n> [!secret] Cellar\n> zqx [[Lair]]\n\n"
        "Near [[Plots/zqx/Lair|a cave]]. ![[sign.png|20]]"
    )
    files = {"Inn.md": inn, "Plots/zqx/Lair.md": "Dark.", "sign.png": PNG}
    report = bring(table.gm, files | {"plan.png": picture_file(colour="red").read()})

    assert report.created == {"note": 2, "folder": 2, "secret": 3, "picture": 2}
    assert titles(table.ana) == ["Inn"]
    seen, sign = entry(table.ana, "Inn"), Illustration.objects.visible_to(table.ana).get()
    assert seen.body == f"Warm. #cosy\n\nNear [[Lair|a cave]]. ![|20](picture:{sign.uid})"
    assert seen.tags == ["inn", "old town", "cosy"]
    assert "zqx" not in page(table.ana, "Inn")
    assert page(table.gm, "Inn").count("zqx") >= 3
    assert secrets_of(table.gm, "Inn")[1] == "**Cellar**\n\nzqx [[Lair]]"


def test_the_gm_can_show_and_leave_out_folders(table):
    files = {
        "Towns/Wick.md": "",
        "Towns/Old/Ruin.md": "",
        "Towns/Trap.md": "---\nvisibility: gm\n---",
        "Towns/Odd.md": "---\nvisibility: public\n---",
        "Bestiary/Rat.md": "",
        "Plot.md": "",
    }
    report = bring(table.gm, files, show=["Towns"], leave_out=["Bestiary"])
    assert titles(table.ana) == ["Old", "Ruin", "Towns", "Wick"]
    assert "Rat" not in titles(table.gm)
    assert report.skipped == ["Bestiary/: You chose to leave this folder out."]
    assert "Towns/Odd.md: Its visibility is “public”" in report.warnings[0]

    bring(table.gm, files, Again.UPDATE, show_all=[])
    assert set(titles(table.gm)) - set(titles(table.ana)) == {"Trap", "Odd"}
    with pytest.raises(BadFile, match=r"no folder of notes named “Town”\. It has: Bestiary, Towns"):
        bring(table.gm, files, show=["Town"])


def test_links_lead_where_they_do_in_obsidian(table):
    old = table.note("Old Friend")
    links = (
        "[[README]] [[Places/README]] [[havens-LIGHT.md#Docks|port]] "
        "[sail](../Places/Havens-Light.md) "
        "![[The Fox]] [[Old Friend]] [[Nowhere]] `[[Code]]` [[#Top]]\n\n"
        "| a |\n|---|\n| [[V/Places/Havens-Light\\|here]] |\n\n%%[[Places/README]]%%"
    )
    files = {
        "V/People/Index.md": links,
        "V/People/README.md": "",
        "V/People/Reese.md": "---\naliases: The Fox\n---",
        "V/Places/README.md": "",
        "V/Places/Havens-Light.md": "",
        "V/Places.md": "Of places.",
    }
    report = bring(table.gm, files)

    gm, index = table.gm, entry(table.gm, "Index")
    ours, theirs = (entry(gm, "README", parent__title=each) for each in ("People", "Places"))
    haven, reese = entry(gm, "Havens-Light"), entry(gm, "Reese")
    assert led_to(gm, index) == [ours, theirs, haven, haven, reese, old, None, haven]
    assert haven.parent.body == "Of places."
    assert "| [[Havens-Light\\|here]] |" in index.body
    html = page(gm, "Index")
    assert f'{haven.get_absolute_url()}#section-docks"' in html
    assert html.count(f'<a href="{theirs.get_absolute_url()}" rel') == 2
    assert report.warnings == [
        "Links that lead to no note: 1 of 9. Each will work once its note is written.",
        "People/Index.md: No note is named “Nowhere”.",
    ]


@pytest.mark.parametrize(
    ("text", "body"),
    [
        ("---\n---\nA", "A"),
        ("---\nA tale\n---\nB", "---\nA tale\n---\nB"),
        ("---\na:\nb: null\ncssclasses: [wide]\n---\nA", "A"),
        ("---\nat: [[Wick]]\nis: |-\n  no\n\n  1|2\n---", "[[Wick]] |\n> | **is** | no<br>1\\|2 |"),
        (
            "---\nmotto: We: the few\nx: &a [1]\ny: *a\n---",
            "We: the few |\n> | **x** | 1 |\n> | **y** | *a |",
        ),
        ('<div>\n    <b>A <i>b</i></b> <a href="javascript:x">c</a>\n</div>', "**A *b*** c"),
        ('<script>alert(1)</script><span onclick="x">A</span> <Name> `<b>`', "A <Name> `<b>`"),
        ('<img src="https://x.example/a.png" alt="A">', "![A](https://x.example/a.png)"),
        ("<table><tr><th>a</th></tr>\n<tr><td>b|c</td></tr></table>", "| a |\n| --- |\n| b\\|c |"),
        (">  |\n> ---|---|\n> a | b |", ">  | | |\n> ---|---|\n> a | b |"),
        ("`=this.x` k:: v <% tp.date %> ![[song.mp3]]", "`=this.x` k:: v <% tp.date %> `song.mp3`"),
    ],
)
def test_what_people_really_write_is_read(table, text, body):
    bring(table.gm, {"Note.md": text})
    stored = entry(table.gm, "Note").body
    assert stored.endswith(body) if "Properties" in stored else stored == body


def test_properties_set_the_title_kind_and_picture_despite_a_damaged_one(table):
    front = (
        '---\ntitle: "Who? Me"\nkind: Person\nbad: [\nart: pics/me.png\nvisibility: players\n---\n'
    )
    text = f"{front}Café\n%%é".replace("\n", "\r\n")
    files = {"me.md": text.encode("utf-16"), "my-inn.md": "# My *Inn*\nCafé".encode("cp1252")}
    report = bring(table.gm, files | {"pics/me.png": PNG}, headings=[])
    me = entry(table.ana, "Who? Me")
    assert (me.kind, me.body, bool(me.picture)) == ("person", "Café", True)
    assert entry(table.gm, "My Inn").body == "Café"
    assert report.warnings == [
        "me.md, line 9: A comment is never closed, so all from here on was made a secret.",
        "me.md: These properties are not valid YAML, and were kept as text: bad.",
    ]


def test_whatever_is_skipped_is_listed(table):
    files = dict.fromkeys([".trash/a.md", "z_Templates/b.md", "Moulds/c.md", "rules.pdf"], "x")
    files |= {
        ".obsidian/templates.json": '{"folder": "Moulds"}',
        "A.md": "![[cut.png]] ![[no.png]]",
    }
    report = bring(table.gm, files | {"cut.png": PNG[:50], "spare.png": PNG})
    assert titles(table.gm) == ["A"]
    skipped = ".obsidian/ .trash/ Moulds/ cut.png rules.pdf spare.png z_Templates/"
    assert sorted(line.partition(":")[0] for line in report.skipped) == skipped.split()
    assert report.warnings == ["A.md: The file “no.png” is not in the vault."]


def test_a_preview_or_a_bad_note_leaves_nothing_behind(table, settings, tmp_path):
    files = {"A.md": "![[a.png]]", "a.png": PNG}
    assert bring(table.gm, files, dry_run=True).created["note"] == 1
    with pytest.raises(BadFile, match=r"B\.md: This is not text"):
        bring(table.gm, files | {"B.md": PNG})
    settings.MAX_BODY_BYTES = 20
    with pytest.raises(BadFile, match=r"B\.md: A note can be 20 bytes at most"):
        bring(table.gm, files | {"B.md": "x" * 21})
    assert (titles(table.gm), list(tmp_path.rglob("*.webp"))) == ([], [])


def test_importing_again_updates_and_keeps_what_was_done_in_muster(table):
    files = {
        "Inn.md": f"{PLAYERS}![[a.png]] %%same%% %%old%%",
        "Keep/Tower.md": f"{PLAYERS}Tall.",
        "Keep/Well.md": "Deep.",
        "a.png": PNG,
    }
    bring(table.gm, files)
    for secret in Secret.objects.all():
        reveal_secret(actor=table.gm, uid=secret.uid)
    add_secret(actor=table.gm, entry_uid=entry(table.gm, "Inn").uid, text="mine")
    share_entry(actor=table.gm, uid=entry(table.gm, "Well").uid, visibility="players")
    files |= {"Inn.md": f"{PLAYERS}![[a.png]] [[Moat]] %%new%% %%same%%", "Keep/Moat.md": ""}
    files |= {"Keep/Tower.md": "Fallen.", "Keep/Well.md": "Dry."}

    kept = bring(table.gm, files)
    assert (+kept.created, kept.kept) == ({"note": 1}, {"note": 3, "folder": 1})
    report = bring(table.gm, files, Again.UPDATE)

    assert (+report.created, report.updated) == ({"secret": 1}, {"note": 4, "folder": 1})
    assert titles(table.ana) == ["Inn", "Well"]
    assert "Keep/Well.md: You shared this in Muster" in report.warnings[0]
    assert secrets_of(table.gm, "Inn") == ["same", "mine", "new"]
    assert secrets_of(table.ana, "Inn") == ["same"]
    assert led_to(table.gm, entry(table.gm, "Inn")) == [entry(table.gm, "Moat")]
    assert Illustration.objects.visible_to(table.ana).count() == 1

    bring(table.gm, {"Tower.md": "Rebuilt."}, Again.UPDATE)
    assert entry(table.gm, "Tower", parent__title="Keep").body == "Rebuilt."
    bring(table.gm, {"Tower.md": "Tall."}, Again.COPY)
    assert titles(table.gm).count("Tower") == 2


def test_more_notes_take_at_most_one_more_query_each(table):
    def queries(count):
        files = {f"{count}-{n}.md": f"[[{count}-0]] [[No {n}]] %%a%%" for n in range(count)}
        with CaptureQueriesContext(connection) as captured:
            bring(table.gm, files)
        return len(captured)

    assert queries(60) - queries(10) <= 50
