import re
from pathlib import PurePosixPath

import yaml

from campaigns.actions.entries import edit_entry, set_picture
from campaigns.actions.notes import write_entry
from campaigns.actions.secrets import add_secret, reveal_secret
from campaigns.actions.sharing import share_entry, trash_entry
from campaigns.actions.writing import add_illustration
from campaigns.models import Entry, Illustration, Secret
from campaigns.pictures import prepare_picture
from characters.actions.sheets import edit_private_notes
from exchange.importing import Again
from organizations.actions.charters import found_organization
from organizations.actions.memberships import set_membership
from tests.cast import picture_file
from tests.exchange.vaults import bring, entry, exported, led_to, secrets_of
from worlds.actions.tables import make_table
from worlds.actions.worlds import conceal_fact, keep_world

PICTURE = prepare_picture(picture_file())


def picture(gm):
    return f"![Plan|30](picture:{add_illustration(actor=gm, picture=PICTURE).uid})"


def notes_in(files):
    return {PurePosixPath(p).stem: text for p, text in files.items() if p.endswith(".md")}


def text_of(note):
    return note.split("---\n", 2)[2]


def assert_links_work(files):
    names = {PurePosixPath(path).name.removesuffix(".md").lower() for path in files}
    links = re.findall(r"\[\[([^\]|#\\]+)", "".join(notes_in(files).values()))
    assert links
    assert [name for name in links if name.lower() not in names] == []


def test_file_names_are_safe_and_unique_everywhere_and_links_follow_them(table):
    titles = [
        "Wick",
        "WICK",
        "wick (2)",
        "CON",
        "aux.txt",
        'A/B\\C: "D"?',
        "..",
        "é" * 200,
        "Templates",
    ]
    parent = ""
    for title in titles:
        parent = write_entry(actor=table.gm, kind="town", title=title, parent_uid=parent).uid
    table.note(
        "Index", body='[[A/B\\C: "D"?]]\n\n|x|\n|-|\n|[[CON]]|\n\nHi![[Wick]] 5%% <b> `%% <b>`'
    )

    files = exported(table.gm)

    notes = notes_in(files)
    expected = ["Wick", "WICK (2)", "wick (2) (2)", "CON_", "aux_.txt", "A B C D", "Untitled"]
    assert list(notes) == [*expected, "é" * 35, "Templates_", "Index"]
    assert "Towns/Wick/WICK (2)/WICK (2).md" in files
    assert max(map(len, files)) < 170
    assert text_of(notes["Index"]) == (
        '[[A B C D|A/B\\C: "D"?]]\n\n|x|\n|-|\n|[[CON_\\|CON]]|\n\n'
        "Hi\\![[Wick]] 5&#37;% &lt;b> `%% <b>`\n"
    )
    assert yaml.safe_load(notes["CON_"].split("---")[1])["aliases"] == ["CON"]
    assert_links_work(files)

    bring(table.outsider, files)
    copies = Entry.objects.visible_to(table.outsider).filter(kind="town")
    parents = {each.title: each.parent and each.parent.title for each in copies}
    assert parents == dict(zip(titles, [None, *titles], strict=False))


def test_a_vault_comes_back_with_its_notes_links_visibility_and_secrets(table):
    gm, there = table.gm, table.outsider
    lair, twin = table.note("Lair", "gm"), table.note("Lair", body="The other.")
    body = f"# Inn\n\nSee [[Lair#Door|a cave]]. {picture(gm)}"
    inn = write_entry(
        actor=gm, kind="town", title="Inn", body=body, visibility="players", tags=["ale"]
    )
    set_picture(actor=gm, uid=inn.uid, picture=PICTURE)
    edit_entry(actor=gm, uid=lair.uid, field="title", value="Den?")
    texts = ["One\n\n> [!tip] Two\n> [[Den?]]", "```\n%% code\n```"]
    for text in texts:
        add_secret(actor=gm, entry_uid=inn.uid, text=text)
    share_entry(actor=gm, uid=twin.uid, visibility="chosen", reader_uids=[table.ana.uid])
    files = exported(gm)
    assert_links_work(files)

    report = bring(there, files)

    assert +report.created == {"note": 2, "town": 1, "secret": 2, "picture": 2}
    copies = Entry.objects.visible_to(there)
    assert {each.title: each.visibility for each in copies} == {
        "Den?": "gm",
        "Lair": "chosen",
        "Inn": "players",
    }
    copy, uid = entry(there, "Inn"), Illustration.objects.visible_to(there).get().uid
    assert copy.body == f"# Inn\n\nSee [[Den#Door|a cave]]. ![Plan|30](picture:{uid})"
    assert (copy.tags, bool(copy.picture)) == (["ale"], True)
    assert led_to(there, copy) == [entry(there, "Den?")]
    assert secrets_of(there, "Inn") == texts
    assert "not players here: Ana" in report.warnings[0]


