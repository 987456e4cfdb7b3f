from campaigns.actions.knowledge import reveal
from campaigns.actions.secrets import add_secret
from campaigns.search import Search
from tests.campaigns.pages import edit
from tests.cast import browser_of


def found(member, text, **options):
    return [entry.title for entry in Search(member, text, **options).entries]


def excerpts(member, text):
    search = Search(member, text)
    return [(each.excerpt, each.is_from_secret) for each in search.with_excerpts(search.entries)]


def test_search_forgives_case_accents_punctuation_and_typos(table):
    note = table.note("Café Étoile", body="O'Brien, a ξένος of Damascus, parks his B-52 at Acre.")
    edit(table.gm, note, "tags", "Hideout, salé marsh")
    table.note("Elsewhere")
    exact = ["cafe", "CAFÉ", "Cafe\u0301", "caf étoile", "o'brien", "Ξένος", "b-52", "cafe & !"]
    of_tags = ["#hideout", "sale", "etoile marsh"]
    typos = ["etiole", "damscus", "damasscus", "tamascus", "damsa", "acer", "cafe hidout"]
    queries = exact + of_tags + typos
    assert [query for query in queries if found(table.ana, query) != ["Café Étoile"]] == []
    assert Search(table.ana, "cafe damscus").corrected == "cafe damascus"
    assert found(table.ana, "dragons") == found(table.ana, "cafe elsewhere") == []
    assert found(table.ana, "damascus", titles_only=True) == []


def test_search_puts_the_very_title_first_and_finds_known_secrets(table):
    for title in ("Beacon of beacons", "Beacon"):
        table.note(title)
    table.note("A mention", body="The **béacon** of [[Lair|the cave]] is lit if 1 < a bell.")
    secret = add_secret(actor=table.gm, entry_uid=table.note("Lure").uid, text="A false beacon")
    reveal(actor=table.gm, secret_uids=[secret.uid], member_uids=[table.ana.uid])

    assert found(table.ana, "beacon") == ["Beacon", "Beacon of beacons", "A mention", "Lure"]
    assert found(table.ben, "beacon") == ["Beacon", "Beacon of beacons", "A mention"]
    assert excerpts(table.ana, "beacon")[2:] == [
        ("The <mark>béacon</mark> of the cave is lit if 1 &lt; a bell", False),
        ("A false <mark>beacon</mark>", True),
    ]


def test_hidden_words_neither_suggest_a_spelling_nor_prevent_one(table):
    def answers():
        pages, queries = ("jump", "complete_link", "pick_entry"), ("wyvren", "harbor")
        return [ben.get(table.url(page), {"q": query}).text for page in pages for query in queries]

    ben = browser_of(table.ben)
    harbour = table.note("Harbour")
    before = answers()
    edit(table.gm, table.note("Wyvern harbor", "gm", body="Wyvern"), "tags", "wyvern")
    add_secret(actor=table.gm, entry_uid=harbour.uid, text="A wyvern in the harbor")

    assert answers() == before
    assert all("Harbour" in page for page in before[1::2])
    assert found(table.gm, "wyvren") == ["Wyvern harbor", "Harbour"]
