import random

import pytest

from exchange.vaults._secrets import split_secrets


def split(text):
    found = split_secrets(text)
    return found.open_text.strip(), [secret.text for secret in found.secrets]


@pytest.mark.parametrize(
    ("text", "open_text", "secrets"),
    [
        ("A %%b%% c, and d %% e %%.", "A c, and d.", ["b", "e"]),
        ("A\n\n%%\nb\n\nc\n%%\n\nD", "A\n\nD", ["b\n\nc"]),
        ("A\n\n> [!SECRET]- Who\n> b\n>\n> > c\n\nD", "A\n\nD", ["**Who**\n\nb\n\n> c"]),
        ("> [!note]\n> A\n>> [!secret]\n>> b\n>\n> C", "> [!note]\n> A\n>\n> C", ["b"]),
        ("- A\n  > [!secret]\n  > b\n\n- C", "- A\n\n- C", ["b"]),
        ("> [!secret]\n> a\nb\n# C", "# C", ["a\nb"]),
        ("> [!secret]\n> a %%b%%\n>> [!secret] c", "", ["a", "b", "c"]),
        ("> A %%b\n> c%%", "> A", ["b\nc"]),
        ("> [!gm|wide] a\n\nB <!-- c -->", "B", ["a", "c"]),
        ("```ad-secret\na\n```\nB", "B", ["a"]),
        ('A <div class="x secret">b <div>c</div> d</div>', "A", ["b <div>c</div> d"]),
        ("> [!secret]\n> ```\n> %% a\n> ```\n\nB", "B", ["```\n%% a\n```"]),
        ("A %%%% B %% %%", "A B", []),
    ],
)
def test_each_hidden_part_becomes_a_secret_and_leaves_no_gap(text, open_text, secrets):
    assert split(text) == (open_text, secrets)


@pytest.mark.parametrize(
    "text",
    [
        "Type `%%a%%` or ``[!secret]``.",
        "```\n%%a%%\n> [!secret]\n```",
        "> ~~~\n> %%\n> ~~~\n\n50% A",
    ],
)
def test_code_is_no_secret(text):
    assert split(text) == (text, [])


@pytest.mark.parametrize(
    "text",
    [
        "%%zqx\n\nzqx",
        "%%zqx %%zqx%% zqx%%",
        "%%zqx%%%%zqx%%",
        "%%%zqx%%%",
        "%% zqx\n\nb %% zqx %%",
        "%% zqx\n\n%% zqx",
        "%%\nzqx\n\nb\n\n%%\nzqx\n%%",
        "%% zqx %% zqx %%",
        "%% the mark is `%%`, zqx %%",
        "%%\n```\nzqx\n%%\n\n%%zqx%%\n```",
        "```\nnever closed\n\n%%zqx%%\n\n> [!secret] zqx",
        "```\nnever closed\n%%zqx%%\n```yaml\na: b\n```",
        "> ```dataview\n> LIST\n\n%%zqx%%\n\n```\ncode\n```",
        "It`s odd\n%%zqx%% and it`s late",
        "\\`a %%zqx%% `",
        "    %%zqx%%",
        "```ad-note\n%%zqx%%\n> [!secret] zqx\n```",
        "````ad-secret\nzqx\n```\nzqx\n```\nzqx\n````",
        "> [!secret] zqx %%zqx\n\nzqx%%",
        "%% zqx\n> [!secret] zqx %% zqx\n> zqx",
        "> Said\n> [!secret]\n> zqx",
        ">>>[!Secret|a]+zqx\n>>>zqx\n>zqx\nzqx",
        ">> [!secret] zqx\n> [!secret] zqx\n>\n> zqx",
        "> [!secret]\n> zqx\nzqx [!x] zqx\nzqx",
        "1. > [!secret]\n   > zqx\n   >\n   > zqx",
        "\t> [! secret ]\n\t> zqx",
        "> [!secret\n> zqx",
        "[!secret] zqx\nzqx",
        "| a | > [!secret] zqx |",
        "<!-- zqx <!-- zqx --> zqx -->",
        "<!-- zqx\n\nzqx",
        '<span style="display: none">zqx</span> <p hidden>zqx',
        "> [!secret]\n" + "".join(f"{'>' * n} [!secret] zqx\n" for n in range(2, 30)),
    ],
)
def test_nothing_hidden_stays_however_it_is_nested_or_left_open(text):
    open_text, secrets = split(f"Open.\n\n{text}")
    assert open_text.startswith("Open.")
    assert "zqx" not in open_text
    assert "".join(secrets).count("zqx") == text.count("zqx")


def test_any_nesting_of_well_formed_parts_hides_just_what_it_should():
    chance = random.Random(8)

    def quoted(kind, text):
        return "\n".join(f"> {line}" for line in f"[!{kind}]\n{text}".split("\n"))

    def part(word, depth):
        makers = [
            lambda: f"{word} **{word}**",
            lambda: f"{word} %%zqx%% {word}",
            lambda: f"{word} %% zqx\nzqx %%",
            lambda: f"```\n{word} %%\n```",
            lambda: f"- {word} `%%`",
            lambda: quoted("secret", parts("zqx", depth + 1)),
            lambda: quoted("note", parts(word, depth + 1)),
        ]
        return chance.choice(makers[: 5 if depth > 2 else None])()

    def parts(word, depth=0):
        return "\n\n".join(part(word, depth) for _ in range(chance.randint(1, 3)))

    for _ in range(400):
        text = parts("open")
        open_text, secrets = split(text)
        assert (open_text.count("open"), open_text.count("zqx")) == (text.count("open"), 0), text
        assert "".join(secrets).count("zqx") == text.count("zqx"), text
