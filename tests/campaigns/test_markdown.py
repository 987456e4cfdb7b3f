import random
import re

import pytest

from campaigns.markdown import Picture, Reach, Text, opening_words
from campaigns.revisions import Piece, differences

REACH = Reach({"a": "/a/"}, {"p": Picture("/p/", 4, 3)}, roll_kind="open")


def html(text, reach=REACH):
    return Text(text).html(reach).replace("\n", "").replace(' rel="noopener noreferrer"', "")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "[x](javascript:alert(1))",
        "[[<img src=x onerror=alert(1)>]]",
        '[[a|"><script>]]',
        "![tracker](https://example.com/x.png)",
        "![ours](/c/x/pictures/y/)",
        '<a hx-post="/sign-out/">x</a>',
        "> [!note] <script>",
        "==<script>==",
        '`dice: 1d6 # "><script>`',
    ],
)
def test_markup_in_a_text_stays_text(text):
    outside_attributes = re.sub(r'value="[^"]*"', "", html(text))
    assert not re.search('<script|<img|href="javascript|<a hx', outside_attributes)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Take 2d6! Then d20+5, or 1D4 + 1.", ["2d6", "d20+5", "1d4 + 1"]),
        ("4d6kh3, d%, 4dF and 3d6x10 gold", ["4d6kh3", "d%", "4df", "3d6*10"]),
        ("Roll 2d6 - 3 goblins flee. **1d8-1**, ==d12==", ["2d6", "1d8-1", "d12"]),
        ("`dice: 5d10>=7` but not `2d6` or `dice: no`", ["5d10>=7"]),
        ("R2D2, 3D, 3d6th, a/d20/b, 1d0, 5000d6, [d6](https://example.com)", []),
    ],
)
def test_dice_in_a_text_become_buttons(text, dice):
    assert re.findall('value="(.*?)"', html(text).replace("&gt;", ">")) == dice


def test_a_reader_who_cannot_roll_sees_plain_dice():
    assert html("2d6", Reach()) == "<p>2d6</p>"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "> [!WARNING] *Hot*\n> Oil",
            '<div class="callout wary"><strong><em>Hot</em></strong><p>Oil</p></div>',
        ),
        (
            "> [!odd]-\n> > Said",
            '<details class="callout"><summary>Odd</summary>'
            "<blockquote><p>Said</p></blockquote></details>",
        ),
        ("> [!tip]+ Hm", '<details class="callout good" open=""><summary>Hm</summary></details>'),
        ("|x|\n|-:|\n|[[a\\|b]]|", '<td class="right"><a href="/a/">b</a></td>'),
        ("- [x] Done", '<li class="tick">☑ Done</li>'),
        ("[[A#Past|then]] [[Dock #4]]", '<a href="/a/#section-past">then</a> Dock #4'),
        ("[[A#Past#The end?]]", '<a href="/a/#section-the-end">A › Past › The end?</a>'),
        ("[[A#^rolls]] [[a\\|b]] ^rolls", '<p><a href="/a/">A</a> <a href="/a/">b</a></p>'),
        ("> [!recite|no-title] Hm\n> Hark", '<div class="callout aloud"><p>Hark</p></div>'),
        ("| |\n|-|\n|a<br>b|", '<thead class="blank"><tr><th></th></tr></thead>'),
        ("|x|\n|-|\n|a<br>b|", "<td>a<br>b</td>"),
        ("![Me|40x9](picture:p)", 'alt="Me" width="40" height="30" loading="lazy" class="sized">'),
        (
            "![Me](picture:p) ![You](picture:q)",
            '<img src="/p/" alt="Me" width="4" height="3" loading="lazy"> You',
        ),
        ("# Top", "<h2>Top</h2>"),
        ("## A\n#### B\n### C\n## D", "<h2>A</h2><h3>B</h3><h3>C</h3><h2>D</h2>"),
    ],
)
def test_what_other_editors_write_renders(text, expected):
    assert expected in html(text)


def test_a_link_leads_to_the_first_heading_with_its_words():
    text = "[[#Day 1 2d6]]\n# Day 1: *2d6*\n# Day 1: 2d6"
    assert html(text, Reach(has_anchors=True)) == (
        '<p><a href="#section-day-1-2d6">Day 1 2d6</a></p>'
        '<h2 id="section-day-1-2d6">Day 1: <em>2d6</em></h2><h2>Day 1: 2d6</h2>'
    )


def test_opening_words_leave_out_the_markup_and_where_links_lead():
    text = "![Map](picture:p)\n\n# Port\n\n> [!note] **See** [[Lair|a cave]] and [it](https://x.y).\n\nMore"
    assert opening_words(text) == "See a cave and it."


def test_differences_are_by_word_and_skip_what_is_far_from_any():
    filler = "Calm seas.\n" * 500
    pieces = differences(f"{filler}The old king rules.", f"{filler}The new king rules.")
    assert pieces[1:] == [
        Piece("removed", "old "),
        Piece("added", "new "),
        Piece("same", "king rules."),
    ]
    assert len(pieces[0].text) < 200


def test_differences_spell_out_both_versions():
    chance = random.Random(1)
    for _ in range(200):
        before, after = ("".join(chance.choices(["a", "bc", " ", "\n", "."], k=30)) for _ in "12")
        pieces = differences(before, after)
        assert "".join(piece.text for piece in pieces if piece.change != "added") == before
        assert "".join(piece.text for piece in pieces if piece.change != "removed") == after
