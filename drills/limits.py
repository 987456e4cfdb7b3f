"""Goes just past each limit, at its default, on a real server, and times the refusal."""

import io
import time
import zipfile

from PIL import Image

from drills._client import Client
from drills._stage import browsers, say, scratch, serving
from tests.server import wait_until


def expect(words, what, ask):
    start = time.monotonic()
    status, text = ask()
    assert words in text, (what, status, text[-2000:])
    say(f"{what}: {status} in {time.monotonic() - start:.2f} s")
    time.sleep(0.1)


def dice(gm):
    for what, expression, words in [
        ("501 characters", "1" + "+1" * 250, "500 characters"),
        ("1,001 dice", "1001d6", "1,000 dice"),
        ("10,001 sides", "d10001", "10,000 sides"),
        ("31 levels of brackets", "(" * 31 + "1" + ")" * 31, "30 levels"),
    ]:
        expect(words, what, lambda e=expression: gm.post("dice/", {"expression": e}))
    expect("after 100", "Endless explosions", lambda: gm.get("/lab/?dice=d10000!%3E1"))
    expect("estimate", "Hard odds", lambda: gm.get("/lab/?dice=1000d10000kh500"))


def texts(gm):
    note = {"kind": "note", "title": "Long", "visibility": "gm", "body": "a" * 1_000_001}
    expect("1,000,000 bytes", "A body over 1 MB", lambda: gm.post("gazetteer/new/", note))
    rules = {"file": ("ours.yaml", b"#" * 2_000_001)}
    expect("2 MB", "A ruleset over 2 MB", lambda: gm.post("rules/draft/start/", {}, rules))
    table = {"title": "Long", "visibility": "gm", "source": "a\n" * 10_001}
    expect("10,000 rows", "10,001 rows", lambda: gm.post("tables/new/", table))
    circle = gm.create("tables/new/", table | {"title": "Circle", "source": "again [[Circle]]"})
    roll = f"tables/roll/{circle.split('/')[-2]}/"
    expect("20 deep", "A table that rolls itself", lambda: gm.post(roll, {}))


def pictures(gm):
    note = gm.create("gazetteer/new/", {"kind": "note", "title": "Framed", "visibility": "gm"})
    path, vast = f"entries/{note.split('/')[-2]}/picture/set/", io.BytesIO()
    Image.new("1", (10_001, 10_000)).save(vast, "PNG")
    for what, data, words in [
        ("A picture over 25 MB", bytes(25_000_001), "25 MB"),
        ("A picture over 100 megapixels", vast.getvalue(), "100 megapixels"),
    ]:
        expect(words, what, lambda d=data: gm.post(path, {}, {"picture": ("a.png", d)}))


def imports(gm):
    def outcome(data):
        job = gm.create("import/", {}, {"files": ("ours.zip", data)})
        wait_until(lambda: "<progress" not in gm.get(job)[1])
        return gm.get(job, is_htmx=False)

    heavy = zipped(bytes(10**6), times=1001)
    expect("1,000 MB", "An import over 1 GB", lambda: outcome(heavy))
    crowded = zipped(b"", times=100_001)
    expect("100,000 files", "An import of 100,001 files", lambda: outcome(crowded))


def zipped(content, times):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(times):
            archive.writestr(f"{number}.md", content)
    return data.getvalue()


def rates(gm):
    guess = {"name": "Ana", "password": "not her password"}
    for _ in range(10):
        gm.post("/sign-in/", guess)
    expect("Too many tries", "An 11th wrong password", lambda: gm.post("/sign-in/", guess))


def main():
    with scratch() as data, serving("--demo", data=data) as server:
        with browsers() as devices:
            gm = Client(devices.sample(server, "Morgan"))
        for limits in (dice, texts, pictures, imports, rates):
            limits(gm)


if __name__ == "__main__":
    main()
