"""What can be wrong with a page that is open in a browser."""

from functools import cache

from axe_playwright_python.sync_playwright import Axe

_AXE = """options => axe.run({resultTypes: ["violations"], ...options}).then(({violations}) =>
    violations.map(each => `axe ${each.id}: ${each.nodes[0].html.slice(0, 160)}`))"""
# Nothing but the colours differs in the dark.
_COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}

_OVERFLOW = """width => {
    const frame = document.querySelector("dialog[open]");
    if (frame) return frame.scrollWidth - frame.clientWidth;
    return document.documentElement.scrollWidth - width;
}"""

# A control is whatever is one by its tag, or shows the pointing hand and is in no other control.
# What is `aria-hidden` is a short cut for a pointer, such as a hex whose number can also be typed.
_OUT_OF_REACH = """() => {
    const frame = document.querySelector("dialog[open]") ?? document.body;
    const controls = "a[href], button, input, select, textarea, summary, [role=button]";
    const hasHand = each => getComputedStyle(each).cursor === "pointer";
    const isControl = each => each.matches(controls)
        || hasHand(each) && !hasHand(each.parentElement) && !each.control
            && !each.closest(controls);
    const takesFocus = each => {
        each.focus({preventScroll: true});
        return each.tabIndex >= 0 && document.activeElement === each;
    };
    return [...frame.querySelectorAll("*")].filter(isControl)
        .filter(each => each.checkVisibility({visibilityProperty: true}))
        .filter(each => getComputedStyle(each).display !== "none")  // It misses this in an SVG.
        .filter(each => !each.closest(":disabled, [aria-hidden=true]") && !takesFocus(each))
        .map(each => each.cloneNode().outerHTML.slice(0, 160));
}"""


@cache
def _axe_script():
    return Axe().axe_script


def unfold(page):
    page.evaluate(
        """() => (document.querySelector("dialog[open]") ?? document.querySelector("main"))
            ?.querySelectorAll("details").forEach(each => each.open = true)"""
    )


def axe_findings(page, *, colours_only=False):
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(_axe_script())
    return page.evaluate(_AXE, _COLOUR_RULES if colours_only else {})


def overflow(page):
    excess = page.evaluate(_OVERFLOW, page.viewport_size["width"])
    return [f"overflow: {excess} px too wide"] if excess > 0 else []


def out_of_keyboard_reach(page):
    missed = page.evaluate(_OUT_OF_REACH)
    return [f"keyboard: {len(missed)} out of reach, such as {missed[0]}"] if missed else []
