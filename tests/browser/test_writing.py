import base64

import psycopg
from playwright.sync_api import expect

from tests.browser.people import PHONE, assert_usable, follow, once_loaded, press, wait_until_live
from tests.cast import picture_file
from tests.exchange.imports import OMENS, saved

PASTE_A_PICTURE = """(area, encoded) => {
  const clipboardData = new DataTransfer();
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  clipboardData.items.add(new File([bytes], "Sketch.png", { type: "image/png" }));
  area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
STORED_IN_THE_BROWSER = "() => JSON.stringify([localStorage, sessionStorage, document.cookie])"


def test_a_gm_writes_an_entry_and_pins_it_on_a_map(devices, server):
    gm = devices.sample(server, "Morgan")
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.goto("gazetteer/new/?kind=creature")
    wait_until_live(gm)
    write_with_a_link_and_a_picture(gm)
    written = gm.get_by_label("Text").input_value()

    expect(gm.get_by_text("Draft kept.")).to_be_visible()
    gm.reload()
    expect(gm.get_by_label("Text")).to_have_value(written)
    expect(gm.get_by_label("Title")).to_have_value("Glass wyrm")
    assert "bites" not in gm.evaluate(STORED_IN_THE_BROWSER)

    press(gm, "Preview")
    expect(gm.get_by_role("img", name="Sketch")).to_have_js_property("naturalWidth", 40)
    assert_usable(gm)
    press(gm, "Save the entry")
    expect(gm.get_by_role("heading", name="Glass wyrm")).to_be_visible()
    expect(gm.get_by_role("link", name="Harbourmaster Quill")).to_be_visible()
    press(gm, "2d6+1")
    expect(gm.get_by_role("dialog").locator(".die")).to_have_count(2)
    gm.keyboard.press("Escape")

    pin_and_move(gm)


def write_with_a_link_and_a_picture(gm):
    gm.get_by_label("Title").fill("Glass wyrm")
    text = gm.get_by_label("Text")
    text.fill("It bites for 2d6+1, and fears [[harbormaster")
    expect(gm.get_by_role("listbox").get_by_text("Harbourmaster Quill")).to_be_visible()
    text.press("Enter")
    expect(text).to_have_value("It bites for 2d6+1, and fears [[Harbourmaster Quill]]")
    with gm.expect_response("**/_/pictures/") as upload:
        text.evaluate(PASTE_A_PICTURE, base64.b64encode(picture_file().read()).decode())
    address = upload.value.json()["address"]
    expect(text).to_have_value(
        f"It bites for 2d6+1, and fears [[Harbourmaster Quill]]\n\n![Sketch]({address})\n"
    )


def pin_and_move(gm):
    gm.goto("maps/")
    wait_until_live(gm)
    picture = picture_file((800, 600)).read()
    gm.get_by_label("Picture").set_input_files(
        {"name": "Salt flats.png", "mimeType": "image/png", "buffer": picture}
    )
    press(gm, "Add the map")
    expect(gm.get_by_role("heading", name="Salt flats")).to_be_visible()
    wait_until_live(gm)

    whole = gm.locator("#map image").bounding_box()
    gm.mouse.click(whole["x"] + whole["width"] / 4, whole["y"] + whole["height"] / 2)
    gm.keyboard.type("glass")
    expect(gm.get_by_role("radio", name="Glass wyrm")).to_be_checked()
    gm.keyboard.press("Enter")
    x, y = place_of_pin(gm)
    assert abs(x - 200) <= 2
    assert abs(y - 300) <= 2

    press(gm, "Move Glass wyrm")
    for key in ["ArrowRight", "ArrowRight", "Enter"]:
        gm.keyboard.press(key)
    expect(gm.locator("[data-entry].map-pin")).not_to_have_attribute(
        "transform", f"translate({x} {y})"
    )
    assert place_of_pin(gm) > (x + 20, y)

    follow(gm.locator("#map"), "Glass wyrm")
    expect(gm.get_by_role("link", name="Salt flats")).to_be_visible()


def place_of_pin(page):
    transform = page.locator("[data-entry].map-pin").get_attribute("transform")
    return tuple(map(int, transform.removeprefix("translate(").removesuffix(")").split()))


def test_a_gm_imports_a_folder_from_a_phone(devices, server, database_url, tmp_path):
    saved(tmp_path, "Lore/sky/omens.txt", OMENS.encode("cp1252"))
    saved(tmp_path, "Lore/finds.csv", "d2,Find\n1,[[Omens]]\n3,A boot\n")
    saved(tmp_path, "Lore/sketch.psd", b"\0")
    gm = devices.sample(server, "Morgan", PHONE)
    gm.goto("import/")
    assert_usable(gm)

    once_loaded(gm.get_by_label("Choose a folder")).set_input_files(tmp_path / "Lore")
    expect(gm.get_by_text("Will add 2 random tables.")).to_be_visible()
    expect(gm.get_by_text("sketch.psd: It is not a table")).to_be_visible()
    gm.get_by_label("Let the players read").check()
    assert_usable(gm)

    with psycopg.connect(database_url) as database:
        # Holds the import up, so that its progress is sure to be seen.
        database.execute("LOCK exchange_origin IN SHARE MODE")
        press(gm, "Import", exact=True)
        expect(gm.get_by_role("progressbar", name="Adding tables: 0 of 2")).to_be_visible()
        assert_usable(gm)
    expect(gm.get_by_text("Added 2 random tables.")).to_be_visible()
    assert_usable(gm)

    follow(gm, "Take a look")
    follow(gm, "Omens")
    expect(gm.get_by_text("Café smoke")).to_be_visible()
