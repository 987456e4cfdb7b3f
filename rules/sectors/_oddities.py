"""What is odd in a world's codes, though its facts cannot show it."""

from collections.abc import Iterator

from rules.sectors._codes import Codes, Profile
from rules.worlds import Facts, Oddity, WorldTables, find_oddities, is_inhabited

_CAPITALS = {"Cp", "Cs", "Cx"}
_STAFFED_PORTS = "ABCD"
_A_VILLAGE = 1000
_A_BILLION = 10**9


def find_all_oddities(tables: WorldTables, facts: Facts, codes: Codes) -> tuple[Oddity, ...]:
    """Those of the facts, and then those of the codes, if it has any.

    The codes tell nearly everything, so an oddity of theirs rests on every fact.
    """
    found = find_oddities(tables, facts)
    if not codes:
        return found
    every_fact = tuple(fact.key for fact in tables.facts)
    return found + tuple(
        Oddity(f"codes.{key}", title, question, every_fact)
        for key, title, question in _odd(Profile.of(codes), codes, is_inhabited(tables, facts))
    )


def _odd(profile: Profile, codes: Codes, has_people: bool) -> Iterator[tuple[str, str, str]]:
    people, remarks = profile.population, set(profile.remarks)
    if people == 0 and not has_people:
        traces = {
            "a working starport": profile.port in _STAFFED_PORTS,
            "a base": "bases" in codes,
            "a government": profile.government,
            "laws": profile.law,
            "technology": profile.tech,
        }
        if left := [trace for trace, is_there in traces.items() if is_there]:
            listed = " and ".join(filter(None, [", ".join(left[:-1]), left[-1]]))
            question = f"Nobody lives here, yet the survey lists {listed}. Who left, and why?"
            yield "deserted", "The lights are still on", question
    if people is not None and people < _A_BILLION and "Hi" in remarks:
        question = (
            "The survey's remarks speak of billions, and its census does not. Where are they?"
        )
        yield "lost_billions", "The missing billions", question
    if people and "Ba" in remarks:
        question = "The survey calls this world barren, and also counts people. Who are they?"
        yield "uncounted", "Barren, but not empty", question
    if people is not None and people < _A_VILLAGE and _CAPITALS & remarks:
        question = "This is a capital, with hardly anyone in it. Who governs from here?"
        yield "hollow_capital", "A hollow capital", question
    if profile.size == 0 and (profile.atmosphere or profile.water):
        question = "The survey finds air or water on mere rubble. What holds it there?"
        yield "living_rubble", "Weather on an asteroid", question
