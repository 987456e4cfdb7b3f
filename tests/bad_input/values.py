"""What a slip, a paste or a prank puts in a field."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.cast import picture_file

MARKUP = "\"'zq=1><zq>"

BAD_VALUES = {
    "left out": None,
    "empty": "",
    "zero": "0",
    "negative": "-7",
    "past 16 bits": "40000",
    "past 32 bits": "3000000000",
    "past 64 bits": "9" * 30,
    "far below": "-" + "9" * 30,
    "too many digits": "9" * 5000,
    "huge": "long " * 8000,
    "not a number": "nan",
    "endless": "1e999",
    "odd digits": "²",
    "nul": "a\x00b",
    "right to left": "\u202eשלום مرحبا ٣",
    "emoji": "👩‍👩‍👧🎲 İß",
    "markup": f"{MARKUP}\r\n{{0}} %s \\",
}

BAD_JSON = {
    **BAD_VALUES,
    "half a character": "a\ud83d",
    "true": True,
    "a fraction": 0.5,
    "infinity": float("inf"),
    **{f"the number {n:.0g}": n for n in (0, -7, 40_000, 3 * 10**9, 10**30, -(10**30))},
    "no items": [],
    "many items": ["a"] * 3000,
    "an item with nul": ["a\x00b"],
    "a huge item": [BAD_VALUES["huge"]],
    "a key with nul": {"a\x00b": 1},
    "a key with half a character": {"a\ud83d": 1},
    "a huge key": {BAD_VALUES["huge"]: 1},
}


def bad_files():
    picture = picture_file().read()
    files = {
        "an empty file": ("empty.txt", b""),
        "every byte": ("bytes.csv", bytes(range(256))),
        "a broken zip": ("broken.zip", b"PK\x03\x04" + bytes(40)),
        "half a picture": ("half.png", picture[:50]),
        "a name with markup": ("'zq=1><zq>.png", picture),
        "a name with nul": ("a\x00b.md", b"Text"),
        "a foreign name": (BAD_VALUES["right to left"] + "🎲.md", b"Text"),
        "a huge name": ("long" * 200 + ".md", b"Text"),
    }
    return {label: SimpleUploadedFile(*file) for label, file in files.items()}
