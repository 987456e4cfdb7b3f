import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.creation import roll_life
from rules.errors import RulesError
from rules.rulesets import (
    SECTIONS,
    RulesetError,
    from_yaml,
    section_yaml,
    shipped_ruleset,
    to_yaml,
    with_section,
)

STARFARER = shipped_ruleset("starfarer")
SMALLEST = """\
format: 1
id: tiny
name: Café
attributes:
  grit: {name: Grit, minimum: 1, maximum: 5}
derived:
  life: {name: Life, formula: 3 * grit}
health: {pool: life}
systems: [starstory]
system: starstory
"""
TINY = from_yaml(SMALLEST, "tiny")


def refusal(text):
    with pytest.raises(RulesetError) as raised:
        from_yaml(text, "mine.yaml")
    return raised.value


def test_a_download_uploads_as_the_same_rules_in_the_same_order():
    again = from_yaml(to_yaml(STARFARER), "starfarer.yaml")
    assert again.to_document() == STARFARER.to_document()
    assert again.derived["constitution"].given


@settings(derandomize=True, deadline=None)
@given(
    st.text("0189_.e+-:#~ \n\x85'\"é🎲", max_size=6)
    | st.sampled_from(["no", "null", "True", "<<", "=", "09", "1.e3", "2026-01-01"])
)
def test_any_text_survives_a_download(text):
    assert from_yaml(to_yaml(TINY.model_copy(update={"credit": text})), "x").credit == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_any_editor_is_read(encoding):
    text = SMALLEST.replace("\n", "\r\n")
    assert from_yaml(text.encode(encoding), "x") == TINY
    assert refusal(text.replace("* grit", "* girt").encode(encoding)).line == 7


def test_the_smallest_game_has_dates_and_characters():
    assert TINY.calendar.format_date(86400 * 31) == "1 February 1"
    assert TINY.organization.budget(players=4) == 0
    assert roll_life(TINY, 1).sheet.name == "Stranger"


@pytest.mark.parametrize(
    ("change", "line", "place", "complaint"),
    [
        ("skills:\n\tknit: 1", 3, "", "indented with a tab"),
        ("name: A\nname: B", 3, "", "appears twice"),
        ("skills: &a {knit: *a}", 2, "", "must come after"),
        ("name: !!python/name:os.getcwd x", 2, "", "tags"),
        ("skils: {}", 2, "skils", "no such setting"),
        ("skills:\n  knit: {name: Knit}", 3, "skills.knit.attribute", "required"),
        ("skills:\n  pilto: null", 3, "skills.pilto", "Did you mean “pilot”"),
        ("systems:\n- starnova\n- coin", 4, "systems.1", "no system “coin”"),
        (
            "systems:\n  star20.1:\n    formulas: {target: x}",
            4,
            "systems.star20.1.formulas.target",
            "unknown",
        ),
        ("systems:\n  star20: {id: other}", 3, "systems.star20.id", "must be “star20”"),
        ("failure:\n  bands:\n    plain: {lowest: 22}", 3, "failure.bands", "a roll of 21"),
        ("failure:\n  bands:\n    plain: {lowest: 20}", 4, "failure.bands.plain", "already covers"),
        ("assist: 1 / rank", 2, "assist", "blank sheet"),
        ('name: "a\\0"', 2, "name", "null"),
        ("calendar: {first_year: 1" + "0" * 20 + "}", 2, "calendar.first_year", "past the limit"),
        ("edges: {hero_points: {name: H}}", 2, "edges.hero_points", "in use"),
        (
            "difficulties:\n  easy: {systems: {starrisk: {risk: 9}}}",
            3,
            "difficulties.easy.systems.starrisk",
            "0 to 5",
        ),
    ],
)
def test_a_mistake_has_its_line_and_place(change, line, place, complaint):
    error = refusal(f"extends: starfarer\n{change}")
    assert (error.line, error.place) == (line, place)
    assert complaint in str(error)


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("born: {then: [born]}", "round in a circle"),
        ("born: {years: 2 +}", "at character"),
        ("background: {cost: 0}", "rise with each amount"),
        ("background: {maximum: 1000000}", "less than or equal to 100"),
    ],
)
def test_a_mistake_in_a_step_has_its_line(step, complaint):
    error = refusal(f"extends: starfarer\nlifepath:\n  steps:\n    {step}")
    assert error.line == 4
    assert complaint in str(error)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "Expected settings"),
        ("- a", "Expected settings"),
        ("extends: ../starfarer", "no ruleset"),
        (b"\x89PNG\x81\x00", "not text"),
        ("#" * 2_000_001, "limit of 2 MB"),
        ("é" * 1_000_001, "limit of 2 MB"),
        (
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "too large",
        ),
    ],
    ids=["empty", "list", "parent", "picture", "long", "wide", "alias bomb"],
)
def test_what_is_no_ruleset_is_refused(text, complaint):
    assert complaint in str(refusal(text))


@pytest.mark.parametrize(("copies", "complaint"), [(1, "nest at most 20"), (9, "could pass")])
def test_words_cannot_grow_without_end(copies, complaint):
    words = "".join(f"    w{n + 1}: ['{f'{{w{n}}}' * copies}']\n" for n in range(30))
    assert complaint in str(
        refusal(f"extends: starfarer\nlifepath:\n  words:\n    w0: [a]\n{words}")
    )


def test_a_changed_rule_is_no_longer_given():
    mine = from_yaml("extends: starfarer\nderived: {constitution: {formula: 50}}", "x")
    assert not mine.derived["constitution"].given
    assert mine.failure.given


def test_a_section_can_be_removed():
    assert from_yaml("extends: starfarer\nworlds: null", "x").worlds is None


@pytest.mark.parametrize("section", SECTIONS)
def test_a_section_saved_unchanged_changes_nothing(section):
    for ruleset in (STARFARER, TINY):
        saved = with_section(ruleset, section, section_yaml(ruleset, section))
        assert saved.model_dump() == ruleset.model_dump()


def test_a_section_is_replaced_whole():
    edited = with_section(STARFARER, "modifiers", "modifiers:\n  fog: {name: Fog, value: -1}")
    assert list(edited.modifiers) == ["fog"]


@pytest.mark.parametrize(
    ("text", "line", "place"),
    [
        ("# Mine\nskills:\n  knit: {name: Knit, attribute: wit}", 3, "skills.knit.attribute"),
        ("skills:\nknit: {name: Knit, attribute: luck}", 2, "knit"),
    ],
)
def test_lines_count_within_the_section(text, line, place):
    with pytest.raises(RulesetError) as raised:
        with_section(STARFARER, "skills", text)
    assert (raised.value.line, raised.value.place) == (line, place)


def test_a_mistake_in_another_section_has_no_line():
    with pytest.raises(RulesetError, match=r"at (advantages|gear|lifepath|stock)\.") as raised:
        with_section(STARFARER, "skills", "skills: {}")
    assert raised.value.line is None


def test_an_unknown_section_is_refused():
    with pytest.raises(RulesError, match="no section “format”"):
        section_yaml(STARFARER, "format")
