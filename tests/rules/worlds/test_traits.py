from rules.worlds import find_oddities, is_inhabited, world_tags


def oddity_keys(tables, facts):
    return {oddity.key for oddity in find_oddities(tables, facts)}


def test_worlds_like_chariot_occur_and_are_flagged(tables, survey):
    chariots = [
        world
        for world in survey
        if world["temperature_c"] > 32
        and (world["radiation"], world["atmosphere"]) == ("fierce", "poisonous")
        and world["population"] > 10**9
        and world["tech_level"] == 5
    ]
    assert chariots
    for world in chariots:
        assert oddity_keys(tables, world) >= {"poisoned_multitude", "unshielded", "crowded_furnace"}


def test_worlds_like_basher_occur_and_are_flagged(tables, survey):
    bashers = [
        world
        for world in survey
        if world["habitability"] == "single-feature"
        and 2 * 10**8 <= world["population"] < 10**9
        and world["tech_level"] == 10
    ]
    assert bashers
    for world in bashers:
        assert oddity_keys(tables, world) >= {"crowded_refuge", "mighty_and_confined"}


def test_an_oddity_asks_about_the_world_in_hand(tables):
    facts = {"atmosphere": "poisonous", "population": 1_200_000_000, "tech_level": 5}
    (oddity,) = find_oddities(tables, facts)
    assert oddity.question == (
        "How do 1.2 billion people survive poisonous air with the tools of the steam age?"
    )
    assert oddity.facts == ("atmosphere", "population", "tech_level")


def test_every_oddity_and_tag_occurs(tables, survey):
    assert len(tables.oddities) >= 25
    sample = survey[:3000]
    found = {key for world in sample for key in oddity_keys(tables, world)}
    assert found == {oddity.key for oddity in tables.oddities}
    assert {tag for world in sample for tag in world_tags(tables, world)} == tables.tags.keys()


def test_oddities_are_common_but_not_the_rule(tables, survey):
    inhabited = [world for world in survey[:2000] if is_inhabited(tables, world)]
    odd = [world for world in inhabited if find_oddities(tables, world)]
    assert 1 / 4 < len(odd) / len(inhabited) < 2 / 3


def test_a_secret_fact_hides_just_the_oddities_and_tags_that_rest_on_it(tables, survey):
    for world in survey[:150]:
        oddities, tags = find_oddities(tables, world), world_tags(tables, world)
        for secret in world:
            known = {key: value for key, value in world.items() if key != secret}
            assert find_oddities(tables, known) == tuple(
                oddity for oddity in oddities if secret not in oddity.facts
            )
            assert world_tags(tables, known) == {t for t in tags if secret not in tables.tags[t]}


def test_only_a_known_population_makes_a_world_inhabited(tables):
    assert is_inhabited(tables, {"population": 20})
    assert not is_inhabited(tables, {"population": 0})
    assert not is_inhabited(tables, {"tech_level": 9})
