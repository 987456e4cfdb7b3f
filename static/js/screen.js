// The GM screen: folds that stay folded, keyboard shortcuts, and a filtered log that stays live.

import { onClick } from "./common.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const PRESENCE_MS = 45_000;
const KEYS_OFF = "muster:no-shortcuts";

const all = (selector) => [...document.querySelectorAll(selector)];
const redraw = () => htmx.trigger(document.body, "muster:changed");

// Folds live in cookies, so that the server draws the page as it was left.

function remember(name, values) {
  document.cookie = `${name}=${values.join(".")}; path=${location.pathname}; max-age=${YEAR_SECONDS}; samesite=lax`;
}

function recalled(name) {
  return document.cookie.match(`(?:^|; )${name}=([^;]+)`)?.[1].split(".") ?? [];
}

document.addEventListener(
  "toggle",
  ({ target }) => {
    const { panel } = target.dataset;
    if (panel) {
      const others = recalled("muster_folded").filter((name) => name !== panel);
      remember("muster_folded", target.open ? others : [...others, panel]);
    } else if ("unfolds" in target.dataset) {
      remember("muster_unfolded", all("[data-unfolds][open]").map((fold) => fold.id));
      if (target.open && target.childElementCount === 1) redraw();
    } else if (target.open && target.closest("#dice-panel")) {
      htmx.trigger(document.body, "muster:shelf");
    }
  },
  true,
);

document.addEventListener("click", ({ target }) => {
  const menu = document.getElementById("screen-menu");
  if (!menu.contains(target) || target.closest("a, button")) menu.open = false;
});

// A link in a note opens its entry over the screen, and does not lead away.
onClick("[data-reads] .prose a[href^='/c/']:not(.unwritten)", (link, event) => {
  const uid = link.pathname.match(/^\/c\/\w+\/(?:[\w-]+\/)+(\w{12})\/$/)?.[1];
  if (!uid || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  htmx.ajax("GET", link.closest("[data-reads]").dataset.reads.replace("UID", uid), "#dialog-content");
});

// Anything with `data-key` and `data-does` is a shortcut.

const ELSEWHERE = [{ key: "d", does: "Roll dice", selector: "#dice-panel [name=expression]" }];

function shortcuts() {
  return [
    ...all("main [data-key]").map((element) => ({ ...element.dataset, element })),
    ...ELSEWHERE.map((each) => ({ ...each, element: document.querySelector(each.selector) })),
  ].filter(({ element }) => element && !element.disabled);
}

function use(element) {
  const panel = element.closest("[data-panel]");
  if (panel && element.parentElement !== panel) panel.open = true;
  if (element.matches("input, textarea, select")) element.focus();
  else element.click();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") {
    document.getElementById("screen-menu").open = false;
    document.activeElement.blur();
  }
  // A dialog that has just closed keeps the focus for a moment.
  const isTyping = event.target.matches(":is(input:not([type=checkbox], [type=radio]), textarea, select):not(dialog *)");
  const shortcut = !isTyping && !localStorage.getItem(KEYS_OFF) && shortcuts().find(({ key }) => key === event.key);
  if (!shortcut) return;
  event.preventDefault();
  use(shortcut.element);
});

function tag(name, ...contents) {
  const element = document.createElement(name);
  element.append(...contents);
  return element;
}

onClick("[data-lists-shortcuts]", () => {
  const dialog = document.getElementById("shortcuts");
  const byKey = new Map(shortcuts().reverse().map(({ key, does }) => [key, does]));
  const rows = [...byKey].sort(([a], [b]) => /\d/.test(a) - /\d/.test(b) || a.localeCompare(b));
  const named = (key) => (/[A-Z]/.test(key) ? `Shift ${key}` : key);
  dialog.querySelector("dl").replaceChildren(...rows.map(([key, does]) => tag("div", tag("dt", tag("kbd", named(key))), tag("dd", does))));
  document.getElementById("use-shortcuts").checked = !localStorage.getItem(KEYS_OFF);
  dialog.showModal();
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "use-shortcuts") localStorage.setItem(KEYS_OFF, target.checked ? "" : "yes");
});

// After a moment is noted, the keys are shortcuts again.
document.addEventListener("muster:finished", () => document.activeElement.closest("#moment") && document.activeElement.blur());

// Lines arrive unfiltered, so while a filter is on they stay unseen and the server is asked again.

const feed = document.getElementById("feed");
new MutationObserver(() => {
  const form = document.getElementById("log-filter");
  const isFiltered = Boolean(form.elements.sort.value || form.elements.q.value.trim());
  if (isFiltered && !feed.firstElementChild?.matches("[data-filtered]")) htmx.trigger(form, "muster:refilter");
}).observe(feed, { childList: true });

// Coming and going is no part of the log, so no event announces it.
setInterval(() => document.hidden || redraw(), PRESENCE_MS);
