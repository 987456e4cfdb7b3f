import pytest
from pydantic import BaseModel

from rules import RulesError
from rules.yaml_files import parse_yaml, read_yaml, validated

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{level + 1}: &a{level + 1} [*a{level}, *a{level}]\n" for level in range(40)
)


def test_values_are_read_as_an_author_means_them():
    text = "[no, on, true, 010, 08, 1_000, 1:30, 1560-13-45, -2.5, null, '7']"

    expected = ["no", "on", True, 10, 8, 1000, "1:30", "1560-13-45", -2.5, None, "7"]
    assert parse_yaml(text, "x") == expected


def test_a_merge_may_override_what_it_copies():
    text = "base: &base {a: 1, b: 2}\nvariant: {<<: *base, b: 3}"

    assert parse_yaml(text, "x")["variant"] == {"a": 1, "b": 3}


def test_a_file_saved_on_windows_is_read(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_bytes("\ufeffname: Hârn\r\nrank: 2\r\n".encode())

    assert read_yaml(path) == {"name": "Hârn", "rank": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb:\n  c: 1\n  c: 2", "line 4: the key “c” appears twice"),
        ("1: a\n01: b", "line 2: the key “01” appears twice"),
        ("a: 1\n\tb: 2", "line 2"),
        ("a: 1\nb: \0", "line 2"),
        ("a: 1\n---\nb: 2", "line 2"),
        ("a: !!python/name:os.getcwd", "line 1: tags"),
        ("a: &loop [*loop]", "must come after"),
        ("a: {{name}}", "put text in quotes"),
        (ALIAS_BOMB, "too large"),
        ("[" * 60 + "]" * 60, "levels deep"),
        ("[" * 10_000, "line 1"),
        (f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}", "line 2: .* levels deep"),
        ("#" * 2_000_001, "2 MB"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_bad_yaml_is_refused_by_its_place(text, message):
    with pytest.raises(RulesError, match=rf"^game\.yaml.*{message}"):
        parse_yaml(text, "game.yaml")


def test_a_file_that_cannot_be_read_is_refused(tmp_path):
    (tmp_path / "latin.yaml").write_bytes(b"name: H\xe2rn")

    with pytest.raises(RulesError, match="not UTF-8"):
        read_yaml(tmp_path / "latin.yaml")
    with pytest.raises(RulesError, match="Cannot read"):
        read_yaml(tmp_path / "missing.yaml")


def test_each_mistake_in_the_data_is_named_by_its_place():
    class Skill(BaseModel):
        name: str
        costs: list[int]

    with pytest.raises(RulesError) as caught:
        validated(Skill, {"costs": [1, "two"]}, "game.yaml")

    missing, not_a_number = str(caught.value).splitlines()
    assert missing == "game.yaml, at name: This is required."
    assert not_a_number.startswith("game.yaml, at costs.1: ")


def test_no_break_spaces_from_a_web_page_read_as_spaces():
    assert parse_yaml("a:\n\u00a0\u00a0b:\u00a0c", "pasted") == {"a": {"b": "c"}}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a:\n\tb: c", "line 2: This line is indented with a tab"), ("```yaml\na: b\n```", "Remove")],
)
def test_tabs_and_fences_are_named(text, cause):
    with pytest.raises(RulesError, match=cause):
        parse_yaml(text, "pasted")
