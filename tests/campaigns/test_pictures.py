import io

import pytest
from django.core.exceptions import ValidationError
from PIL import Image

from campaigns.actions.sharing import share_entry
from campaigns.pictures import prepare_picture
from tests.cast import browser_of, picture_file


def prepared(file):
    return Image.open(io.BytesIO(prepare_picture(file)))


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "expected"),
    [
        ("JPEG", "RGB", (0, 128, 128), (0, 128, 128, 255)),
        ("JPEG", "CMYK", (255, 0, 0, 0), (0, 255, 255, 255)),
        ("WEBP", "RGB", (0, 128, 128), (0, 128, 128, 255)),
        ("GIF", "P", (0, 128, 128), (0, 128, 128, 255)),
        ("PNG", "RGBA", (0, 128, 128, 100), (0, 128, 128, 100)),
        ("PNG", "I;16", 32768, (128, 128, 128, 255)),
        ("PNG", "1", 1, (255, 255, 255, 255)),
    ],
)
def test_pictures_as_people_save_them_keep_their_colour(kind, mode, colour, expected):
    image = prepared(picture_file(kind=kind, mode=mode, colour=colour))
    assert image.convert("RGBA").getpixel((5, 5)) == pytest.approx(expected, abs=4)


def test_a_phone_photo_is_turned_upright_shrunk_and_stripped():
    exif = Image.Exif()
    exif[274], exif[271] = 6, "A camera that knows where you live"
    image = prepared(picture_file((4000, 3000), "JPEG", exif=exif))
    assert (image.size, dict(image.getexif())) == ((1200, 1600), {})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a PNG, JPEG"),
        (b"<svg onload='alert(1)'/>", "not a PNG, JPEG"),
        (picture_file(kind="BMP").read(), "not a PNG, JPEG"),
        (picture_file((900, 900), "JPEG").read()[:2000], "damaged or cut short"),
        (picture_file((10_001, 10_000), mode="1", colour=0).read(), "100 megapixels at most"),
        (bytes(25_100_000), "25 MB at most"),
    ],
    ids=["empty", "svg", "bmp", "cut short", "too many pixels", "too many bytes"],
)
def test_anything_else_is_refused_by_cause(content, cause):
    with pytest.raises(ValidationError, match=cause):
        prepare_picture(io.BytesIO(content))


def test_a_cached_picture_is_checked_against_the_gate_each_time(table):
    note = table.note()
    table.post(table.gm, "set_picture", note.uid, picture=picture_file())
    client, url = browser_of(table.ana), table.url("picture", note.uid)
    first = client.get(url)
    assert (first["Content-Type"], first["Cache-Control"]) == ("image/webp", "private, no-cache")
    assert client.get(url, headers={"If-None-Match": first["ETag"]}).status_code == 304
    share_entry(actor=table.gm, uid=note.uid, visibility="gm")
    assert client.get(url, headers={"If-None-Match": first["ETag"]}).status_code == 404
