"""A GM charts a cluster, and a player explores it on a phone and explains a world."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, assert_usable, follow, press, wait_until_live

EMPTY_GARDENS = "worlds/roll/7/?scale=cluster&size=12&fix-habitability=garden&fix-population=0"


def view_of(page):
    box = page.locator("#star-map > svg").get_attribute("viewBox")
    left, top, width, _ = (round(float(number)) for number in box.split())
    return left, top, width


def middle_of_the_map(page):
    box = page.locator("#star-map").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, *steps):
    """Each step says where every finger is."""
    screen = page.context.new_cdp_session(page)
    x, y = middle_of_the_map(page)
    kinds = ["touchStart", *["touchMove"] * (len(steps) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, [*steps, []], strict=True):
        points = [{"x": x + right, "y": y, "id": number} for number, right in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def pan_and_zoom_by_mouse_and_keyboard(gm):
    whole, (x, y) = view_of(gm), middle_of_the_map(gm)
    gm.mouse.move(x, y)
    gm.mouse.wheel(0, -150)
    expect(gm.locator("#star-map[data-zoomed]")).to_be_attached()
    press(gm, "Zoom in")
    left, top, width = view_of(gm)
    assert width < whole[2] / 2

    gm.mouse.move(x, y)
    gm.mouse.down()
    gm.mouse.move(x + 60, y, steps=3)
    gm.mouse.up()
    assert view_of(gm)[0] < left
    assert "?" not in gm.url, "A drag must not choose what it began on."

    gm.locator("#star-map").press("ArrowDown")
    assert view_of(gm)[1] > top
    gm.locator("#star-map").press("0")
    assert view_of(gm) == whole


def test_a_player_explores_what_the_gm_reveals_and_votes(devices, server):
    gm, ana = devices.sample(server, "Morgan"), devices.sample(server, "Ana", PHONE, dark=True)
    gm.goto(EMPTY_GARDENS)
    with gm.expect_navigation():
        press(gm, "Keep, to be discovered")
    wait_until_live(gm)
    pan_and_zoom_by_mouse_and_keyboard(gm)

    star_map = gm.url
    gm.locator(".star").first.click()
    press(gm, "Reveal to everyone")
    expect(gm.get_by_role("button", name="Hide it again")).to_be_visible()
    ana.goto(star_map)
    wait_until_live(ana)
    expect(ana.locator(".star")).to_have_count(1)

    whole = view_of(ana)
    touch(ana, (-30, 30), (-45, 45), (-60, 60))
    expect(ana.locator("#star-map[data-zoomed]")).to_be_attached()
    pinched = view_of(ana)
    assert pinched[2] < whole[2] * 0.75
    touch(ana, (0,), (25,), (50,))
    dragged = view_of(ana)
    assert dragged[0] < pinched[0]

    ana.locator(".star").tap()
    expect(ana.get_by_role("link", name="Open system")).to_be_visible()
    assert view_of(ana) == dragged
    assert_usable(ana)

    follow(ana.locator("#panel"), "Garden world")
    ana.get_by_label("Your explanation").first.fill("The flowers bite.")
    press(ana, "Propose")
    press(ana, "Vote for: The flowers bite.")
    expect(ana.get_by_text("Backed by Ana")).to_be_visible()
