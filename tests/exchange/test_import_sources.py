"""Files as people really save them, and files that must be refused, whatever their format."""

import codecs
import gzip
import random
import stat
import struct
import zipfile

import pytest

from exchange.actions.importing import import_source
from exchange.importing import BadFile, Run, open_source
from tests.cast import picture_file
from tests.exchange.imports import OMENS, saved
from tests.zips import zipped

LITTER = {
    "__MACOSX/Notes/._a.txt": b"\0\5",
    "Notes/.DS_Store": b"\0",
    "Notes/._a.txt": b"\0\5",
    "Notes/deep/Thumbs.db": b"\0",
    "Notes/.git/HEAD": "ref",
}
BACKUP = {"muster-backup.json": {}, "tables/a.tsv": "1\tA\n2\tB"}


def texts_in(path):
    with open_source(path) as source:
        return {file.path: file.text() for file in source.files}


def refusal_of(path):
    with pytest.raises(BadFile) as refused:
        texts_in(path)
    return refused.value.message


@pytest.mark.parametrize(
    "content",
    [
        OMENS.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + OMENS.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + OMENS.encode("utf-16-be"),
        OMENS.encode("cp1252"),
        OMENS.replace("\n", "\r\n").encode(),
        OMENS.replace("\n", "\r").encode(),
        OMENS.replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_encodings_and_line_ends_change_nothing(tmp_path, content):
    for path in saved(tmp_path, "a.txt", content), saved(tmp_path, "z", zipped({"a.txt": content})):
        with open_source(path) as source:
            assert source.only_file.text() == source.only_file.opening == OMENS


def test_an_opening_may_end_inside_a_character(tmp_path):
    with open_source(saved(tmp_path, "a.txt", "a" + "é" * 40_000)) as source:
        assert set(source.only_file.opening) == {"a", "é"}


def test_a_wrapping_folder_and_litter_change_nothing(tmp_path):
    files = {"Notes/a.txt": "A", "Notes/deep/b.txt": "B"} | LITTER
    for name, content in files.items():
        saved(tmp_path / "folder", name, content)
    windows = {name.replace("/", "\\"): content for name, content in files.items()}
    doubled = {f"./Outer/{name}": content for name, content in files.items()}

    zips = [saved(tmp_path, f"{n}.zip", zipped(f)) for n, f in enumerate([files, windows, doubled])]
    for path in [tmp_path / "folder", *zips]:
        assert texts_in(path) == {"a.txt": "A", "deep/b.txt": "B"}


def test_names_from_a_mac_keep_their_accents(tmp_path):
    unmarked = zipped({"CafeXX.txt": "A"}).replace(b"XX", "\N{COMBINING ACUTE ACCENT}".encode())
    assert texts_in(saved(tmp_path, "a.zip", unmarked)) == {"Café.txt": "A"}


@pytest.mark.parametrize("name", ["../a.txt", "b/../../a.txt", "/a.txt", "C:/a.txt", "..\\a.txt"])
def test_a_path_that_climbs_out_is_refused(tmp_path, name):
    path = saved(tmp_path, "in/x.zip", zipped({"fine.txt": "A", name: "B"}))
    shown = name.replace("\\", "/")
    assert refusal_of(path).startswith(f"x.zip, {shown}: This path climbs out")


def test_links_are_refused(tmp_path):
    link = zipfile.ZipInfo("link.txt")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder/link.txt").symlink_to(saved(tmp_path, "outside.txt", "Private"))

    for path in tmp_path / "folder", saved(tmp_path, "x.zip", zipped({link: "../outside.txt"})):
        assert refusal_of(path).startswith(f"{path.name}, link.txt: This is a link")


def test_the_limits_count_what_is_unpacked(tmp_path, settings):
    settings.MAX_IMPORT_BYTES, settings.MAX_IMPORT_FILES = 1_000_000, 2
    full = {"a.txt": "a" * 999_999, "b.txt": "b"}

    assert len(texts_in(saved(tmp_path, "x.zip", zipped(full)))) == 2
    assert "1 MB at most" in refusal_of(saved(tmp_path, "x.zip", zipped(full | {"b.txt": "bb"})))
    assert "2 files at most" in refusal_of(saved(tmp_path, "x.zip", zipped(full | {"c.txt": ""})))


def test_a_zip_that_understates_a_size_is_not_unpacked_past_it(tmp_path, settings):
    settings.MAX_IMPORT_BYTES = 1_000
    true, claimed = (struct.pack("<I", size) for size in (5_000_000, 10))
    lying = zipped({"a.txt": "a" * 5_000_000}).replace(true, claimed)
    assert refusal_of(saved(tmp_path, "x.zip", lying)).startswith("a.txt: It is damaged")


def test_a_zip_that_cannot_be_unpacked_says_why(tmp_path):
    whole = zipped({"a.txt": OMENS, "b.txt": OMENS})
    locked = bytearray(whole)
    locked[whole.index(b"PK\x01\x02") + 8] |= 1
    cases = {
        "x.zip: This zip is damaged or cut short": whole[:-30],
        "x.zip, a.txt: It is locked with a password": bytes(locked),
        "x.zip, a.txt: It is packed in an unusual way": zipped({"a.txt": "A"}, zipfile.ZIP_BZIP2),
        "x.zip, a.txt: Two files have this one path": whole.replace(b"b.txt", b"a.txt"),
        "x.zip: There are no files in it": zipped(LITTER),
    }
    for start, content in cases.items():
        assert refusal_of(saved(tmp_path, "x.zip", content)).startswith(start)
    assert refusal_of(tmp_path / "gone").endswith("gone: There is no such file or folder.")


def test_no_damage_to_a_zip_crashes_or_changes_its_text(tmp_path):
    whole, chance = zipped({"in/a.txt": OMENS, "in/é.txt": OMENS}), random.Random(8)
    for place in range(4, len(whole)):
        damaged = bytearray(whole)
        damaged[place] ^= chance.randrange(1, 256)
        try:
            texts = texts_in(saved(tmp_path, "x.zip", bytes(damaged)))
        except BadFile:
            continue
        assert set(texts.values()) == {OMENS}, place


@pytest.mark.parametrize(
    ("name", "content", "start"),
    [
        ("a.png", picture_file().read(), "a.png: This is nothing that Muster can import. It reads"),
        ("a.json", {"name": "Bob"}, "a.json: This is nothing"),
        ("a.html", "<html>\n<p>One\n<p>Two", "a.html: This is nothing"),
        ("a.py", "import os\nprint(os.name)", "a.py: This is nothing"),
        ("a.json", '{\n "name": "Bo', "a.json, line 2, column 10: The JSON is damaged"),
        ("a.json", "[" * 100_000, "a.json: The JSON nests too deeply"),
        ("a.md", "", "a.md: It is empty."),
        ("a.csv", "1,A\0\n2,B", "a.csv: This is not text."),
        ("a.xlsx", zipped({"[Content_Types].xml": "", "xl/a.xml": ""}), "a.xlsx: This is a work"),
        ("a.pdf", "%PDF-1.7\n1 0 obj\n2 0 obj", "a.pdf: This is a workbook or a document"),
        ("a.tar.gz", gzip.compress(b"a"), "a.tar.gz: Muster unpacks only zips"),
        ("a.zip", zipped({"b.zip": zipped({"a.txt": OMENS})}), "a.zip: This is a zip inside"),
        ("a.zip", zipped(BACKUP), "a.zip: This is a backup of a whole server"),
    ],
    ids=lambda value: value if len(value) < 9 else "",
)
def test_an_unknown_file_is_named_with_the_cause(tmp_path, name, content, start):
    with pytest.raises(BadFile) as refused, open_source(saved(tmp_path, name, content)) as source:
        import_source(source, None, Run())
    assert refused.value.message.startswith(start)
