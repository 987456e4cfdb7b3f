from benchmarks.site.errands import errands_at
from exchange.generated import generate_campaign

# Raise one only for a query that the page cannot do without.
MOST_QUERIES = {
    "Sheet": 26,
    "Roll, from the dice box": 17,
    "Roll, of a skill": 31,
    "Creation step, and the next page": 38,
    "Entry": 16,
    "Search, for a name": 12,
    "Search, for a word in every note": 11,
    "Log page": 8,
    "GM screen": 22,
}


def test_a_campaign_ten_times_the_size_takes_no_more_queries(db, monkeypatch):
    small = {"_CHARACTERS": 3, "_WORLDS": 2, "_NOTES": 10, "_LOG_LINES": 100}
    for name, value in (small | {"_PLAYERS": ["Ana", "Ben"]}).items():
        monkeypatch.setattr(f"exchange.generated.{name}", value)

    def queries(size):
        generated = generate_campaign(size)
        with errands_at([generated.gm, *generated.players]) as errands:
            return {name: errand.count_queries() for name, errand in errands.items()}

    assert queries("usual") == queries("large") == MOST_QUERIES