def test_a_vault_edited_in_obsidian_updates_the_campaign_that_it_came_from(table):
    gm = table.gm
    world = keep_world(actor=gm, seed="31").entry
    inn = table.note("Inn", body=f"Warm. {picture(gm)}", secret="Rats")
    reveal_secret(actor=gm, uid=Secret.objects.get(text="Rats").uid)
    files = exported(gm)
    files["Notes/Inn.md"] = files["Notes/Inn.md"].replace("Warm", "Cold").replace("Rats", "Mice")

    report = bring(gm, files, Again.UPDATE)

    assert (+report.created, report.updated) == ({}, {"note": 1, "world": 1})
    assert entry(gm, "Inn").body == inn.body.replace("Warm", "Cold")
    assert secrets_of(table.ana, "Inn") == ["Mice"]
    assert entry(gm, world.title).body == world.body


def plant(table):
    """Returns what to call to hide things among what is open."""
    gm = table.gm
    world = keep_world(actor=gm, seed="31")
    share_entry(actor=gm, uid=world.entry.uid, visibility="players")
    conceal_fact(actor=gm, uid=world.entry.uid, fact="population")
    company = found_organization(actor=gm).entry
    inn = table.note("Inn", body="By [[Zqx Lair|a cave]] and [[Mill]].", secret="Known")
    reveal_secret(actor=gm, uid=Secret.objects.get(text="Known").uid)
    make_table(actor=gm, title="Talk", source="War [false: zqx]\n[[Dooms]]", visibility="players")
    pilot = table.pilot.entry
    set_membership(
        actor=gm, uid=company.uid, character_uid=pilot.uid, is_member=True, is_secret=True
    )

    def hide():
        lair = table.note("Zqx Lair", "gm", body=picture(gm))
        table.note("Inn", "gm")
        edit_entry(actor=gm, uid=inn.uid, field="parent", value=lair.uid)
        add_secret(actor=gm, entry_uid=inn.uid, text=f"zqx {picture(gm)}")
        trash_entry(actor=gm, uid=table.note("Mill").uid)
        make_table(actor=gm, title="Dooms", source="zqx\nzqx too")
        edit_private_notes(actor=table.ana, uid=pilot.uid, value="zqx")
        world.facts["population"] = 987_000_000_000
        world.save()

    return hide


def test_hidden_things_change_nothing_in_a_players_vault(table):
    hide = plant(table)
    before = exported(table.ben)
    hide()

    assert exported(table.ben) == before
    notes = notes_in(before)
    assert re.fullmatch(
        r"By a cave and Mill\.\n\n> \[!secret\|\w+\]\n> Known\n", text_of(notes["Inn"])
    )
    assert "zqx" not in "".join(before.values()).lower()
    assert "> | `dice: 1d2` | Result |\n> |---|---|\n> | 1 | War |" in notes["Talk"]
    assert "> - **Pilot:** 1" in notes[table.pilot.entry.title]
    assert "Member" not in notes[table.pilot.entry.title] + notes["Our organization"]
    assert any("> - **Gravity:** " in note for note in notes.values())


def test_facts_that_only_the_gm_knows_come_back_as_secrets(table):
    plant(table)()
    bring(table.outsider, exported(table.gm))
    copies = Entry.objects.visible_to(table.outsider).filter(visibility="players")
    told = "".join(each.body for each in copies).replace("Zqx Lair", "")
    hidden = "".join(each.text for each in Secret.objects.filter(entry__in=copies))
    for words in ("987 billion", "False. zqx", "Member of", "Private notes", "[[Dooms]]"):
        assert (words in told, words in hidden) == (False, True), words
    assert "Gravity" in told
